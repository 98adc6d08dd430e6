/**
 * The token that every call needs. It arrives in the printed address, and is taken out of that at once.
 * Other tabs find it in `localStorage`, which belongs to one port, as a cookie does not.
 */
import { recall, store } from "../../storage";

const KEY = "token";

/** From an address. It may be an ended studio's, so it displaces nothing until it has been accepted. */
let offered: string | null = null;
let accepted: string | null = null;

function takeFromAddress(): void {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (!parts.has(KEY)) return;
  offered = parts.get(KEY)?.replace(/\W/g, "") ?? null;
  parts.delete(KEY);
  history.replaceState(history.state, "", `#${parts}`);
}

takeFromAddress();
addEventListener("popstate", takeFromAddress);

/** The answer to a request with the first token that the studio accepts, or `null` if it accepts none. */
export async function withToken(send: (token: string) => Promise<Response>): Promise<Response | null> {
  for (const token of new Set([accepted, offered, recall("localStorage", KEY)])) {
    const response = token ? await send(token) : null;
    if (!token || !response || response.status === 401) continue;
    // What was refused before the token was looked at says nothing of it.
    if (response.ok && token !== accepted) store("localStorage", KEY, (accepted = token));
    return response;
  }
  return null;
}

/** Waits until another address has been entered, or another tab has been let in. */
export function anotherToken(): Promise<unknown> {
  return new Promise((resolve) => ["popstate", "storage"].forEach((event) => addEventListener(event, resolve, { once: true })));
}
