/** A whole map from above: the engine's own picture, with pan, zoom and picking. */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { cellAt, centre, corners, toPixels } from "../../engine/cells";
import type { Frame, MapDocument, Picture } from "../../engine/types";
import { inspected, position, shown, step as shownStep, travel } from "../../state/focus";
import { useKept } from "../../state/kept";
import { useAnswer } from "../../state/latest";
import type { Result } from "../../state/result";
import { type Camera, type Scene, outline } from "../camera";
import { Stage, useCamera } from "../canvas";
import { LookSwitch } from "../looks";
import { usePosition } from "../position";
import { Detail } from "./detail";
import { PinTools, pinnedBoxes } from "./pins";
import { type Way, WayTools, drawWay, moveTo, startOf } from "./route";
import { StepSlider } from "./steps";

/** A route map that would fit only below the first zoom is shown at the second, and the view follows the way up it. */
const ROUTE_ZOOMS = { least: 0.36, usual: 0.6 };

/** For the kinds whose usual pictures are far finer than a screen, and slow: the most pixels that a cell needs. */
const USUAL_PIXELS: Record<string, number> = { hex: 26, cave: 8 };
/** Pixels of such a picture for one of the screen. `Detail` takes over when it is zoomed into. */
const SHARPNESS = 1.5;

const NOWHERE: number[] = [];

/** A picture, with the map that it shows: a newer one may already be waiting for its own. */
interface Drawn extends Picture {
  map: MapDocument;
  detail: Detail | null;
}

function pixelsFor({ kind, space }: MapDocument, canvas: HTMLCanvasElement | null): number | undefined {
  const most = USUAL_PIXELS[kind];
  if (!most || !canvas || space.shape === "graph") return undefined;
  const fitted = Math.min(canvas.clientWidth / space.width, canvas.clientHeight / space.height);
  return Math.max(1, Math.min(most, Math.round(fitted * Math.max(SHARPNESS, devicePixelRatio))));
}

function rim({ space }: MapDocument, cell: number, frame: Frame, zoom: number): Path2D {
  const [[x, y], path] = [centre(space, cell), new Path2D()];
  if (space.shape === "graph") path.arc(...toPixels(frame, [x, y]), 8 / zoom, 0, 2 * Math.PI);
  else for (const [u, v] of corners(space.shape)) path.lineTo(...toPixels(frame, [x + u, y + v]));
  path.closePath();
  return path;
}

function scene({ map, image, frame, detail }: Drawn, way: number[], walk: (way: Way) => void): Scene {
  return {
    draw(context, camera) {
      // A route's paper goes on beyond its picture.
      const [left, top, right, bottom] = camera.bounds();
      if (map.kind === "route") context.drawImage(image, 2, 2, 1, 1, left, top, right - left, bottom - top);
      Object.assign(context, { imageSmoothingEnabled: camera.zoom < 3, imageSmoothingQuality: "medium" }).drawImage(image, 0, 0);
      detail?.draw(context, camera);
      camera.canvas.dataset.digest = map.digest;
      if (!frame) return;
      outline(context, pinnedBoxes(map, (place) => toPixels(frame, place)), camera.zoom);
      if (way.length > 0) drawWay(context, map, way, (node) => toPixels(frame, centre(map.space, node)));
      else if (typeof inspected.value === "number") outline(context, rim(map, inspected.value, frame, camera.zoom), camera.zoom);
    },
    pick([x, y]) {
      const cell = frame && cellAt(map.space, [(x - frame[0]) / frame[2], (y - frame[1]) / frame[3]]);
      inspected.value = cell;
      if (cell !== null && way.length > 0) walk(moveTo(map, way, cell));
    },
  };
}

/** Keeps the end of a way in sight, with room ahead of it. */
function follow(camera: Camera, { map, image, frame }: Drawn, node: number): void {
  const half = camera.canvas.clientHeight / camera.zoom / 2;
  if (!frame || image.height <= 2 * half) return;
  const [, y] = toPixels(frame, centre(map.space, node));
  camera.centre = [camera.centre[0], Math.min(image.height - half, Math.max(half, y - half / 3))];
}

export function Flat({ result }: { result: Result }): JSX.Element {
  const { map, job } = result;
  const [canvas, camera] = useCamera();
  const [look, step] = [shown.value, shownStep.value];
  const setStep = (next: number | undefined) => void (shownStep.value = next);
  useLayoutEffect(() => () => setStep(undefined), []);
  const drawn = useAnswer<Drawn>(async (engine) => {
    const picture = await engine.picture(job, { ...look, step, pixels: look.view === "tiles" ? undefined : pixelsFor(map, canvas.current) });
    const { space } = map;
    const detail = picture.frame && space.shape !== "graph" && step === undefined ? new Detail(job, look, space, picture.frame) : null;
    return { ...picture, map, detail };
  }, [job, look, step]);

  const [walked, walk] = useKept<Way>("way", map, () => ({ nodes: startOf(map) }));
  const way = drawn?.map === map ? walked.nodes : NOWHERE;
  const fit = () => {
    travel(null);
    if (drawn) camera?.fit(drawn.image.width, drawn.image.height);
  };

  useLayoutEffect(() => () => drawn?.detail?.close(), [drawn]);
  const home = (camera: Camera) => {
    if (!drawn) return;
    camera.fit(drawn.image.width, drawn.image.height);
    if (way.length > 0 && camera.zoom < ROUTE_ZOOMS.least) camera.zoom = ROUTE_ZOOMS.usual;
  };
  // The key under a hex map changes the picture's height from seed to seed, and the view should stay.
  const height = drawn?.image[drawn.map.kind === "hex" ? "width" : "height"] ?? 0;
  usePosition(camera, drawn && [drawn.image.width, height], home, [drawn?.map.layers.terrain?.cells.length]);
  useLayoutEffect(() => {
    const end = way.at(-1);
    if (camera && drawn && end !== undefined && (way.length > 1 || !position.peek())) follow(camera, drawn, end);
  }, [camera, way]);
  useLayoutEffect(() => {
    if (!camera || !drawn) return;
    camera.scene = scene(drawn, step === undefined ? way : [], walk);
    camera.redraw();
  }, [camera, drawn, way, inspected.value]);

  return (
    <>
      <div class="tools">
        <LookSwitch result={result} />
        <button aria-pressed={step !== undefined} onClick={() => setStep(step === undefined ? 0 : undefined)}>Stages</button>
      </div>
      <Stage label="Map" canvas={canvas} camera={camera} fit={fit} />
      {step !== undefined ? <StepSlider job={job} step={step} go={setStep} /> : drawn && way.length > 0 && <WayTools map={drawn.map} way={walked} walk={walk} />}
      {step === undefined && map.recipe.collapse && map.space.shape !== "graph" && <PinTools map={map} grid={map.space} />}
    </>
  );
}
