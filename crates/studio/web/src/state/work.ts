/** What the designer has chosen: a recipe, the settings over it, and a seed. */
import { batch, computed, signal } from "@preact/signals";
import type { Opened, Preset, Source } from "../engine/types";

export const presets = signal<Preset[]>([]);

/** The preset that the recipe began as; `null` while it is the file on disk, or nothing is open. */
export const preset = signal<string | null>(null);
export const file = signal<Opened | null>(null);
export const text = signal("");
/** TOML values by dotted key. */
export const settings = signal<Record<string, string>>({});
/** `null` until the recipe has been read, since it may state one. */
export const seed = signal<string | null>(null);

/** Of a world; `null` for its main one. */
export const dimension = signal<string | null>(null);

export const isFile = computed(() => preset.value === null && file.value !== null);
export const isOpen = computed(() => preset.value !== null || file.value !== null);

/** Whether the editor holds something that neither the preset nor the file does. */
export const isEdited = computed(() => text.value !== originalText(preset.value));

/** The recipe's file name. The engine tells TOML, JSON and MapLab text apart by it. */
export const name = computed(() => {
  if (isFile.value && file.value) return file.value.name;
  const first = text.value.split("\n").find((line) => !/^\s*(#|\/\/|$)/.test(line)) ?? "";
  const extension = /^\s*\{/.test(first) ? "json" : /^[\w\s]+:/.test(first) ? "txt" : "toml";
  return `my-${preset.value?.replace(/[^\w-]/g, "") ?? "map"}.${extension}`;
});

export const assignments = computed(() => Object.entries(settings.value).map(([key, value]) => `${key}=${value}`));

export const source = computed<Source>(() =>
  preset.value !== null && !isEdited.value
    ? presetSource(preset.value, assignments.value)
    : { name: name.value, text: text.value, sets: assignments.value },
);

export function presetSource(preset: string, sets: string[] = []): Source {
  return { name: "recipe.toml", text: `extends = ${JSON.stringify(preset)}\n`, sets };
}

function originalText(preset: string | null): string {
  if (preset === null) return file.value?.text ?? "";
  return presets.value.find(({ name }) => name === preset)?.text ?? presetSource(preset).text;
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

/** Opens a preset, or for `null` the file on disk. */
export function open(name: string | null): void {
  batch(() => {
    preset.value = name;
    text.value = originalText(name);
    settings.value = {};
    dimension.value = null;
  });
}

/** Sets a key, or for `null` returns it to the recipe's value. Settings beneath it go either way. */
export function set(key: string, value: string | null, beneath: string = key): void {
  const kept = Object.entries(settings.value).filter(([other]) => other !== key && !other.startsWith(`${beneath}.`));
  settings.value = Object.fromEntries(value === null ? kept : [...kept, [key, value]]);
}
