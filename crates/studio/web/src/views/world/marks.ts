/** What lies over a world's map, at the same size whatever the zoom. */
import type { Place } from "../../engine/types";
import type { Result } from "../../state/result";
import { gatewaysOf, idsOf } from "../../state/worlds";
import { spoken } from "../../words";
import { type Camera, outline } from "../camera";
import type { Gateways } from "./gateways";

/** Screen pixels a block, from which structures have their names beside them. */
const NAMED_FROM = 0.6;
const LONGEST_SCALE_BAR = 140;

function inScreenPixels(context: CanvasRenderingContext2D): void {
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(context, { font: "600 11px system-ui, sans-serif", textBaseline: "middle", lineJoin: "round" });
}

function write(context: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  Object.assign(context, { fillStyle: "white", strokeStyle: "#14161acc", lineWidth: 3 }).strokeText(text, x, y);
  context.fillText(text, x, y);
}

/** The structures and gateways of the dimension that is shown. */
export function markedNames(result: Result): string[] {
  return [...idsOf(result, "structures"), ...Object.keys(gatewaysOf(result))];
}

/** Steps of the golden angle keep any number of hues apart. */
export function colorOfMark(names: string[], name: string): string {
  return `hsl(${(40 + 137.5 * names.indexOf(name)) % 360} 90% 72%)`;
}

export function drawStructures(context: CanvasRenderingContext2D, camera: Camera, structures: Place[], names: string[]): void {
  const [[left, top], { zoom }] = [camera.bounds(), camera];
  const radius = Math.min(5, 1.5 + 5 * zoom);
  const named: [x: number, y: number, end: number][] = [];
  inScreenPixels(context);
  // Tiles overlap, so a structure may come twice. The order must not follow the camera, or names would flicker.
  for (const { name, at } of structures.toSorted((a, b) => a.at[0] - b.at[0] || a.at[2] - b.at[2])) {
    const [x, y] = [(at[0] + 0.5 - left) * zoom, (at[2] + 0.5 - top) * zoom];
    const diamond = new Path2D(`M${x} ${y - radius}l${radius} ${radius}l${-radius} ${radius}l${-radius} ${-radius}z`);
    Object.assign(context, { fillStyle: colorOfMark(names, name), strokeStyle: "#14161a", lineWidth: radius / 1.6 }).stroke(diamond);
    context.fill(diamond);
    if (zoom < NAMED_FROM || named.some(([, row, end]) => x < end && Math.abs(y - row) < 13)) continue;
    write(context, spoken(name), x + 9, y);
    named.push([x, y, x + 16 + context.measureText(name).width]);
  }
}

/** Each is a ring, which says where it leads once there is room. */
export function drawGateways(context: CanvasRenderingContext2D, camera: Camera, { shown, crowded }: Gateways, names: string[]): void {
  const [[left, top], { zoom, canvas }] = [camera.bounds(), camera];
  inScreenPixels(context);
  for (const { name, at, to } of shown) {
    const [x, y, ring] = [(at[0] + 0.5 - left) * zoom, (at[2] + 0.5 - top) * zoom, new Path2D()];
    ring.arc(x, y, 5, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: "#14161a", strokeStyle: "#14161a", lineWidth: 6 }).stroke(ring);
    context.fill(ring);
    Object.assign(context, { strokeStyle: colorOfMark(names, name), lineWidth: 3 }).stroke(ring);
    if (to && zoom >= NAMED_FROM) write(context, `${spoken(name)} to ${spoken(to.dimension)}, ${to.at[0]}, ${to.at[2]}`, x + 12, y);
  }
  if (crowded.length > 0) write(context, `Zoom in to see: ${crowded.map(spoken).join(", ")}`, 16, canvas.clientHeight - 48);
}

export function drawScaleBar(context: CanvasRenderingContext2D, { zoom, canvas }: Camera): void {
  const most = LONGEST_SCALE_BAR / zoom;
  const power = 10 ** Math.floor(Math.log10(most));
  const blocks = power * ([5, 2].find((step) => step * power <= most) ?? 1);
  const y = canvas.clientHeight - 16;
  inScreenPixels(context);
  outline(context, new Path2D(`M16 ${y - 5}v5h${blocks * zoom}v-5`), 1);
  write(context, `${blocks} blocks`, 23, y - 11);
}
