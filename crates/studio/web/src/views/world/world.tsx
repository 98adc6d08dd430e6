import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Engine, Region } from "../../engine/types";
import { type Shown, arrival, inspected, rampEnds, shown, travel, unmarked } from "../../state/focus";
import { useKept } from "../../state/kept";
import { useAnswer } from "../../state/latest";
import type { Result } from "../../state/result";
import { dimension } from "../../state/work";
import { gatewaysOf } from "../../state/worlds";
import { spoken } from "../../words";
import { Stage, useCamera } from "../canvas";
import { LookSwitch } from "../looks";
import { usePosition } from "../position";
import { Finder, type Go } from "./finder";
import { CLOSE_SPAN } from "./gateways";
import { markedNames } from "./marks";
import { COARSEST, type Subject, WorldScene } from "./scene";
import { CUTS, type Cut, Slice, regionOfCut } from "./slice";

/** Wide enough to meet nearly all the values that a parameter takes. */
const SAMPLE: Region = { area: [-6144, -6144, 12288, 12288], scale: 64 };

async function subjectOf(engine: Engine, result: Result, shown: Shown): Promise<Subject> {
  const [{ job, map }, { layer, parameter }, gateways] = [result, shown, gatewaysOf(result)];
  const numbers = parameter ?? (layer !== undefined && !map.layers[layer]?.legend ? layer : undefined);
  // Without biomes the relief is tinted by each tile's own heights, and tiles would not match.
  const isBare = Object.keys(shown).length === 0 && map.layers.biome?.legend?.length === 1;
  if (numbers === undefined) return { job, shown: isBare ? { view: "blocks" } : shown, ends: null, gateways };
  const values = (await engine.numbers({ ...job, region: { ...SAMPLE, parameter } }, numbers)).sort();
  return { job, shown, ends: [values[0] ?? 0, values.at(-1) ?? 0], gateways };
}

export function World({ result }: { result: Result }): JSX.Element {
  const [canvas, camera] = useCamera();
  const [cut, setCut] = useKept<Cut | undefined>("cut", null, () => undefined);
  const subject = useAnswer((engine) => subjectOf(engine, result, shown.value), [result, shown.value]);
  const scene = useRef<WorldScene | null>(null);

  const whole = result.job.region?.area[2] ?? 1;
  useLayoutEffect(() => void (camera && (camera.limits = [1 / COARSEST, 16])), [camera]);
  usePosition(camera, [1, 1], (camera) => camera.place([0, 0], (1.25 * camera.canvas.clientHeight) / whole), [whole]);
  useLayoutEffect(() => {
    if (!camera || !subject) return;
    const made = (camera.scene = scene.current = new WorldScene(camera, subject, scene.current));
    rampEnds.value = subject.ends;
    const { dimension: reached, at } = arrival.peek() ?? {};
    if (at && reached === (subject.job.dimension ?? result.description.dimensions[0])) {
      made.inspect([at[0], at[2]], at[1]);
      arrival.value = undefined;
    }
    return () => {
      made.close();
      rampEnds.value = null;
    };
  }, [camera, subject]);
  useLayoutEffect(() => {
    if (scene.current) scene.current.overlays = { names: markedNames(result), cut: () => (cut ? regionOfCut(cut) : null) };
    camera?.redraw();
  }, [camera, subject, unmarked.value, cut, inspected.value]);

  const go: Go = (x, y, z) => {
    if (!camera) return;
    travel([x, z, Math.min(CLOSE_SPAN, camera.canvas.clientWidth / camera.zoom)]);
    scene.current?.inspect([x, z], y);
  };
  return (
    <>
      <div class="tools">
        <LookSwitch result={result} />
        <select aria-label="Slice" value={cut ?? ""} onChange={(event) => setCut(CUTS.find((each) => each === event.currentTarget.value))}>
          <option value="">No slice</option>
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
