/** The fog over a cave. It fades inside the explored cells, and so gives nothing away. */
import type { Point } from "../../engine/cells";
import type { Explorer } from "./explorer";

/** Samples along a cell's side. The browser smooths between them. */
const SAMPLES = 4;

/** The fog over one square of cells, with a sample more on each side for the smoothing. */
export function fogOver(explorer: Explorer, [left, top]: Point, side: number): OffscreenCanvas {
  const [count, reach] = [side * SAMPLES + 2, Math.ceil(explorer.softness) + 1];
  const dark: Point[] = [];
  for (let y = top - reach; y < top + side + reach; y++) {
    for (let x = left - reach; x < left + side + reach; x++) if (!explorer.isExplored(x, y)) dark.push([x + 0.5, y + 0.5]);
  }
  const pixels = new ImageData(count, count);
  for (let sample = 0; sample < count * count; sample++) {
    const [x, y] = [left + ((sample % count) - 0.5) / SAMPLES, top + (Math.floor(sample / count) - 0.5) / SAMPLES];
    let nearest = Infinity;
    for (const [u, v] of dark) nearest = Math.min(nearest, (x - u) ** 2 + (y - v) ** 2);
    const light = Math.min(1, Math.max(0, (Math.sqrt(nearest) - Math.SQRT1_2) / (explorer.softness || 1e-6)));
    pixels.data[4 * sample + 3] = 255 * (1 - light * light * (3 - 2 * light));
  }
  const canvas = new OffscreenCanvas(count, count);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

export function drawFog(context: CanvasRenderingContext2D, fog: OffscreenCanvas, box: [number, number, number, number]): void {
  context.drawImage(fog, 1, 1, fog.width - 2, fog.height - 2, ...box);
}
