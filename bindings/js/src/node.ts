// The entry for Node, whose `fetch` reads no files, and whose workers are its own.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import type { Reply } from "./jobs.js";
import { init as initFrom, type WasmSource } from "./module.js";
import { setPlatform, type Thread } from "./pool.js";

export * from "./index.js";

let bytes: Promise<WasmSource> | undefined;

/** Loads the WebAssembly module. Await it once in each thread, before anything else. */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  setPlatform({ cores: availableParallelism, start });
  return initFrom(source ?? (bytes ??= readFile(new URL("mapwright_bg.wasm", import.meta.url))));
}

function start(): Thread {
  // The program's own flags, such as `--input-type`, may not suit this file.
  const worker = new Worker(new URL("node_worker.js", import.meta.url), { execArgv: [] });
  let settle: (reply: Reply) => void = () => {};
  worker.on("message", (reply: Reply) => settle(reply));
  worker.on("error", (error) => settle({ fault: String(error) }));
  return {
    // Only a worker that has a job keeps the program alive.
    ask: (request) =>
      new Promise<Reply>((resolve) => {
        settle = resolve;
        worker.ref();
        worker.postMessage(request);
      }).finally(() => worker.unref()),
    end: () => void worker.terminate(),
  };
}
