/** An endless world from above, loaded tile by tile as it comes into view. */
import { engine } from "../../engine";
import type { Point } from "../../engine/cells";
import type { Engine, Job, Place, Region } from "../../engine/types";
import { type Shown, inspected, unmarked, visible } from "../../state/focus";
import { attempt } from "../../state/status";
import { type Camera, type Scene, outline } from "../camera";
import { paint } from "../ramp";
import { Tiles, squaresIn } from "../tiles";
import { Gateways, goThrough } from "./gateways";
import { drawGateways, drawScaleBar, drawStructures } from "./marks";

/** Cells along a tile's side, and the cells around it that its shading reads. */
const SIDE = 188;
const MARGIN = 2;
export const COARSEST = 64;
const TILES_KEPT = 400;

interface Tile {
  image: ImageBitmap;
  structures: Place[];
}

/** What the tiles show. With `ends` it is a layer of numbers, on one ramp for all of them. */
export interface Subject {
  job: Job;
  shown: Shown;
  ends: [number, number] | null;
  /** The spacing of each gateway. */
  gateways: Record<string, number>;
}

export interface Overlays {
  /** Every structure that it may have. */
  names: string[];
  /** The area that a slice cuts. */
  cut: () => Region | null;
}

/** Blocks a cell: a power of two that gives each cell one to two screen pixels. */
function scaleFor(zoom: number): number {
  return Math.min(COARSEST, Math.max(1, 2 ** Math.ceil(-Math.log2(zoom))));
}

async function load(engine: Engine, { job, shown: { view, layer, parameter }, ends }: Subject, scale: number, [column, row]: Point): Promise<Tile> {
  const [x, z, side] = [column * SIDE - MARGIN, row * SIDE - MARGIN, SIDE + 2 * MARGIN];
  const tile: Job = { ...job, region: { area: [x * scale, z * scale, side * scale, side * scale], scale, parameter } };
  const image = ends
    ? await paint(await engine.numbers(tile, parameter ?? layer ?? ""), side, ends)
    : (await engine.picture(tile, { view, layer, pixels: 1 })).image;
  return { image, structures: await engine.structures(tile) };
}

function regionOf(camera: Camera): Region {
  const scale = scaleFor(camera.zoom);
  const [left = 0, top = 0, right = 0, bottom = 0] = camera.bounds().map((edge) => Math.round(edge / scale) * scale);
  return { area: [left, top, right - left, bottom - top], scale };
}

export class WorldScene implements Scene {
  overlays: Overlays = { names: [], cut: () => null };
  private readonly tiles: Tiles<Tile>;
  private readonly gateways: Gateways;

  /** The scene before stands in, dimmed, until this one's tiles arrive. */
  constructor(
    camera: Camera,
    private readonly subject: Subject,
    private before: WorldScene | null,
  ) {
    this.tiles = new Tiles(TILES_KEPT, () => camera.redraw());
    this.gateways = new Gateways(camera, subject.job, subject.gateways);
    if (before) before.before = null;
  }

  close(): void {
    this.tiles.close();
    this.gateways.close();
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    const region = regionOf(camera);
    if (JSON.stringify(visible.peek()) !== JSON.stringify(region)) visible.value = region;
    const { scale } = region;
    const squares = squaresIn(camera.bounds(), SIDE * scale);
    const keyOf = (square: Point) => `${scale} ${square.join(" ")}`;
    this.tiles.want(squares.map((square) => [keyOf(square), (engine) => load(engine, this.subject, scale, square)]));
    const loaded = squares.flatMap((square) => this.tiles.get(keyOf(square)) ?? []);
    camera.canvas.dataset.missing = String(squares.length - loaded.length);

    context.imageSmoothingEnabled = camera.zoom * scale < 2;
    if (loaded.length === squares.length) this.before = null;
    else {
      context.globalAlpha = 0.35;
      this.before?.drawTiles(context, camera, scale);
      context.globalAlpha = 1;
      for (const other of [8, 4, 2, 1 / 2]) this.drawTiles(context, camera, scale * other);
    }
    this.drawTiles(context, camera, scale);
    this.drawChoices(context, camera);
    const marked = loaded.flatMap((tile) => tile.structures).filter(({ name }) => !unmarked.peek().includes(name));
    drawStructures(context, camera, marked, this.overlays.names);
    this.gateways.update(loaded.length === squares.length);
    drawGateways(context, camera, this.gateways, this.overlays.names);
    camera.canvas.dataset.marked = String(marked.length + this.gateways.shown.length);
    drawScaleBar(context, camera);
  }

  pick(point: Point): void {
    const { to } = this.gateways.at(point) ?? {};
    if (to) goThrough(to);
    else this.inspect(point);
  }

  /** Without a y it is the ground. */
  inspect([x, z]: Point, y?: number): void {
    const [{ job, gateways }, at] = [this.subject, [Math.floor(x), Math.floor(z)] satisfies Point];
    void attempt(async () => {
      const [column, ...ends] = await Promise.all([engine.column(job, at, y), ...Object.keys(gateways).map((name) => engine.gateways(job, name, at, 1))]);
      inspected.value = { ...column, gateway: ends.flat()[0] };
    });
  }

  private drawTiles(context: CanvasRenderingContext2D, camera: Camera, scale: number): void {
    const side = SIDE * scale;
    for (const [column, row] of squaresIn(camera.bounds(), side)) {
      const tile = this.tiles.get(`${scale} ${column} ${row}`);
      if (tile) context.drawImage(tile.image, MARGIN, MARGIN, SIDE, SIDE, ...camera.snapped(column * side, row * side, side, side));
    }
  }

  /** The slice's line, and a ring around the inspected column. */
  private drawChoices(context: CanvasRenderingContext2D, { zoom }: Camera): void {
    const [path, cut, column] = [new Path2D(), this.overlays.cut(), inspected.peek()];
    if (column !== null && typeof column === "object") path.arc(column.at[0] + 0.5, column.at[2] + 0.5, Math.max(0.7, 6 / zoom), 0, 2 * Math.PI);
    if (cut) {
      const [x, z, width, depth] = cut.area;
      path.moveTo(x + 0.5, z + 0.5);
      path.lineTo(x + width - 0.5, z + depth - 0.5);
    }
    outline(context, path, zoom);
  }
}
