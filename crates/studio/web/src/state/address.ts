/** The map lives in the page's address, so a link or the Back button brings it back. */
import { batch, computed, effect, signal } from "@preact/signals";
import { type Place, goTo, here } from "./places";
import { wasKept } from "./unsaved";
import { assignments, dimension, draftOf, isEdited, isOpen, originalText, preset, seed, text } from "./work";

/** Browsers refuse a page that rewrites its address on every key or every move of a slider. */
const PAUSE_MILLISECONDS = 150;

/** An entry of the browser's history. The address alone does not say what text the file had then. */
interface Entry {
  at: number;
  place: Place;
}

const address = computed(() => {
  if (!isOpen.value) return "";
  const parts = new URLSearchParams(preset.value === null ? {} : { preset: preset.value });
  if (seed.value !== null) parts.set("seed", seed.value);
  if (dimension.value !== null) parts.set("dimension", dimension.value);
  for (const assignment of assignments.value) parts.append("set", assignment);
  if (isEdited.value) parts.set("text", text.value);
  return parts.toString();
});

/** The place in the browser's history, counted from where the studio was opened, and the last place. */
export const trail = signal({ at: 0, end: 0 });

function linked(): Place {
  const parts = new URLSearchParams(location.hash.slice(1));
  const pairs = parts.getAll("set").map((pair) => /^((?:"[^"]*"|[^=])+)=(.*)$/s.exec(pair));
  const recipe = parts.get("preset");
  return {
    recipe,
    seed: parts.get("seed"),
    dimension: parts.get("dimension"),
    text: parts.get("text") ?? originalText(recipe),
    settings: Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1] ?? "", pair[2] ?? ""]] : []))),
  };
}

/** After a reload the drafts are newer than the address. Where none was kept, the address is all there is. */
function reloaded(): Place {
  const place = linked();
  const { text, settings } = wasKept(place.recipe) ? draftOf(place.recipe) : place;
  return { ...place, text, settings };
}

/** Another recipe or seed is a step in the history; a tweak is not. */
function isStep(from: Place, to: Place): boolean {
  return from.recipe !== to.recipe || (from.seed !== null && from.seed !== to.seed);
}

export function followAddress(): void {
  let [last, pause] = [{ place: here.value, address: "" }, 0];
  const entry = (): Entry => ({ at: trail.peek().at, place: last.place });
  const write = () => history.replaceState(entry(), "", `#${last.address}`);
  const arrive = (place: Place, by: "link" | "history", at: number, end: number) => {
    clearTimeout(pause);
    trail.value = { at, end };
    batch(() => {
      goTo(place, by);
      last = { place: here.value, address: address.value };
    });
    write();
  };
  const known = () => history.state as Entry | null;
  const at = known()?.at ?? 0;
  arrive(known()?.place ? reloaded() : linked(), "link", at, at);
  addEventListener("popstate", () => {
    const [entry, { at, end }] = [known(), trail.peek()];
    if (entry?.place) arrive(entry.place, "history", entry.at, Math.max(entry.at, end));
    else arrive(linked(), "link", at + 1, at + 1);
  });
  effect(() => {
    const now = { place: here.value, address: address.value };
    if (now.place === last.place && now.address === last.address) return;
    clearTimeout(pause);
    const steps = isStep(last.place, now.place);
    if (steps) write();
    last = now;
    if (steps) {
      const at = trail.peek().at + 1;
      trail.value = { at, end: at };
      history.pushState(entry(), "", `#${last.address}`);
    }
    pause = window.setTimeout(write, PAUSE_MILLISECONDS);
  });
}
