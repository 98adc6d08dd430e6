/** The stages that have a seed of their own: from the form, or from the recipe's `[seeds]`. */
import { batch, computed } from "@preact/signals";
import { tableAt } from "../engine/types";
import { removalsIn } from "../form/stated";
import { tomlKey, tomlValue } from "../form/toml";
import { described } from "./result";
import { randomSeed, seed, set, settings } from "./work";

const keyOf = (stage: string) => tomlKey(["seeds", stage]);

const removed = computed(() => removalsIn(settings.value));

/** The locks of the recipe itself, as far as the last description shows them. */
const saved = computed(() => {
  const { recipe = {}, source } = described.value ?? {};
  return Object.keys(tableAt(recipe, "seeds")).filter((stage) => !source?.sets.some((set) => set.startsWith(`${keyOf(stage)}=`)));
});

export function isLocked(stage: string): boolean {
  return keyOf(stage) in settings.value || (saved.value.includes(stage) && !removed.value.includes(keyOf(stage)));
}

export function lock(stage: string, locks: boolean): void {
  if (locks === isLocked(stage)) return;
  batch(() => {
    if (!locks && saved.value.includes(stage)) set("remove", tomlValue([...new Set([...removed.value, keyOf(stage)])]));
    set(keyOf(stage), locks ? tomlValue(seed.value) : null);
  });
}

/** Locks all other stages, so New Map goes on rolling this one alone. */
export function rollOnly(stage: string): void {
  batch(() => {
    for (const other of described.value?.stages ?? []) lock(other, other !== stage);
    seed.value = randomSeed();
  });
}
