import { transposed } from "../../engine/cells";
/** A sharper picture of the cells on the screen, for when the whole map's has been zoomed into. */
import { centre } from "../../engine/cells";
import type { Frame, Grid, Job, Look, Picture } from "../../engine/types";
import { Latest } from "../../state/latest";
import type { Camera } from "../camera";

/** Screen pixels for one of the picture's, past which it looks blurred. */
const BLURRED = 1.4;
const MOST_PIXELS_A_CELL = 192;
/** How long the camera must rest. */
const REST_MILLISECONDS = 120;

export class Detail {
  private readonly latest = new Latest();
  private rest = 0;
  private asked = "";
  private loaded: (Picture & { window: NonNullable<Look["window"]> }) | null = null;

  constructor(
    private readonly job: Job,
    private readonly look: Look,
    private readonly grid: Grid,
    private readonly frame: Frame,
  ) {}

  close(): void {
    clearTimeout(this.rest);
    this.latest.cancel();
  }

  /** Draws in the units of the whole picture. */
  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    clearTimeout(this.rest);
    if (camera.zoom * devicePixelRatio < BLURRED) return;
    this.rest = window.setTimeout(() => this.ask(camera), REST_MILLISECONDS);
    if (!this.loaded?.frame) return;

    const { image, frame: [left, top, across, down], window: [column, row, columns, rows] } = this.loaded;
    const [x, y] = centre(this.grid, row * this.grid.width + column);
    const [u, v] = centre(this.grid, (row + rows - 1) * this.grid.width + column + columns - 1);
    context.save();
    context.transform(this.frame[2], 0, 0, this.frame[3], this.frame[0], this.frame[1]);
    // Its rim may be ragged, and it may have a key of its own.
    context.beginPath();
    context.rect(x, y, u - x, v - y);
    context.clip();
    context.imageSmoothingEnabled = true;
    context.drawImage(image, -left / across, -top / down, image.width / across, image.height / down);
    context.restore();
  }

  private ask(camera: Camera): void {
    const [left, top, across, down] = this.frame;
    const { width, height, shape } = this.grid;
    const [wide, high] = transposed({ shape }, [1, shape === "square" ? 1 : Math.sqrt(3) / 2]);
    const [x, y, u, v] = camera.bounds();
    const span = (from: number, to: number, most: number): [number, number] => {
      const first = Math.max(0, Math.floor(from) - 2);
      return [first, Math.min(most, Math.ceil(to) + 2) - first];
    };
    const [column, columns] = span((x - left) / across / wide, (u - left) / across / wide, width);
    const [row, rows] = span((y - top) / down / high, (v - top) / down / high, height);
    const pixels = Math.min(MOST_PIXELS_A_CELL, Math.ceil(across * camera.zoom * devicePixelRatio));
    const look = { ...this.look, pixels, window: [column, row, columns, rows] } satisfies Look;
    if (columns <= 0 || rows <= 0 || this.asked === JSON.stringify(look)) return;
    this.asked = JSON.stringify(look);
    this.latest.run(async ({ engine, isNewest }) => {
      const picture = await engine.picture(this.job, look);
      if (!isNewest()) return;
      this.loaded = { ...picture, window: look.window };
      camera.redraw();
    });
  }
}
