import type { Point } from "../engine/cells";
import { isTyped, keyName } from "./keys";

/** Pointer travel, in pixels, under which a press is a click and not a drag. */
const CLICK_SLOP = 4;
const KEY_STEP = 48;

export const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0], a: [-1, 0],
  ArrowRight: [1, 0], d: [1, 0],
  ArrowUp: [0, -1], w: [0, -1],
  ArrowDown: [0, 1], s: [0, 1],
};

export interface Scene {
  /** Draws in the scene's own units. */
  draw(context: CanvasRenderingContext2D, camera: Camera): void;
  /** A click, or Enter for the middle of the screen. */
  pick?(point: Point): void;
  /** Takes the direction keys, which otherwise pan. */
  steer?(direction: Point): void;
}

/** Strokes a path so that it shows on any ground. `zoom` is screen pixels for one of its units. */
export function outline(context: CanvasRenderingContext2D, path: Path2D, zoom: number): void {
  for (const [strokeStyle, width] of [["black", 4], ["white", 2]] as const) {
    Object.assign(context, { strokeStyle, lineWidth: width / zoom }).stroke(path);
  }
}

/** Pan and zoom over a canvas, by pointer and by keyboard. It draws only when something changed. */
export class Camera {
  centre: Point = [0, 0];
  /** Screen pixels for one unit of the scene. */
  zoom = 1;
  limits: [least: number, most: number] = [0.02, 64];
  scene: Scene | null = null;
  /** Called when the designer has panned or zoomed. */
  onMove = (): void => {};

  readonly canvas: HTMLCanvasElement;
  private scheduled = false;
  private readonly resizes = new ResizeObserver(() => this.redraw());
  /** A walk goes on after a click on any button. */
  private readonly strayKey = (event: KeyboardEvent) => {
    if (this.scene?.steer && event.target !== this.canvas && event.key !== "Enter" && !isTyped(event)) this.key(event);
  };

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.resizes.observe(canvas);
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onkeydown = (event) => this.key(event);
    addEventListener("keydown", this.strayKey);
    canvas.onfocus = canvas.onblur = () => this.redraw();
    canvas.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoomBy(2 ** (-pixels / 400), this.scene?.steer ? this.centre : this.under(event));
    };
  }

  dispose(): void {
    this.resizes.disconnect();
    removeEventListener("keydown", this.strayKey);
    this.scene = null;
  }

  /** The scene's left, top, right and bottom that are on the screen. */
  bounds(): [number, number, number, number] {
    const [x, y] = this.centre;
    const [across, down] = [this.canvas.clientWidth / this.zoom / 2, this.canvas.clientHeight / this.zoom / 2];
    return [x - across, y - down, x + across, y + down];
  }

  /** A box moved to the nearest whole pixels of the screen, so that neighbors meet without a seam. */
  snapped(x: number, y: number, width: number, height: number): [number, number, number, number] {
    const [[left, top], scale] = [this.bounds(), this.zoom * devicePixelRatio];
    const snap = (along: number, edge: number) => edge + Math.round((along - edge) * scale) / scale;
    const [u, v] = [snap(x, left), snap(y, top)];
    return [u, v, snap(x + width, left) - u, snap(y + height, top) - v];
  }

  fit(width: number, height: number): void {
    this.centre = [width / 2, height / 2];
    this.zoom = 0.96 * Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
    this.redraw();
  }

  place(centre: Point, zoom: number): void {
    [this.centre, this.zoom] = [centre, this.allowed(zoom)];
    this.redraw();
  }

  private allowed(zoom: number): number {
    return Math.min(this.limits[1], Math.max(this.limits[0], zoom));
  }

  redraw(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, scene } = this;
    const context = canvas.getContext("2d");
    if (!context || !scene) return;
    const [width, height] = [Math.round(canvas.clientWidth * devicePixelRatio), Math.round(canvas.clientHeight * devicePixelRatio)];
    if (width === 0 || height === 0) return;
    if (width === canvas.width && height === canvas.height) context.reset();
    else Object.assign(canvas, { width, height });
    const [left, top] = this.bounds();
    const scale = this.zoom * devicePixelRatio;
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    scene.draw(context, this);
    if (scene.pick && canvas.matches(":focus-visible")) {
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, width / 2, height / 2);
      outline(context, new Path2D("M-10 0H-3M3 0H10M0-10V-3M0 3V10"), 1);
    }
  }

  private under({ offsetX, offsetY }: MouseEvent): Point {
    const [left, top] = this.bounds();
    return [left + offsetX / this.zoom, top + offsetY / this.zoom];
  }

  private pan(across: number, down: number): void {
    this.centre = [this.centre[0] + across / this.zoom, this.centre[1] + down / this.zoom];
    this.onMove();
    this.redraw();
  }

  zoomBy(factor: number, [x, y]: Point = this.centre): void {
    const zoom = this.allowed(this.zoom * factor);
    const closer = this.zoom / zoom;
    this.centre = [x + (this.centre[0] - x) * closer, y + (this.centre[1] - y) * closer];
    this.zoom = zoom;
    this.onMove();
    this.redraw();
  }

  private press(down: PointerEvent): void {
    const { canvas } = this;
    if (this.scene?.steer || down.button !== 0) return;
    let [last, travelled] = [down, 0];
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = (move) => {
      travelled += Math.hypot(last.clientX - move.clientX, last.clientY - move.clientY);
      this.pan(last.clientX - move.clientX, last.clientY - move.clientY);
      last = move;
    };
    canvas.onpointerup = canvas.onpointercancel = (up) => {
      canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = null;
      if (travelled < CLICK_SLOP && up.type === "pointerup") this.scene?.pick?.(this.under(up));
    };
  }

  private key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[keyName(event)];
    if (direction && this.scene?.steer) this.scene.steer(direction);
    else if (direction) this.pan(direction[0] * KEY_STEP, direction[1] * KEY_STEP);
    else if (event.key === "+" || event.key === "=") this.zoomBy(Math.SQRT2);
    else if (event.key === "-") this.zoomBy(Math.SQRT1_2);
    else if (event.key === "Enter") this.scene?.pick?.(this.centre);
    else return;
    event.preventDefault();
  }
}
