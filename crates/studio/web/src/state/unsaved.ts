/** What has not been saved outlives a reload, and is not given up without a question. */
import { computed, effect } from "@preact/signals";
import { recall, store } from "../storage";
import { type Draft, fresh } from "./draft";
import { PRESET_KEY, type Recipe, draftOf, drafts, file, keyOf, name, originalText, preset, revise } from "./work";

const KEY = "drafts";

/** The drafts as they were before a reload. */
const kept = JSON.parse(recall("sessionStorage", KEY) ?? "{}") as Record<string, Draft>;

export function wasKept(recipe: Recipe): boolean {
  return keyOf(recipe) in kept;
}

/** A preset's settings do not count: they are part of a map, which the history and the address hold. */
export function isUnsaved(recipe: Recipe): boolean {
  const { base, text, settings } = draftOf(recipe);
  const isEdited = text !== originalText(recipe);
  return recipe === null ? file.value !== null && (isEdited || Object.keys(settings).length > 0) : isEdited && text !== base;
}

export const unsaved = computed<Recipe[]>(() => {
  const touched = Object.keys(drafts.value).filter((key) => key.startsWith(PRESET_KEY));
  return [null, ...touched.map((key) => key.slice(PRESET_KEY.length))].filter(isUnsaved);
});

/** Whether the open recipe's draft may be replaced. It asks if something would be lost. */
export function mayDiscard(): boolean {
  return !isUnsaved(preset.value) || confirm(`Discard your unsaved changes to ${name.value}?`);
}

export function revert(): void {
  if (mayDiscard()) revise(() => fresh(originalText(preset.value)));
}

/** A field hands over its text when it is left. */
export function finishTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus();
}

/** Drafts belong to the tab. To another tab, this one is an editor like any other. */
export function keepDrafts(): void {
  drafts.value = kept;
  effect(() => store("sessionStorage", KEY, JSON.stringify(drafts.value)));
  addEventListener("beforeunload", (event) => {
    finishTyping();
    if (unsaved.value.length > 0) event.preventDefault();
  });
}
