import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Job, Refusal } from "../../engine/types";
import { useAnswer } from "../../state/latest";
import { attempt } from "../../state/status";
import { Stage } from "../canvas";

export function withWebGl<T>(open: () => T): T {
  try {
    return open();
  } catch {
    throw new Refusal("this browser offers no WebGL 2", "turn on its hardware acceleration, or download the glTF mesh");
  }
}

async function openOrbit(canvas: HTMLCanvasElement) {
  const { Orbit } = await import("./orbit");
  return withWebGl(() => new Orbit(canvas));
}

/** The map in three dimensions: the glTF export itself, so what is seen is what is downloaded. */
export function Solid({ job }: { job: Job }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const orbit = useAnswer(() => canvas.current && openOrbit(canvas.current), []);
  const model = useAnswer(async (engine) => (await engine.export(job, {}, "map.glb"))[0]?.arrayBuffer(), [job]);
  useEffect(() => () => orbit?.dispose(), [orbit]);
  useEffect(() => void (orbit && model && attempt(() => orbit.show(model))), [orbit, model]);
  return (
    <>
      <div class="tools hint">Drag or press the arrows to turn; scroll or press + and − to zoom.</div>
      <Stage label="3D view" canvas={canvas} />
    </>
  );
}
