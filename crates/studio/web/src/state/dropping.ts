/** The user's own files, on a site: they are dropped on the page, and the browser keeps them. */
import { batch } from "@preact/signals";
import { host } from "../engine";
import { Refusal, type Shelf } from "../engine/types";
import { statedIn } from "../form/stated";
import { findFile, look, takeFile } from "./disk";
import { galleryOpen } from "./focus";
import { begin } from "./places";
import { attempt, notice } from "./status";
import { file, isFile, name, text } from "./work";

/** Every worker holds them all. */
const MOST = { files: 4000, megabytes: 64 };

type Dropped = [path: string, file: File][];

const isHidden = (path: string) => /(^|\/)\./.test(path);

export const mayBeRecipe = (path: string): boolean => /\.(toml|jsonc?|txt)$/i.test(path);

function tooMany(): Refusal {
  return new Refusal(`the page takes at most ${MOST.files} files and ${MOST.megabytes} MB at once`, "drop only the recipe and the files that it names");
}

async function filesOf(entries: FileSystemEntry[]): Promise<Dropped> {
  const found: Dropped = [];
  for (const entry of entries) {
    if (entries.length > MOST.files) throw tooMany();
    if (isHidden(entry.name)) continue;
    if (entry.isFile) found.push([entry.fullPath.slice(1), await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))]);
    const reader = entry.isDirectory ? (entry as FileSystemDirectoryEntry).createReader() : null;
    // A folder is read in parts, and ends with an empty one.
    for (let count = -1; reader && count !== entries.length; ) {
      count = entries.length;
      entries.push(...(await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))));
    }
  }
  return found;
}

/** Of the files that were dropped, the recipes that neither another of them nor the open one builds on. */
async function recipesAmong(shelf: Shelf, paths: string[]): Promise<string[]> {
  const texts = new Map<string, string>();
  for (const path of paths.filter(mayBeRecipe)) texts.set(path, (await shelf.text(path).catch(() => null)) ?? "");
  const isRecipe = (text: string) => {
    const stated = statedIn(text)?.table;
    return !stated || "kind" in stated || "extends" in stated;
  };
  const isNamed = (path: string) => [...texts, [name.value, text.value] as const].some(([other, text]) => other !== path && new RegExp(`["'/]${path.replace(/^.*\//, "").replace(/\W/g, "\\$&")}["']`).test(text));
  // A lone file with a mistake opens too, to be mended.
  const isAlone = (path: string) => paths.length === 1 && !path.includes("/") && !/\.txt$/i.test(path);
  return [...texts].filter(([path, text]) => (isRecipe(text) || isAlone(path)) && !isNamed(path)).map(([path]) => path);
}

export async function openFile(path: string): Promise<void> {
  const opened = await findFile(path);
  batch(() => {
    takeFile(opened);
    begin(null, null);
  });
}

async function keep(shelf: Shelf, dropped: Dropped): Promise<void> {
  const files = dropped.filter(([path]) => !isHidden(path));
  if (files.length > MOST.files || files.reduce((bytes, [, { size }]) => bytes + size, 0) > MOST.megabytes << 20) throw tooMany();
  const [paths, known] = [files.map(([path]) => path), await shelf.paths()];
  await shelf.put(files);
  await look();
  const [recipe, ...others] = await recipesAmong(shelf, paths);
  const kept = paths.length === 1 ? `\`${paths[0]}\` is` : `${paths.length} files are`;
  notice.value = recipe && others.length === 0 ? null : `${kept} now under Files. ${recipe ? "Open one of the recipes there." : "A recipe can use what is there by its path."}`;
  // A file that is open already follows as it would another editor, and keeps its seed.
  if (recipe && others.length === 0 && !(known.includes(recipe) && isShown(recipe))) await openFile(recipe);
}

function isShown(path: string): boolean {
  return isFile.value && file.value?.name === path && !galleryOpen.value;
}

export function addFiles(files: File[]): void {
  const { shelf } = host;
  if (shelf) void attempt(() => keep(shelf, files.map((file) => [file.webkitRelativePath || file.name, file])));
}

/** Without this, the browser would leave the page for the file. */
export function acceptDrops(): void {
  const hasFiles = (event: DragEvent) => !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    const [{ shelf }, { items, files }] = [host, event.dataTransfer];
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!shelf) notice.value = "This studio reads the files in its folder. Put yours there, and open a recipe with `mapwright studio FILE`.";
    else if (entries.length === 0) addFiles([...files]);
    else void attempt(async () => keep(shelf, await filesOf(entries)));
  });
}
