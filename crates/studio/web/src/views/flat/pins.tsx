/** Pinning the parts of a collapsed map that the designer likes. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Point, centre } from "../../engine/cells";
import type { Grid, MapDocument } from "../../engine/types";
import { pin, pinsOf, rowsOf } from "../../state/example";
import { inspected } from "../../state/focus";
import { randomSeed, seed, set } from "../../state/work";

/** `at` gives the pixel of a place on the map. */
export function pinnedBoxes(map: MapDocument, at: (place: Point) => Point): Path2D {
  const [path, { space }] = [new Path2D(), map];
  if (space.shape === "graph") return path;
  for (const { at: [left, top], drawing } of pinsOf(map)) {
    const rows = rowsOf(drawing);
    const [first, last] = [top * space.width + left, (top + rows.length - 1) * space.width + left + (rows[0]?.length ?? 1) - 1];
    const corner = (cell: number, outward: number) => at([centre(space, cell)[0] + outward, centre(space, cell)[1] + outward]);
    const [[x, y], [u, v]] = [corner(first, -0.5), corner(last, 0.5)];
    path.rect(x, y, u - x, v - y);
  }
  return path;
}

export function PinTools({ map, grid }: { map: MapDocument; grid: Grid }): JSX.Element {
  /** The corners that were clicked so far; `null` unless a pin is being made. */
  const [corners, setCorners] = useState<number[] | null>(null);
  useLayoutEffect(() => {
    const cell = inspected.value;
    if (!corners || typeof cell !== "number") return;
    if (corners.length > 0) pin(map, grid, [...corners, cell]);
    setCorners(corners.length > 0 ? null : [cell]);
  }, [inspected.value]);
  const begin = () => {
    inspected.value = null;
    setCorners(corners ? null : []);
  };
  const count = pinsOf(map).length;
  return (
    <div role="group" aria-label="Pins" class="strip">
      <button aria-pressed={corners !== null} onClick={begin}>Pin a Part</button>
      <button disabled={count === 0} onClick={() => (seed.value = randomSeed())}>Reroll the Rest</button>
      <button disabled={count === 0} onClick={() => set("collapse.paint", "[]")}>Unpin All</button>
      <output>{corners ? `Click ${corners.length > 0 ? "the opposite" : "one"} corner of it` : `${count} pinned`}</output>
    </div>
  );
}
