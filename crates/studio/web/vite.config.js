import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    // three.js alone passes the usual warning size, and is loaded only with the 3D tab.
    chunkSizeWarningLimit: 900,
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
    // `dist` is committed, so its names stay the same. The server lets nothing be cached.
    rolldownOptions: { output: { entryFileNames: "studio.js", chunkFileNames: "[name].js", assetFileNames: "studio[extname]" } },
  },
});
