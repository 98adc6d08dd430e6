/** A cave from inside: its textured tiles, under fog until they have been seen. */
import { engine } from "../../engine";
import type { Point } from "../../engine/cells";
import type { Engine, Job } from "../../engine/types";
import { attempt } from "../../state/status";
import type { Camera, Scene } from "../camera";
import { Tiles, squaresIn } from "../tiles";
import type { Explorer } from "./explorer";
import { drawFog, fogOver } from "./fog";

/** Cells along the side of one loaded piece, and the pixels that each is drawn with. */
const SIDE = 6;
const PIXELS = 72;
const PIECES_KEPT = 200;
/** The minimap's side in screen pixels, and in cells. */
const MINIMAP = { pixels: 168, cells: 56 };
/** The time in which the player's figure covers two thirds of what is left of a step. */
const GLIDE_MILLISECONDS = 55;

function drawPlayer(context: CanvasRenderingContext2D, [x, y]: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: "#fff6dc", strokeStyle: "#14161a", lineWidth: radius / 4 }).fill();
  context.stroke();
}

export class CaveScene implements Scene {
  private readonly pieces: Tiles<ImageBitmap>;
  /** By piece, for those with an explored cell. `null` is yet to be worked out. */
  private readonly fogs = new Map<string, OffscreenCanvas | null>();
  private lastFrame = 0;

  constructor(
    private readonly camera: Camera,
    private readonly job: Job,
    private readonly explorer: Explorer,
    private readonly changed: () => void,
  ) {
    this.pieces = new Tiles(PIECES_KEPT, () => camera.redraw());
    camera.centre = this.target();
    for (const cell of explorer.explored) this.fogs.set(this.pieceOf(cell), null);
    this.look();
  }

  close(): void {
    this.pieces.close();
  }

  steer(direction: Point): void {
    if (!this.explorer.step(direction)) return;
    this.lastFrame = performance.now();
    this.look();
  }

  draw(context: CanvasRenderingContext2D): void {
    this.glide();
    this.drawFloor(context);
    drawPlayer(context, this.camera.centre, 0.28);
    this.drawMinimap(context);
  }

  private target(): Point {
    const [x, y] = this.explorer.position();
    return [x + 0.5, y + 0.5];
  }

  private pieceOf(cell: number): string {
    return this.explorer.position(cell).map((along) => Math.floor(along / SIDE)).join(" ");
  }

  private look(): void {
    const { explorer, fogs } = this;
    const show = () => {
      this.camera.redraw();
      this.changed();
    };
    show();
    void attempt(async () => {
      for (const cell of explorer.reveal(await engine.see(this.job, explorer.cell))) {
        const [[x, y], reach] = [explorer.position(cell), explorer.softness + 1];
        fogs.set(this.pieceOf(cell), null);
        for (const near of squaresIn([x - reach, y - reach, x + reach + 1, y + reach + 1], SIDE)) {
          if (fogs.has(near.join(" "))) fogs.set(near.join(" "), null);
        }
      }
      show();
    });
  }

  /** Moves the camera a frame's way toward the player. It shows in the next frame. */
  private glide(): void {
    const [[x, y], [u, v], now] = [this.camera.centre, this.target(), performance.now()];
    if (x === u && y === v) return;
    const left = Math.hypot(u - x, v - y) < 0.02 ? 0 : Math.exp((this.lastFrame - now) / GLIDE_MILLISECONDS);
    this.lastFrame = now;
    queueMicrotask(() => {
      this.camera.centre = [u + (x - u) * left, v + (y - v) * left];
      this.camera.redraw();
    });
  }

  private async load(engine: Engine, [column, row]: Point): Promise<ImageBitmap> {
    const [{ width, height }, x, y] = [this.explorer.grid, column * SIDE, row * SIDE];
    const look = { view: "tiles", pixels: PIXELS };
    return (await engine.picture(this.job, { ...look, window: [x, y, Math.min(SIDE, width - x), Math.min(SIDE, height - y)] })).image;
  }

  /** Only the pieces that are both on the screen and explored are loaded and drawn. */
  private drawFloor(context: CanvasRenderingContext2D): void {
    const squares = squaresIn(this.camera.bounds(), SIDE).filter((square) => this.fogs.has(square.join(" ")));
    this.pieces.want(squares.map((square) => [square.join(" "), (engine) => this.load(engine, square)]));
    for (const [column, row] of squares) {
      const [key, x, y] = [`${column} ${row}`, column * SIDE, row * SIDE];
      const image = this.pieces.get(key);
      if (!image) continue;
      const fog = this.fogs.get(key) ?? fogOver(this.explorer, [x, y], SIDE);
      this.fogs.set(key, fog);
      context.drawImage(image, ...this.camera.snapped(x, y, image.width / PIXELS, image.height / PIXELS));
      drawFog(context, fog, this.camera.snapped(x, y, SIDE, SIDE));
    }
  }

  private drawMinimap(context: CanvasRenderingContext2D): void {
    const { cells } = MINIMAP;
    const [[x, y], scale] = [this.explorer.position(), (MINIMAP.pixels / cells) * devicePixelRatio];
    context.setTransform(scale, 0, 0, scale, context.canvas.width - (cells + 4) * scale, 4 * scale);
    Object.assign(context, { fillStyle: "#0b0c0f", strokeStyle: "#565c68", lineWidth: 1 / 3, imageSmoothingEnabled: false });
    context.fillRect(0, 0, cells, cells);
    context.drawImage(this.explorer.chart, x - cells / 2, y - cells / 2, cells, cells, 0, 0, cells, cells);
    context.strokeRect(0, 0, cells, cells);
    drawPlayer(context, [cells / 2 + 0.5, cells / 2 + 0.5], 1.1);
  }
}
