/** Going to a map. It never takes away what has not been saved: the map's own text and settings are offered instead. */
import { batch, computed, signal } from "@preact/signals";
import { type Draft, type Settings, withSettings } from "./draft";
import { type Sight, eye, galleryOpen, position, shown, sight, tab, travel, visible } from "./focus";
import { isUnsaved, mayDiscard } from "./unsaved";
import { type Recipe, dimension, draft, file, isEdited, isFile, isOpen, open, originalText, preset, revise, seed, settings, text } from "./work";

/** All that makes one map, and where it is looked at. */
export interface Place {
  recipe: Recipe;
  /** Its name, if the recipe is a file. */
  file: string | null;
  seed: string | null;
  dimension: string | null;
  text: string;
  settings: Settings;
  sight: Sight;
}

export const here = computed<Place>(() => ({
  recipe: preset.value,
  file: (isFile.value ? file.value?.name : null) ?? null,
  seed: seed.value,
  dimension: dimension.value,
  text: text.value,
  settings: settings.value,
  sight: sight.value,
}));

/** Rises when the map on the screen has nothing to do with the next, and must not stand in for it. */
export const leaps = signal(0);

function leap(): void {
  leaps.value++;
  visible.value = null;
}

/** Opens a recipe as it was left, with the whole of its map in view. */
export function begin(recipe: Recipe, chosen: string | null): void {
  batch(() => {
    open(recipe);
    leap();
    travel(null);
    [seed.value, shown.value, tab.value, galleryOpen.value] = [chosen, {}, "Map", false];
  });
}

const passedOver = signal<{ asked: Place; shown: Place } | null>(null);

function isSameRecipe(one: Place, other: Place): boolean {
  return one.recipe === other.recipe && one.text === other.text && JSON.stringify(one.settings) === JSON.stringify(other.settings);
}

/** The place that was asked for and not shown as it was, until the designer goes on from there. */
export const offered = computed(() => {
  if (!passedOver.value) return null;
  const { asked, shown } = passedOver.value;
  const isStill = isSameRecipe(shown, here.value) && (shown.seed === null || shown.seed === seed.value);
  return isStill && !isSameRecipe(asked, shown) ? asked : null;
});

/** Text from elsewhere may be older than the file, so it has no base, and Save will ask. */
function draftAt({ recipe, text, settings }: Place): Draft {
  const base = text === draft.value.text ? draft.value.base : text === originalText(recipe) ? text : null;
  return withSettings({ base, text, settings: {}, covered: {} }, settings);
}

function mayTake(place: Place, by: "link" | "history"): boolean {
  if (place.recipe !== null) return !isEdited.value || place.text === text.value;
  return by === "link" && isOpen.value && !isUnsaved(null);
}

export function goTo(place: Place, by: "link" | "history"): void {
  batch(() => {
    if (place.recipe !== preset.value) leap();
    if (by === "link") tab.value = place.sight.tab;
    if (JSON.stringify(place.sight.shown) !== JSON.stringify(shown.value)) shown.value = place.sight.shown;
    [position.value, eye.value] = [place.sight.position, place.sight.eye];
    preset.value = place.recipe;
    seed.value = place.seed;
    dimension.value = place.dimension;
    galleryOpen.value = false;
    if (mayTake(place, by)) revise(() => draftAt(place));
    passedOver.value = { asked: place, shown: here.value };
  });
}

export function acceptOffer(): void {
  const place = offered.value;
  if (!place || !mayDiscard()) return;
  revise(() => draftAt(place));
  declineOffer();
}

export function declineOffer(): void {
  passedOver.value = null;
}
