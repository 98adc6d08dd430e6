/** What the engine made of the work. It follows every change, and keeps the last good map. */
import { batch, computed, effect, signal } from "@preact/signals";
import { type Description, Interrupted, type Job, type Made, Refusal, type Schema, type Source } from "../engine/types";
import { stamp } from "./disk";
import { inspected, shown } from "./focus";
import { remember } from "./history";
import { Latest, type Turn } from "./latest";
import { leaps } from "./places";
import { keepForRetry, mistake, refusal } from "./status";
import { dimension, isOpen, preset, randomSeed, seed, source } from "./work";
import { idsOf, jobOf } from "./worlds";

export interface Result extends Made {
  job: Job;
  description: Description;
}

/** The recipe as last understood, even if its map then failed: the form must stay, to mend it. */
export const described = signal<(Description & { schema: Schema; source: Source }) | null>(null);
export const made = signal<Result | null>(null);
const isMaking = signal(false);
/** Whether that map is the one of the present recipe and seed. */
export const isCurrent = computed(() => made.value !== null && !isMaking.value && !mistake.value);

const schemas = new Map<string, Schema>();
let describedPreset: string | null = null;

/** The views that the Map tab offers. Of a world's, some need its blocks, and one tints each picture by its own heights. */
export function viewsOf({ kind, views }: Description): string[] {
  return views.filter((view) => kind !== "world" || !["slice", "isometric", "cutaway", "elevation"].includes(view));
}

function canShow(result: Result): boolean {
  const { map, description } = result;
  const { view, layer, parameter } = shown.peek();
  if (layer !== undefined) return layer in map.layers;
  if (parameter !== undefined) return idsOf(result, "parameters").includes(parameter);
  return view === undefined || viewsOf(description).includes(view);
}

async function describe(source: Source, { engine, isNewest }: Turn): Promise<Description> {
  const description = await engine.describe(source);
  const schema = schemas.get(description.kind) ?? (await engine.schema(description.kind));
  schemas.set(description.kind, schema);
  if (isNewest()) described.value = { ...description, schema, source };
  return description;
}

async function generate(source: Source, wanted: string | null, dimension: string | null, turn: Turn): Promise<void> {
  const before = describedPreset === preset.peek() ? described.peek() : null;
  describedPreset = preset.peek();
  const [leap, told] = [leaps.peek(), refusal.peek()];
  const description = await describe(source, turn);
  if (!turn.isNewest() || leap !== leaps.peek()) return;
  // A seed that is written into the recipe takes over the field.
  const stated = before && description.seed !== before.seed ? description.seed : null;
  const chosen = stated ?? wanted ?? description.seed ?? randomSeed();
  if (chosen !== wanted) return void (seed.value = chosen);
  const [last, job] = [made.peek(), jobOf(description, source, chosen, dimension)];
  // A changed comment leaves the map, and all that was loaded or explored of it.
  if (last?.description.digest === description.digest && last.job.seed === chosen && last.job.dimension === job.dimension) {
    last.job.source = source;
    remember(last.job, description.kind);
    return void (mistake.value = null);
  }

  const result = { ...(await turn.engine.map(job)), job, description };
  if (!turn.isNewest() || leap !== leaps.peek()) return;
  batch(() => {
    if (!canShow(result)) shown.value = {};
    inspected.value = mistake.value = null;
    // What was refused since this map was asked for has not been read yet.
    if (refusal.value === told) refusal.value = null;
    made.value = result;
    if (turn.isLast()) remember(job, description.kind);
  });
}

export function followWork(): void {
  const latest = new Latest();
  const retries = signal(0);
  effect(() => {
    void leaps.value;
    made.value = described.value = mistake.value = null;
  });
  effect(() => {
    // A file that the recipe reads may change while its own text does not.
    const [recipe, wanted, part] = [source.value, seed.value, dimension.value, stamp.value, leaps.value, retries.value];
    if (!isOpen.value) return;
    isMaking.value = true;
    if (mistake.peek() instanceof Interrupted) mistake.value = null;
    latest.run(async (turn) => {
      try {
        await generate(recipe, wanted, part, turn);
      } catch (error) {
        if (!turn.isLast()) return;
        mistake.value = Refusal.of(error);
        if (error instanceof Interrupted) keepForRetry(() => turn.isLast() && retries.value++);
      }
      if (turn.isLast()) isMaking.value = false;
    });
  });
}
