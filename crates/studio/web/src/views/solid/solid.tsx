import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Job, Refusal } from "../../engine/types";
import { blocksInView } from "../../state/focus";
import { useAnswer } from "../../state/latest";
import { attempt } from "../../state/status";
import { Stage } from "../canvas";

async function openOrbit(canvas: HTMLCanvasElement, isBlocks: boolean) {
  const { Orbit } = await import("./orbit");
  try {
    return new Orbit(canvas, isBlocks);
  } catch {
    throw new Refusal("this browser offers no WebGL 2", "turn on its hardware acceleration, or download the glTF mesh");
  }
}

/** The map in three dimensions: the glTF export itself, so what is seen is what is downloaded. */
export function Solid({ job }: { job: Job }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const region = job.region && blocksInView();
  const orbit = useAnswer(() => canvas.current && openOrbit(canvas.current, region !== undefined), []);
  const model = useAnswer(async (engine) => (await engine.export({ ...job, region }, {}, "map.glb"))[0]?.arrayBuffer(), [job]);
  useEffect(() => () => orbit?.dispose(), [orbit]);
  useEffect(() => void (orbit && model && attempt(() => orbit.show(model))), [orbit, model]);
  return (
    <>
      <div class="tools hint">Drag or press the arrows to turn; scroll or press + and − to zoom.</div>
      <Stage label="3D view" canvas={canvas}>
        {region && <p class="caption">{region.area[2]} × {region.area[3]} blocks from x {region.area[0]}, z {region.area[1]}: the middle of the map</p>}
      </Stage>
    </>
  );
}
