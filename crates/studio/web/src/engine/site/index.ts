/** Mapwright as WebAssembly, in workers, with the user's files kept by the browser. */
import { decode } from "../calls";
import { type Host, Interrupted, type Opened, Refusal } from "../types";
import { Pool } from "./pool";
import { Shelf } from "./shelf";

const shelf = new Shelf();
const pool = new Pool(shelf);

async function text(path: string): Promise<string | null> {
  return decode(await pool.call("text", [path], null));
}

async function opened(name: string): Promise<Opened> {
  try {
    return { name, path: name, text: await text(name), fault: null };
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    return { name, path: name, text: null, fault: Refusal.of(error).message };
  }
}

/** The page asks twice a second, and a file is read only when something has changed. */
let last: { file: Opened | null; stamp: string } | undefined;

export const host: Host = {
  manual: "manual/index.html",
  send: (name, body, signal) => pool.call(name, body, signal),
  shelf: { text, paths: () => shelf.paths(), put: (files) => shelf.put(files), remove: (paths) => shelf.remove(paths) },

  async readFile(name) {
    const stamp = await shelf.stamp();
    if (last?.stamp !== stamp || (last.file?.name ?? null) !== name) last = { file: name === null ? null : await opened(name), stamp };
    return last;
  },

  async writeFile({ name, text: before }, saved) {
    if ((await text(name)) !== before) throw new Refusal(`\`${name}\` has just changed in another tab`, "look at it, then save again");
    await shelf.put([[name, new Blob([saved])]]);
  },
};
