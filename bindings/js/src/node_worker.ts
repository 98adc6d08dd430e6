// A worker in Node.
import { parentPort } from "node:worker_threads";

import { answer, type Request } from "./jobs.js";

parentPort?.on("message", (request: Request) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply));
});
