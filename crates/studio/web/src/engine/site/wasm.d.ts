/** What `bindings/site` offers. `release/site` builds it. */
declare module "#wasm" {
  export default function start(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class Engine {
    constructor(paths: string[], contents: Uint8Array[]);
    /** It throws a refusal as JSON text. */
    call(name: string, body: Uint8Array): Uint8Array<ArrayBuffer>;
    free(): void;
  }
}

declare module "#wasm-file" {
  const address: string;
  export default address;
}
