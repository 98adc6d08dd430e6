// A worker in a browser.
import { answer, type Request } from "./jobs.js";

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  void answer(data).then((reply) => postMessage(reply));
});
