import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // three.js alone passes the usual warning size, and is loaded only with the 3D tab.
  build: { chunkSizeWarningLimit: 900, license: { fileName: "licenses.txt" }, reportCompressedSize: false },
});
