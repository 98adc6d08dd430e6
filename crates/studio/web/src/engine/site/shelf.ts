/** The files that the user has dropped on the page. They stay in the browser, and all tabs of this site share them. */
import { createStore, delMany, entries, get, keys, setMany } from "idb-keyval";
import { Refusal } from "../types";

/** No path is empty, so the stamp can lie among the files. */
const STAMP = "";
const store = createStore(`mapwright ${new URL(".", location.href).pathname}`, "files");

export type Contents = [path: string, bytes: ArrayBuffer][];

function unkept(error: unknown): never {
  throw new Refusal(`this browser does not keep the files: ${Refusal.of(error).message}`, "let this site store data, or remove some files");
}

export class Shelf {
  /** Changes with any file. A browser that stores nothing has none. */
  async stamp(): Promise<string> {
    return (await this.read(() => get<string>(STAMP, store))) ?? "";
  }

  async paths(): Promise<string[]> {
    return ((await this.read(() => keys<string>(store))) ?? []).filter((path) => path !== STAMP);
  }

  async contents(): Promise<Contents> {
    return ((await this.read(() => entries<string, ArrayBuffer>(store))) ?? []).filter(([path]) => path !== STAMP);
  }

  async put(files: [path: string, contents: Blob][]): Promise<void> {
    const read = await Promise.all(files.map(async ([path, blob]): Promise<[string, unknown]> => [path, await blob.arrayBuffer()]));
    await setMany([...read, [STAMP, String(Math.random())]], store).catch(unkept);
  }

  async remove(paths: string[]): Promise<void> {
    await delMany(paths, store).catch(unkept);
    await this.put([]);
  }

  private async read<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return await ask();
    } catch {
      return undefined;
    }
  }
}
