/** The colors of numbers, from the least to the greatest, as in the engine's pictures of a layer. */
const STOPS = [0x1d1f4a, 0x275d86, 0x2f9a86, 0x9ccb5a, 0xfbf0a6];

export const RAMP = STOPS.map((stop) => `#${stop.toString(16)}`);

/** A square of numbers as a picture. Those beyond the ends take the ends' colors. */
export function paint(values: Float32Array, side: number, [least, most]: [number, number]): Promise<ImageBitmap> {
  const pixels = new ImageData(side, side);
  const last = STOPS.length - 1;
  values.forEach((value, cell) => {
    const along = Math.min(1, Math.max(0, (value - least) / (most - least || 1))) * last;
    const step = Math.min(last - 1, Math.floor(along));
    for (let channel = 0; channel < 3; channel++) {
      const level = (stop: number) => ((STOPS[stop] ?? 0) >> (16 - 8 * channel)) & 0xff;
      pixels.data[4 * cell + channel] = level(step) + (level(step + 1) - level(step)) * (along - step);
    }
    pixels.data[4 * cell + 3] = 0xff;
  });
  return createImageBitmap(pixels);
}
