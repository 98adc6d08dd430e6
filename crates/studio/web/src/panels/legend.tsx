import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { centre, toPixels } from "../engine/cells";
import type { Engine, Entry, Layer } from "../engine/types";
import { type Shown, rampEnds, shown, step, tab } from "../state/focus";
import { useAnswer } from "../state/latest";
import type { Result } from "../state/result";
import { RAMP } from "../views/ramp";
import { figure, spoken } from "../words";

/** The layer whose legend explains a view, or else a kind's usual picture. */
const LAYER_OF_VIEW: Record<string, string> = { terrains: "terrain", blocks: "top" };
const LAYER_OF_KIND: Record<string, string> = { world: "biome", hex: "terrain", cave: "biome", dungeon: "tile", rules: "state", route: "type" };

/** More values than this, with no names, are shown as a ramp. */
const MOST_UNNAMED = 16;
const MOST_ROWS = 100;
const SAMPLED_PIXELS = 3;

/** What a layer's number stands for. */
export function entryOf(layer: Layer | undefined, value: number): Entry | undefined {
  return layer?.legend?.[value] ?? layer?.states?.find((state) => state.value === value);
}

/** Reads a cell's color off the map's picture, for the values that have none of their own. */
async function sampler(engine: Engine, { job, map: { space } }: Result, look: Shown): Promise<(cell: number) => string | undefined> {
  const { image, frame } = await engine.picture(job, { ...look, pixels: space.shape === "graph" ? undefined : SAMPLED_PIXELS });
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  return (cell) => {
    if (!frame || !context) return undefined;
    const [x, y] = toPixels(frame, centre(space, cell));
    context.drawImage(image, Math.floor(x), Math.floor(y), 1, 1, 0, 0, 1, 1);
    return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join(" ")})`;
  };
}

const USUAL: Shown = {};

/** The entries of a layer that the map uses, the commonest first, or else the range of its numbers. */
export function Legend({ result }: { result: Result }): JSX.Element | null {
  const [{ map }, look] = [result, tab.value === "Map" ? shown.value : USUAL];
  const { view = "", layer: alone, parameter } = look;
  const name = parameter ?? alone ?? LAYER_OF_VIEW[view] ?? LAYER_OF_KIND[map.kind] ?? "";
  const layer = map.layers[name];
  const counts = useMemo(() => {
    const counts = new Map<number, number>();
    for (const value of layer?.cells ?? []) counts.set(value, (counts.get(value) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1]);
  }, [layer]);
  const isAlone = (parameter ?? alone) !== undefined;
  const isRamp = !layer?.legend && (isAlone || counts.length > MOST_UNNAMED);
  const lacksColors = map.kind !== "world" && !(isRamp && isAlone) && counts.some(([value]) => !entryOf(layer, value)?.color);
  const colorOfCell = useAnswer((engine) => (lacksColors ? sampler(engine, result, look) : null), [result, look]);
  if (step.value !== undefined || (!layer && !rampEnds.value)) return null;

  const colorOf = (value: number) => entryOf(layer, value)?.color ?? colorOfCell?.(layer?.cells.indexOf(value) ?? 0);
  const row = ([value, count]: [number, number]) => {
    const share = (100 * count) / (layer?.cells.length ?? 1);
    return (
      <li key={value}>
        <i style={{ backgroundColor: colorOf(value) }} />
        <span>{spoken(entryOf(layer, value)?.name ?? "") || figure(value)}</span>
        <small>{share < 1 ? "<1" : Math.round(share)}%</small>
      </li>
    );
  };

  const values = Float64Array.from(isRamp ? counts : [], ([value]) => value).sort();
  const [least, most] = rampEnds.value ?? [values[0], values.at(-1)];
  const nearest = (share: number) => values.find((value) => value >= (least ?? 0) + share * ((most ?? 0) - (least ?? 0))) ?? most ?? 0;
  const stops = isAlone || !isRamp ? RAMP : [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => colorOf(nearest(share)));
  return (
    <section aria-label="Legend">
      <h2>{spoken(name)}</h2>
      {!isRamp && <ul class="legend">{counts.slice(0, MOST_ROWS).map(row)}</ul>}
      {isRamp && least !== undefined && most !== undefined && (
        <p class="ramp">{figure(least)} <i style={{ backgroundImage: `linear-gradient(to right, ${stops.join()})` }} /> {figure(most)}</p>
      )}
    </section>
  );
}
