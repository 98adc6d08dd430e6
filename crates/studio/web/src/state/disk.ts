/** Keeping the file's draft and the file in step. */
import { batch, computed, signal } from "@preact/signals";
import { host } from "../engine";
import { type Opened, Refusal } from "../engine/types";
import { bake } from "../form/bake";
import { recall, store } from "../storage";
import { offer } from "./downloads";
import { afterSaving, following, withText } from "./draft";
import { leaps } from "./places";
import { attempt } from "./status";
import { finishTyping } from "./unsaved";
import { draft, draftOf, file, name, preset, revise } from "./work";

const POLL_MILLISECONDS = 500;

/** Changes when a file does that a recipe reads. */
export const stamp = signal("");

/** The draft was not written from what the file now holds. Neither is lost until one is chosen. */
export const conflict = computed(() => typeof file.value?.text === "string" && draftOf(null).base !== file.value.text);

/** Why the last save failed. Unlike other refusals, it stays when a new map arrives. */
export const notSaved = signal<Refusal | null>(null);

let queue: Promise<unknown> = Promise.resolve();

/** A reading must not overtake a save, nor one save another. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

function see(now: Opened): void {
  batch(() => {
    if (JSON.stringify(now) !== JSON.stringify(file.value)) file.value = now;
    revise((draft) => (now.text === null ? draft : following(draft, now.text)), null);
  });
}

export async function look(): Promise<void> {
  const known = file.value;
  const now = await host.readFile(known?.name ?? null);
  if (known?.path !== file.value?.path) return;
  batch(() => {
    stamp.value = now.stamp;
    if (known && known.path !== now.file?.path) see({ ...known, text: null, fault: "the studio was started again without this file" });
    else if (now.file) see(now.file);
  });
}

/** A studio that does not answer is told of when something is asked of it. */
function poll(): void {
  setTimeout(() => void inTurn(look).then(poll, poll), POLL_MILLISECONDS);
}

export async function followFile(): Promise<void> {
  await look();
  if (!file.value) takeFile(await findFile(recall("sessionStorage", "file")));
  poll();
}

/** The file of this name, if the studio has it. Without a name, the one that is open. */
export async function findFile(name: string | null): Promise<Opened | null> {
  if (name === null || name === file.value?.name) return file.value;
  const { file: found } = await host.readFile(name);
  return found?.name === name && (found.text ?? found.fault) !== null ? found : null;
}

/** Makes it the open file. The one before keeps its draft. */
export function takeFile(opened: Opened | null): void {
  if (!opened || opened.path === file.value?.path) return;
  batch(() => {
    if (preset.value === null) leaps.value++;
    see(opened);
  });
  store("sessionStorage", "file", opened.name);
}

/** Ends a conflict with the file's text. Settings stay, unless that text has changed their keys. */
export function reload(): void {
  const saved = file.value?.text;
  if (typeof saved === "string") revise((draft) => ({ ...withText(draft, saved), base: saved }), null);
  notSaved.value = null;
}

/** Ends a conflict with the draft. It replaces only the text that the page has told of. */
export function overwrite(): Promise<void> {
  revise((draft) => ({ ...draft, base: file.value?.text ?? null }), null);
  return save();
}

async function writeFile(): Promise<void> {
  await look();
  const [opened, saving] = [file.value, draftOf(null)];
  if (!opened) return;
  if (conflict.value) throw new Refusal(`\`${opened.name}\` was not saved, as it holds other changes`, "choose Reload or Overwrite, above the text");
  const text = await bake(opened.name, saving);
  if (opened.fault !== null) return offer(new File([text], opened.name));
  await host.writeFile(opened, text);
  // The browser's copy is not the one on the disk.
  if (host.shelf) offer(new File([text], opened.name.replace(/^.*\//, "")));
  batch(() => {
    file.value = { ...opened, text };
    revise((draft) => afterSaving(draft, saving, text), null);
  });
}

async function downloadRecipe(): Promise<void> {
  const [recipe, saving, title] = [preset.value, draft.value, name.value];
  offer(new File([await bake(title, saving)], title));
  revise((draft) => ({ ...draft, base: saving.text }), recipe);
}

/** Saves the file, or else downloads the recipe. Either has the form's settings in its text. */
export function save(): Promise<void> {
  finishTyping();
  notSaved.value = null;
  const saving = preset.value === null ? inTurn(writeFile) : downloadRecipe();
  return attempt(() => saving.catch((error) => (notSaved.value = Refusal.of(error))));
}
