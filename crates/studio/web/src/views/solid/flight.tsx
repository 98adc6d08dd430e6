import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../engine";
import type { Flight, Job } from "../../engine/types";
import { type Pose, eye, middle, poseKey } from "../../state/focus";
import { useKept } from "../../state/kept";
import { useAnswer } from "../../state/latest";
import { attempt } from "../../state/status";
import { Stage } from "../canvas";
import { StepSlider } from "../flat/steps";
import type { Flyer } from "./flyer";
import { withWebGl } from "./solid";

const DISTANCES = [256, 1024, 4096];
/** Radians below the horizon, at first. */
const PITCH = -0.4;
/** Past the last stage of any world. */
const FINISHED = 99;

/** Keeps a flyer supplied with chunks, until what it returns is called. */
function supply(flyer: Flyer, flight: Flight, moved: () => void): () => void {
  const stop = new AbortController();
  let [isBusy, hasMoved] = [false, true];
  const ask = async () => {
    for (let isDone = false; (hasMoved || !isDone) && !stop.signal.aborted; ) {
      const [x, , z] = flyer.place;
      hasMoved = false;
      const scenery = await engine.canceledBy(stop.signal).fly(flight, [x, z]);
      if (!stop.signal.aborted) flyer.show(scenery);
      isDone = scenery.updates.length === 0;
    }
  };
  flyer.far.value = flight.distance;
  flyer.onMove = () => {
    moved();
    hasMoved = true;
    if (isBusy) return;
    isBusy = true;
    void attempt(() => ask().finally(() => (isBusy = false)), () => !stop.signal.aborted);
  };
  flyer.onMove();
  return () => stop.abort();
}

/** A world in three dimensions, streamed as a game would have it. */
export function Flying({ job }: { job: Job }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [distance, setDistance] = useKept("distance", null, () => 1024);
  const [stage, setStage] = useKept<number | undefined>("stage", null, () => undefined);
  const [place, setPlace] = useState<number[] | null>(null);
  const flyer = useAnswer(async () => {
    const { Flyer } = await import("./flyer");
    return withWebGl(() => canvas.current && new Flyer(canvas.current));
  }, []);
  // Another seed or dimension has another ground. Any other change keeps the point of view.
  const over = poseKey(job.seed, job.dimension);
  const start = useAnswer(async (engine) => {
    const [known, { at, isRoofed }] = [eye.peek(), await engine.viewpoint(job, middle())];
    const pose: Pose = known?.over === over ? known.pose : [...at, PITCH, 0];
    return { over, pose, isRoofed };
  }, [over]);

  useEffect(() => () => flyer?.dispose(), [flyer]);
  useEffect(() => void (start && flyer?.begin(start.pose, start.isRoofed)), [flyer, start]);
  useEffect(() => {
    if (!flyer || start?.over !== over) return;
    return supply(flyer, { job, flight: String(Math.random()), stage, distance }, () => {
      setPlace(flyer.place);
      eye.value = { over, pose: flyer.pose };
    });
  }, [flyer, start, job, stage, distance]);
  return (
    <>
      <div class="tools">
        <select aria-label="Distance" value={distance} onChange={(event) => setDistance(Number(event.currentTarget.value))}>
          {DISTANCES.map((each) => <option key={each} value={each}>See {each.toLocaleString("en")} blocks</option>)}
        </select>
        <span class="hint">Drag to look around. Fly with the arrows or the wheel, go down and up with Q and E, and hold Shift for speed.</span>
      </div>
      <Stage label="3D view" canvas={canvas}>
        {place && <p class="caption">x {place[0]}, y {place[1]}, z {place[2]}</p>}
      </Stage>
      <StepSlider job={job} step={stage ?? FINISHED} go={setStage} />
    </>
  );
}
