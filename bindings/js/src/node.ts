// The entry for Node, whose `fetch` reads no files.
import { readFile } from "node:fs/promises";

import { init as initFrom, type WasmSource } from "./module.js";

export * from "./index.js";

let bytes: Promise<WasmSource> | undefined;

/** Loads the WebAssembly module. Await it once in each thread, before anything else. */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  return initFrom(source ?? (bytes ??= readFile(new URL("mapwright_bg.wasm", import.meta.url))));
}
