/**
 * What the designer has chosen: a recipe and a seed.
 *
 * The file and each preset have one draft, which stays while another recipe is open. The history of maps holds no draft.
 */
import { batch, computed, signal } from "@preact/signals";
import type { Opened, Preset, Source } from "../engine/types";
import { syntaxOf } from "../form/stated";
import { type Draft, type Settings, fresh, withSetting, withSettings, withText } from "./draft";

/** A preset's name, or `null` for the file. */
export type Recipe = string | null;

export const presets = signal<Preset[]>([]);

/** The preset that the recipe began as; `null` while it is the file on disk, or nothing is open. */
export const preset = signal<Recipe>(null);
/** The file as it was last seen on disk. */
export const file = signal<Opened | null>(null);
/** By `keyOf`. */
export const drafts = signal<Record<string, Draft>>({});
/** `null` until the recipe has been read, since it may state one. */
export const seed = signal<string | null>(null);

/** Of a world; `null` for its main one. */
export const dimension = signal<string | null>(null);

export const draft = computed(() => draftOf(preset.value));
export const text = computed(() => draft.value.text);
export const settings = computed(() => draft.value.settings);

export const isFile = computed(() => preset.value === null && file.value !== null);
export const isOpen = computed(() => preset.value !== null || file.value !== null);

/** Whether the editor holds something that neither the preset nor the file does. */
export const isEdited = computed(() => text.value !== originalText(preset.value));

/** The recipe's file name. The engine tells TOML, JSON and MapLab text apart by it. */
export const name = computed(() => nameOf(preset.value, text.value));

export const assignments = computed(() => assignmentsOf(settings.value));

export const source = computed(() => sourceOf({ recipe: preset.value, file: null, text: text.value, settings: settings.value }));

function nameOf(recipe: Recipe, text: string): string {
  return (recipe === null ? file.value?.name : null) ?? `my-${recipe?.replace(/[^\w-]/g, "") ?? "map"}.${syntaxOf(text)}`;
}

function assignmentsOf(settings: Settings): string[] {
  return Object.entries(settings).map(([key, value]) => `${key}=${value}`);
}

export function sourceOf({ recipe, file, text, settings }: { recipe: Recipe; file: string | null; text: string; settings: Settings }): Source {
  const sets = assignmentsOf(settings);
  return recipe !== null && text === originalText(recipe) ? presetSource(recipe, sets) : { name: file ?? nameOf(recipe, text), text, sets };
}

export function presetSource(preset: string, sets: string[] = []): Source {
  return { name: "recipe.toml", text: `extends = ${JSON.stringify(preset)}\n`, sets };
}

/** Empty for a file that is gone. */
export function originalText(recipe: Recipe): string {
  if (recipe === null) return file.value?.text ?? "";
  return presets.value.find(({ name }) => name === recipe)?.text ?? presetSource(recipe).text;
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export const PRESET_KEY = "preset:";

export function keyOf(recipe: Recipe): string {
  return recipe === null ? `file:${file.value?.path ?? ""}` : PRESET_KEY + recipe;
}

export function draftOf(recipe: Recipe): Draft {
  return drafts.value[keyOf(recipe)] ?? fresh(originalText(recipe));
}

/** The one way in which a draft changes. */
export function revise(change: (draft: Draft) => Draft, recipe: Recipe = preset.value): void {
  const [key, next] = [keyOf(recipe), change(draftOf(recipe))];
  if (next !== drafts.value[key]) drafts.value = { ...drafts.value, [key]: next };
}

/** Opens a recipe as it was left. */
export function open(recipe: Recipe): void {
  batch(() => {
    preset.value = recipe;
    dimension.value = null;
  });
}

export function write(text: string): void {
  revise((draft) => withText(draft, text));
}

/** Sets a key, or for `null` returns it to the recipe's value. Settings beneath it go either way. */
export function set(key: string, value: string | null): void {
  revise((draft) => withSetting(draft, key, value));
}

export function setAll(settings: Settings): void {
  revise((draft) => withSettings(draft, settings));
}
