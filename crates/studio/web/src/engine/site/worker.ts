import start, { Engine } from "#wasm";
import type { Refused } from "../types";
import type { Question, Reply } from "./messages";

let engine: Engine | undefined;

async function answer({ name, body, module, files }: Question): Promise<ArrayBuffer> {
  if (module) await start({ module_or_path: module });
  if (files || !engine) {
    engine?.free();
    engine = new Engine((files ?? []).map(([path]) => path), (files ?? []).map(([, bytes]) => new Uint8Array(bytes)));
  }
  return engine.call(name, new TextEncoder().encode(body)).buffer;
}

function reply(message: Reply): void {
  postMessage(message, { transfer: "answer" in message ? [message.answer] : [] });
}

onmessage = ({ data }: MessageEvent<Question>) =>
  answer(data).then(
    (answer) => reply({ answer }),
    (error: unknown) => reply(typeof error === "string" ? { refused: JSON.parse(error) as Refused } : { crash: String(error) }),
  );
