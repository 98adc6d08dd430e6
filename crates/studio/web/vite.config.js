import { join } from "node:path";
import { defineConfig } from "vite";

const host = (name) => ({ "#host": join(import.meta.dirname, "src/engine", name, "index.ts") });

/** `dist` is committed, so its names stay the same. The server lets nothing be cached. */
const DESKTOP = { entryFileNames: "studio.js", chunkFileNames: "[name].js", assetFileNames: "studio[extname]" };

/** `release/site` builds with `--mode site`, and names the folder of the WebAssembly. */
export default defineConfig(({ mode }) => {
  const wasm = (name) => join(process.env.MAPWRIGHT_WASM, name);
  const isSite = mode === "site";
  return {
    base: "./",
    resolve: { alias: isSite ? { ...host("site"), "#wasm-file": `${wasm("mapwright.bin")}?url`, "#wasm": wasm("mapwright.js") } : host("desktop") },
    worker: { format: "es" },
    build: {
      // three.js alone passes the usual warning size, and is loaded only with the 3D tab.
      chunkSizeWarningLimit: 900,
      license: { fileName: "licenses.txt" },
      reportCompressedSize: false,
      rolldownOptions: { output: isSite ? {} : DESKTOP },
    },
  };
});
