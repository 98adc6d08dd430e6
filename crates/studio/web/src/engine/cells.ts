import type { Frame, Graph, Grid } from "./types";

export type Point = [x: number, y: number];

const HEX_RADIUS = 1 / Math.sqrt(3);

/** Where a cell's middle lies, in the units of a picture's frame. */
export function centre(space: Grid | Graph, cell: number): Point {
  if (space.shape === "graph") {
    const [x = 0, y = 0] = space.positions[cell] ?? [];
    return [x, y];
  }
  const [column, row] = [cell % space.width, Math.floor(cell / space.width)];
  if (space.shape === "square") return [column + 0.5, row + 0.5];
  const [along, line] = transposed(space, [column, row]);
  return transposed(space, [along + 0.5 + (line % 2) / 2, (1.5 * line + 1) * HEX_RADIUS]);
}

/** A pair for hexagons with pointy tops, with its axes swapped if the grid's have flat ones. */
export function transposed({ shape }: Pick<Grid, "shape">, [one, other]: Point): Point {
  return shape === "flat_hex" ? [other, one] : [one, other];
}

/** The cell under a point: on a grid `null` past its edge, on a graph the nearest. */
export function cellAt(space: Grid | Graph, [x, y]: Point): number | null {
  const distance = (cell: number) => Math.hypot(centre(space, cell)[0] - x, centre(space, cell)[1] - y);
  const nearest = (cells: number[]) =>
    cells.reduce<number | null>((best, cell) => (best === null || distance(cell) < distance(best) ? cell : best), null);
  if (space.shape === "graph") return nearest([...space.positions.keys()]);

  const inside = ([column, row]: Point) => column >= 0 && column < space.width && row >= 0 && row < space.height;
  const [along, across] = transposed(space, [x, y]);
  const inLine = (line: number): Point => transposed(space, [Math.floor(along - (line % 2) / 2), line]);
  const before = Math.floor((across / HEX_RADIUS - 1) / 1.5);
  const candidates: Point[] = space.shape === "square" ? [[Math.floor(x), Math.floor(y)]] : [inLine(before), inLine(before + 1)];
  const cell = nearest(candidates.filter(inside).map(([column, row]) => row * space.width + column));
  return cell !== null && (space.shape === "square" || distance(cell) <= HEX_RADIUS) ? cell : null;
}

/** The corners of a grid's cell, about its middle. */
export function corners(shape: Grid["shape"]): Point[] {
  const [count, radius, first] = shape === "square" ? [4, Math.SQRT1_2, Math.PI / 4] : [6, HEX_RADIUS, shape === "hex" ? Math.PI / 6 : 0];
  const angles = Array.from({ length: count }, (_, corner) => first + (2 * Math.PI * corner) / count);
  return angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
}

export function toPixels([left, top, across, down]: Frame, [x, y]: Point): Point {
  return [left + x * across, top + y * down];
}
