import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../engine";
import { type Engine, Interrupted, type Job, type Look, Refusal } from "../../engine/types";
import { jobOf } from "../../state/worlds";

/** For the kinds whose usual picture is far larger than a thumbnail. */
const LOOKS: Record<string, Look> = { hex: { view: "terrain", pixels: 6 }, cave: { view: "minimap" }, dungeon: { pixels: 6 }, world: { pixels: 1 }, route: { pixels: 32 } };
const LONGEST_SIDE = 560;
const MOST_KEPT = 120;
const RETRY_MILLISECONDS = 3000;

interface Props {
  job: Job;
  kind: string;
  /** Tells apart the maps of one job, whose files may have changed. */
  version?: string;
  /** Draws a world with four times the cells. */
  fine?: boolean;
}

/** Thumbnails are made one after another, which leaves the engine free for the map itself. */
let queue = Promise.resolve();
const kept = new Map<string, ImageBitmap>();

async function make(engine: Engine, { job, kind, fine }: Props): Promise<ImageBitmap> {
  const whole = kind === "world" && !job.region ? jobOf(await engine.describe(job.source), job.source, job.seed, null) : job;
  const region = whole.region && { ...whole.region, scale: Math.ceil(whole.region.scale / (fine ? 2 : 1)) };
  const { image } = await engine.picture({ ...whole, region }, LOOKS[kind] ?? {});
  const shrink = Math.max(1, image.width / LONGEST_SIDE, image.height / LONGEST_SIDE);
  return createImageBitmap(image, { resizeWidth: Math.ceil(image.width / shrink), resizeQuality: "high" });
}

export function Thumbnail(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<"waiting" | "drawn" | Refusal>("waiting");
  const key = JSON.stringify(props);
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    const draw = async () => {
      if (signal.aborted) return;
      const image = kept.get(key) ?? (await make(engine.canceledBy(signal), props));
      kept.set(key, image);
      for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
      if (signal.aborted || !canvas.current) return;
      Object.assign(canvas.current, { width: image.width, height: image.height }).getContext("2d")?.drawImage(image, 0, 0);
      setState("drawn");
    };
    const fail = (error: unknown) => {
      if (signal.aborted) return;
      setState(Refusal.of(error));
      if (error instanceof Interrupted) setTimeout(enqueue, RETRY_MILLISECONDS);
    };
    const enqueue = () => void (queue = queue.then(draw).catch(fail));
    setState("waiting");
    if (kept.has(key)) void draw();
    else enqueue();
    return () => wanted.abort();
  }, [key]);
  return (
    <span class="thumbnail" aria-busy={state === "waiting"}>
      {state instanceof Refusal && <small>{state.message}</small>}
      <canvas ref={canvas} hidden={state !== "drawn"} />
    </span>
  );
}
