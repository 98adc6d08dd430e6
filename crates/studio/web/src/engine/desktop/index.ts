/** The server behind `mapwright studio`. */
import { decode } from "../calls";
import { type Host, Interrupted, Refusal, type Refused, Unadmitted } from "../types";
import { anotherToken, withToken } from "./token";

function silent(): never {
  throw new Interrupted("the studio's server does not answer", "start `mapwright studio` again");
}

async function send(name: string, body: object, signal: AbortSignal | null = null): Promise<ArrayBuffer> {
  // An aborted request closes its connection, at which the server cancels the work.
  const post = (token: string) => {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    return fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body), redirect: "error", signal });
  };
  const response = await withToken(post).catch(silent);
  if (!response) throw new Unadmitted("the studio has a new token", "open the address that it printed in another tab, then try again here");
  if (response.ok) return response.arrayBuffer().catch(silent);
  if (response.headers.get("Content-Type") !== "application/json") throw new Refusal(await response.text());
  throw Refusal.told((await response.json()) as Refused);
}

export const host: Host = {
  send,
  anotherToken,
  readFile: async () => decode(await send("read-file", {})),
  writeFile: async (seen, text) => void (await send("write-file", { path: seen.path, before: seen.text, text })),
  createWorld: async (creation, signal) => decode(await send("create-world", creation, signal)),
};
