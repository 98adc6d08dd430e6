/** The map lives in the page's address, so a link or the Back button brings it back. */
import { batch, effect, signal } from "@preact/signals";
import type { Opened } from "../engine/types";
import { findFile, takeFile } from "./disk";
import { type Link, addressOf, linkOf } from "./link";
import { type Place, goTo, here } from "./places";
import { follow, link } from "./sharing";
import { attempt, notice } from "./status";
import { wasKept } from "./unsaved";
import { draftOf, isOpen } from "./work";

/** Browsers refuse a page that rewrites its address on every key or every move of a slider. */
const PAUSE_MILLISECONDS = 150;

/** An entry of the browser's history. The address alone does not say what text the file had then. */
interface Entry {
  at: number;
  place: Place;
}

/** The place in the browser's history, counted from where the studio was opened, and the last place. */
export const trail = signal({ at: 0, end: 0 });

/** Another recipe or seed is a step in the history; a tweak is not. */
function isStep(from: Place, to: Place): boolean {
  return from.recipe !== to.recipe || from.file !== to.file || (from.seed !== null && from.seed !== to.seed);
}

/** After a reload the drafts are newer than the address. Where none was kept, the address is all there is. */
function withDraft(place: Place): Place {
  const { text, settings } = wasKept(place.recipe) ? draftOf(place.recipe) : place;
  return { ...place, text, settings };
}

let last: { place: Place; link: Link | null };
let [pause, arrivals] = [0, 0];

const now = () => ({ place: here.value, link: isOpen.value ? link.value : null });
const state = (): [Entry, string, string] => [{ at: trail.peek().at, place: last.place }, "", `#${last.link ? addressOf(last.link) : ""}`];
const write = () => history.replaceState(...state());

/** Of two arrivals that overlap, the later counts. */
async function arrive(find: () => Promise<[Place, Opened | null]>, by: "link" | "history" | "reload", at: number, end: number): Promise<void> {
  const arrival = ++arrivals;
  clearTimeout(pause);
  notice.value = null;
  trail.value = { at, end };
  const [place, opened] = await find();
  if (arrival !== arrivals) return;
  batch(() => {
    takeFile(opened);
    goTo(by === "reload" ? withDraft(place) : place, by === "history" ? by : "link");
    last = now();
  });
  write();
}

export async function followAddress(): Promise<void> {
  const known = () => history.state as Entry | null;
  const linked = () => follow(linkOf(location.hash.slice(1)));
  const at = known()?.at ?? 0;
  last = now();
  await attempt(() => arrive(linked, known()?.place ? "reload" : "link", at, at));
  addEventListener("popstate", () => {
    const [entry, { at, end }] = [known(), trail.peek()];
    const visited = async ({ place }: Entry): Promise<[Place, Opened | null]> => [place, await findFile(place.file)];
    void attempt(() => (entry?.place?.sight ? arrive(() => visited(entry), "history", entry.at, Math.max(entry.at, end)) : arrive(linked, "link", at + 1, at + 1)));
  });
  effect(() => {
    const next = now();
    if (next.place === last.place && next.link === last.link) return;
    clearTimeout(pause);
    const steps = isStep(last.place, next.place);
    if (steps) write();
    last = next;
    if (steps) {
      const at = trail.peek().at + 1;
      trail.value = { at, end: at };
      history.pushState(...state());
    }
    pause = window.setTimeout(write, PAUSE_MILLISECONDS);
  });
}
