import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../engine";
import type { Point } from "../../engine/cells";
import { type Engine, type Region, type Sought } from "../../engine/types";
import { type Shown, inspected, middle, rampEnds, shown, unmarked, visible } from "../../state/focus";
import { useAnswer } from "../../state/latest";
import type { Result } from "../../state/result";
import { attempt } from "../../state/status";
import { dimension } from "../../state/work";
import { idsOf } from "../../state/worlds";
import { spoken } from "../../words";
import { Stage, useCamera } from "../canvas";
import { LookSwitch } from "../looks";
import { markedNames } from "./marks";
import { COARSEST, type Subject, WorldScene } from "./scene";
import { CUTS, type Cut, Slice, regionOfCut } from "./slice";

/** Screen pixels a block, after going to a place. */
const CLOSE_ZOOM = 1;
/** Wide enough to meet nearly all the values that a parameter takes. */
const SAMPLE: Region = { area: [-6144, -6144, 12288, 12288], scale: 64 };

async function subjectOf(engine: Engine, { job, map }: Result, shown: Shown): Promise<Subject> {
  const { layer, parameter } = shown;
  const numbers = parameter ?? (layer !== undefined && !map.layers[layer]?.legend ? layer : undefined);
  // Without biomes the relief is tinted by each tile's own heights, and tiles would not match.
  const isBare = Object.keys(shown).length === 0 && map.layers.biome?.legend?.length === 1;
  if (numbers === undefined) return { job, shown: isBare ? { view: "blocks" } : shown, ends: null };
  const values = (await engine.numbers({ ...job, region: { ...SAMPLE, parameter } }, numbers)).sort();
  return { job, shown, ends: [values[0] ?? 0, values.at(-1) ?? 0] };
}

export function World({ result }: { result: Result }): JSX.Element {
  const [canvas, camera] = useCamera();
  const [cut, setCut] = useState<Cut | undefined>(undefined);
  const subject = useAnswer((engine) => subjectOf(engine, result, shown.value), [result, shown.value]);
  const scene = useRef<WorldScene | null>(null);

  useLayoutEffect(() => {
    if (!camera) return;
    const { clientWidth, clientHeight } = camera.canvas;
    const [width, whole] = [visible.peek()?.area[2], result.job.region?.area[2] ?? 1];
    Object.assign(camera, { limits: [1 / COARSEST, 16], centre: middle(), zoom: width ? clientWidth / width : (1.25 * clientHeight) / whole });
  }, [camera]);
  useLayoutEffect(() => {
    if (!camera || !subject) return;
    const made = (camera.scene = scene.current = new WorldScene(camera, subject, scene.current));
    rampEnds.value = subject.ends;
    return () => {
      made.close();
      rampEnds.value = null;
    };
  }, [camera, subject]);
  useLayoutEffect(() => {
    if (scene.current) scene.current.overlays = { names: markedNames(result), cut: () => (cut ? regionOfCut(cut) : null) };
    camera?.redraw();
  }, [camera, subject, unmarked.value, cut, inspected.value]);

  const go = (centre: Point, y?: number) => {
    if (!camera) return;
    Object.assign(camera, { centre, zoom: Math.max(camera.zoom, CLOSE_ZOOM) }).redraw();
    scene.current?.inspect(centre, y);
  };
  return (
    <>
      <div class="tools">
        <LookSwitch result={result} />
        <select aria-label="Slice" onChange={(event) => setCut(CUTS.find((each) => each === event.currentTarget.value))}>
          <option>No slice</option>
          {CUTS.map((each) => <option key={each}>{each}</option>)}
        </select>
      </div>
      <Stage label="Map" canvas={canvas} camera={camera}>
        <Finder result={result} go={go} />
        <Dimensions result={result} />
      </Stage>
      {cut && <Slice job={result.job} cut={cut} />}
    </>
  );
}

function Dimensions({ result: { description, job } }: { result: Result }): JSX.Element | null {
  const [main, ...others] = description.dimensions;
  if (others.length === 0) return null;
  return (
    <div class="dimensions" role="group" aria-label="Dimension">
      {description.dimensions.map((name) => (
        <button key={name} aria-pressed={name === (job.dimension ?? main)} onClick={() => (dimension.value = name === main ? null : name)}>{spoken(name)}</button>
      ))}
    </div>
  );
}

function soughtBy(result: Result, name: string): Sought {
  if (name === "spawn") return name;
  if (idsOf(result, "structures").includes(name)) return { structure: name };
  return markedNames(result).includes(name) ? { gateway: name } : { biome: name };
}

/** Goes to coordinates, to the spawn point, or to the nearest biome or structure of a name. */
function Finder({ result, go }: { result: Result; go: (centre: Point, y?: number) => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const find = async (typed: string) => {
    const [, x, z] = /^(-?\d{1,9})[\s,]+(-?\d{1,9})$/.exec(typed) ?? [];
    if (x !== undefined) return go([Number(x), Number(z)]);
    const sought = soughtBy(result, typed);
    const { at } = await engine.locate(result.job, sought, middle());
    go([at[0], at[2]], at[1]);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void attempt(() => find(field.current?.value.trim().replace(/(?<=[a-z]) (?=[a-z])/g, "_") ?? ""));
  };
  return (
    <form class="finder" onSubmit={submit}>
      <input ref={field} list="places" aria-label="Go to" placeholder="Biome, structure, or x, z" required />
      <datalist id="places">
        {["spawn", ...markedNames(result), ...idsOf(result, "biomes")].map((name) => <option key={name} value={name} />)}
      </datalist>
      <button>Go</button>
    </form>
  );
}
