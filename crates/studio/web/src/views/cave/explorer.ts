/** One walk through a cave: where the player stands, and what they have seen. */
import type { Point } from "../../engine/cells";
import { type Entry, type Grid, type MapDocument, tableAt } from "../../engine/types";

const ROCK = "#2b2d35";

export class Explorer {
  cell: number;
  readonly explored = new Set<number>();
  /** One pixel a cell: the biome's color on the explored floor. */
  readonly chart: OffscreenCanvas;
  /** Cells over which the light fades toward the fog. */
  readonly softness: number;

  constructor(
    readonly map: MapDocument,
    readonly grid: Grid,
  ) {
    this.cell = map.markers.find((marker) => marker.type === "start")?.cell ?? 0;
    this.chart = new OffscreenCanvas(grid.width, grid.height);
    this.softness = Number(tableAt(map.recipe, "fog").softness ?? 1);
  }

  position(cell: number = this.cell): Point {
    return [cell % this.grid.width, Math.floor(cell / this.grid.width)];
  }

  biome(cell: number = this.cell): Entry | undefined {
    const layer = this.map.layers.biome;
    return layer?.legend?.[layer.cells[cell] ?? 0];
  }

  isExplored(x: number, y: number): boolean {
    return x >= 0 && x < this.grid.width && this.explored.has(y * this.grid.width + x);
  }

  /** Takes a step, unless rock or a tile is in the way. The border is closed, so no step leaves the map. */
  step([east, south]: Point): boolean {
    const next = this.cell + south * this.grid.width + east;
    const free = this.map.layers.walkable?.cells[next] === 1;
    if (free) this.cell = next;
    return free;
  }

  /** Returns the cells that were dark before. */
  reveal(cells: number[]): number[] {
    const [fresh, chart] = [cells.filter((cell) => !this.explored.has(cell)), this.chart.getContext("2d")];
    for (const cell of fresh) {
      this.explored.add(cell);
      const fillStyle = this.map.layers.open?.cells[cell] ? this.biome(cell)?.color : ROCK;
      if (chart) Object.assign(chart, { fillStyle }).fillRect(...this.position(cell), 1, 1);
    }
    return fresh;
  }
}
