/** Links that outlast a preset, and what becomes of one that is opened. */
import { computed, effect, signal } from "@preact/signals";
import { engine } from "../engine";
import type { Opened } from "../engine/types";
import { findFile } from "./disk";
import { type Link, addressOf } from "./link";
import { type Place, here } from "./places";
import { notice } from "./status";
import { isEdited, originalText, preset, presetSource, source, sourceOf } from "./work";

/** What a resolved recipe is called that came without a preset. */
const SHARED = "shared";

const editions = signal<Record<string, string>>({});

async function editionOf(preset: string): Promise<string | null> {
  const read = await engine.describe(presetSource(preset)).catch(() => null);
  return read?.digest.slice(0, 8) ?? null;
}

export function followEditions(): void {
  effect(() => {
    const name = preset.value;
    if (name === null || name in editions.peek()) return;
    void editionOf(name).then((edition) => edition && (editions.value = { ...editions.value, [name]: edition }));
  });
}

/** What the page's own address holds. A resolved recipe would make it too long to read. */
export const link = computed<Link>(() => {
  const { text, recipe } = here.value;
  return { ...here.value, text: isEdited.value ? text : null, edition: editions.value[recipe ?? ""] ?? null, resolved: null };
});

export async function sharedAddress(): Promise<string> {
  const now = link.value;
  return new URL(`#${addressOf({ ...now, resolved: await engine.resolve(source.value) })}`, location.href).href;
}

/** The place that a link leads to in this studio, and its file. The designer is told where that is not the link's own. */
export async function follow({ edition, resolved, ...link }: Link): Promise<[Place, Opened | null]> {
  const opened = link.recipe === null ? await findFile(link.file) : null;
  const place = { ...link, text: link.text ?? opened?.text ?? originalText(link.recipe) };
  const isHere = link.recipe !== null || opened !== null;
  const lacked = link.file === null ? "a file" : `the file \`${link.file}\``;
  if (resolved !== null) {
    if (isHere && (await engine.resolve(sourceOf(place)).catch(() => null)) === resolved) return [place, opened];
    const cause = isHere ? `\`${link.recipe ?? link.file}\` is not as it was when this link was made` : `This studio lacks ${lacked}`;
    notice.value = `${cause}. You see the link's own copy of the recipe, which gives the same map.`;
    return [{ ...place, recipe: link.recipe ?? SHARED, file: null, text: resolved, settings: {} }, null];
  }
  if (!isHere && (link.file ?? link.seed) !== null) {
    notice.value = `This link is to ${lacked}, which this studio does not have. Open that file, or ask for a link made with Share, which holds the recipe.`;
    return [{ ...place, seed: null, text: originalText(null), settings: {} }, null];
  }
  if (link.recipe !== null && edition !== null && edition !== (await editionOf(link.recipe))) {
    notice.value = `The preset \`${link.recipe}\` has changed since this address was copied, so its map may differ. A link made with Share keeps its map.`;
  }
  return [place, opened];
}
