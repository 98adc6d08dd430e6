import address from "#wasm-file";
import { Interrupted } from "../types";

let loading: Promise<WebAssembly.Module> | undefined;

function load(): Promise<WebAssembly.Module> {
  const loader = new Worker(new URL("./loader.ts", import.meta.url), { type: "module" });
  const loaded = new Promise<WebAssembly.Module>((resolve, reject) => {
    const fail = (cause: string) => reject(new Interrupted(`Mapwright could not be loaded: ${cause}`, "check your connection, or update the browser"));
    loader.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => (typeof data === "string" ? fail(data) : resolve(data));
    loader.onerror = () => fail("a worker could not be started");
  });
  loader.postMessage(new URL(address, location.href).href);
  return loaded.finally(() => loader.terminate());
}

/** Mapwright itself, loaded once for all workers. */
export function compiled(): Promise<WebAssembly.Module> {
  loading ??= load();
  loading.catch(() => (loading = undefined));
  return loading;
}
