/// <reference lib="esnext.disposable" preserve="true" />
import instantiate, * as wasm from "./mapwright.js";

/** The file `mapwright_bg.wasm`: its address, a response, its bytes, or a compiled module. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let starting: Promise<void> | undefined;
let started = false;

/**
 * Loads the WebAssembly module, by default from beside this file. Await it once in each thread,
 * before anything else. Further calls do nothing.
 */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  starting ??= instantiate(source === undefined ? undefined : { module_or_path: source }).then(
    () => {
      started = true;
    },
    (error: unknown) => {
      starting = undefined;
      throw error;
    },
  );
  return starting;
}

export function loaded(): typeof wasm {
  if (!started) throw new Error("Mapwright is not loaded yet: first `await init()`");
  return wasm;
}

/** Something that lives in WebAssembly's memory, until it is collected or freed. */
export abstract class Handle<Inner extends { free(): void }> {
  #inner: Inner | undefined;

  /** @internal */
  constructor(inner: Inner) {
    this.#inner = inner;
  }

  /** @internal */
  get inner(): Inner {
    if (!this.#inner) throw new Error(`this ${this.constructor.name} has been freed`);
    return this.#inner;
  }

  /**
   * Gives its memory back now. The garbage collector does so only between turns of the event loop,
   * which a loop over many seeds never reaches. Whatever was read or made from it stays valid.
   */
  free(): void {
    this.#inner?.free();
    this.#inner = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
