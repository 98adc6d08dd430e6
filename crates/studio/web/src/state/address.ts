/** The work lives in the page's address, so a link or the Back button brings it back. */
import { batch, computed, effect, signal } from "@preact/signals";
import { galleryOpen } from "./focus";
import { assignments, dimension, isEdited, isOpen, open, preset, seed, settings, text } from "./work";

/** Browsers refuse a page that rewrites its address on every key or every move of a slider. */
const PAUSE_MILLISECONDS = 150;

export const address = computed(() => {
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

export function goTo(address: string): void {
  const parts = new URLSearchParams(address);
  const pairs = parts.getAll("set").map((pair) => /^((?:"[^"]*"|[^=])+)=(.*)$/s.exec(pair));
  batch(() => {
    open(parts.get("preset"));
    text.value = parts.get("text") ?? text.value;
    seed.value = parts.get("seed");
    dimension.value = parts.get("dimension");
    settings.value = Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1] ?? "", pair[2] ?? ""]] : [])));
    galleryOpen.value = false;
  });
}

/** Another recipe or seed is a step in the history; a tweak is not. */
function isStep(from: string, to: string): boolean {
  const [before, after] = [new URLSearchParams(from), new URLSearchParams(to)];
  return before.get("preset") !== after.get("preset") || (before.has("seed") && before.get("seed") !== after.get("seed"));
}

export function followAddress(): void {
  let [last, pause] = ["", 0];
  const write = () => history.replaceState(trail.peek().at, "", `#${last}`);
  const read = () => {
    clearTimeout(pause);
    const known = typeof history.state === "number";
    const at = known ? (history.state as number) : trail.peek().at + Number(last !== "");
    trail.value = { at, end: known ? Math.max(at, trail.peek().end) : at };
    batch(() => {
      goTo(location.hash.slice(1));
      last = address.value;
    });
    write();
  };
  read();
  addEventListener("popstate", read);
  effect(() => {
    if (address.value === last) return;
    clearTimeout(pause);
    if (isStep(last, address.value)) {
      write();
      const at = trail.peek().at + 1;
      trail.value = { at, end: at };
      history.pushState(at, "", `#${address.value}`);
    }
    last = address.value;
    pause = window.setTimeout(write, PAUSE_MILLISECONDS);
  });
}
