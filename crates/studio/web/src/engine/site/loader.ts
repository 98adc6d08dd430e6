/** A worker that unpacks and compiles Mapwright. The file is packed, since no host does that as well as xz. */
import { XzReadableStream } from "xz-decompress";

async function load(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`its host answers ${response.status}`);
  return WebAssembly.compile(await new Response(new XzReadableStream(response.body)).arrayBuffer());
}

onmessage = ({ data }: MessageEvent<string>) =>
  load(data).then(
    (module) => postMessage(module),
    (error: Error) => postMessage(error instanceof WebAssembly.CompileError ? "this browser lacks WebAssembly with SIMD" : error.message),
  );
