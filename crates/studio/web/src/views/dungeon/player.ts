/** One walk through a dungeon: where the player stands, and what they have picked up and opened. */
import type { Point } from "../../engine/cells";
import type { Grid, Link, MapDocument, Marker } from "../../engine/types";

const DOORS = ["gate", "door", "secret_door"];

export function textOf(thing: Marker | Link, field: string): string {
  const value = thing[field];
  return typeof value === "string" ? value : "";
}

export class Player {
  /** The top left cell of those that they cover. */
  cell: number;
  steps = 0;
  /** What the last step did, or why it was not taken. */
  news = "";
  readonly wide: number;
  readonly pack: Marker[] = [];
  /** The keys that no longer lie there, and the doors that are open. */
  readonly gone = new Set<Marker>();

  constructor(
    readonly map: MapDocument,
    readonly grid: Grid,
  ) {
    this.wide = Number(map.recipe.walker_width ?? 1);
    const start = map.markers.find(({ type }) => type === "start");
    const offsets = this.square(0, this.wide, this.wide);
    this.cell = offsets.map((offset) => (start?.cell ?? 0) - offset).find((cell) => this.fits(cell)) ?? 0;
    if (start) this.gone.add(start);
  }

  position(cell: number = this.cell): Point {
    return [cell % this.grid.width, Math.floor(cell / this.grid.width)];
  }

  cellsOf({ cell, bounds }: Marker): number[] {
    const [x = 0, y = 0, width = 1, height = 1] = Array.isArray(bounds) ? bounds.map(Number) : this.position(cell);
    return this.square(y * this.grid.width + x, width, height);
  }

  /** The border is closed, so no step leaves the map. */
  step([east, south]: Point): void {
    const next = this.cell + south * this.grid.width + east;
    const passageAt = (cell: number) => this.map.links.find((link) => link.type === "passage" && link.from === cell);
    const ledge = passageAt(this.cell);
    this.news = "";
    if (ledge?.style === "ledge" && ledge.to === next + (next - this.cell) * this.wide) return this.arrive(ledge.to, "Dropped down a ledge");
    if (!this.fits(next) || !this.markersAt(next).filter(({ type }) => DOORS.includes(type)).every((door) => this.open(door))) return;
    const passage = passageAt(next);
    if (!passage || passage.style === "ledge") return this.arrive(next, this.news);
    this.arrive(passage.to, passage.style === "pit" ? "Fell through a pit" : "Took the stairs");
  }

  private square(first: number, width: number, height: number): number[] {
    return Array.from({ length: width * height }, (_, index) => first + Math.floor(index / width) * this.grid.width + (index % width));
  }

  private fits(cell: number): boolean {
    return this.square(cell, this.wide, this.wide).every((it) => this.map.layers.walkable?.cells[it] === 1);
  }

  private markersAt(cell: number): Marker[] {
    const covered = this.square(cell, this.wide, this.wide);
    return this.map.markers.filter((it) => it.type !== "room" && !this.gone.has(it) && this.cellsOf(it).some((cell) => covered.includes(cell)));
  }

  private open(door: Marker): boolean {
    if (door.type === "gate") {
      const needs = textOf(door, "needs");
      const key = this.pack.find(({ name }) => name === needs);
      this.news = key ? `Opened a gate with ${needs}` : `This gate needs ${needs}`;
      if (!key) return false;
      if (key.spent) this.pack.splice(this.pack.indexOf(key), 1);
    }
    if (door.type === "secret_door") this.news = "Found a secret door";
    this.gone.add(door);
    return true;
  }

  private arrive(cell: number, news: string): void {
    Object.assign(this, { cell, news, steps: this.steps + 1 });
    for (const marker of this.markersAt(cell)) {
      if (marker.type === "exit") this.news = `Reached the exit in ${this.steps} steps`;
      if (marker.type !== "key") continue;
      this.news = `Picked up ${textOf(marker, "name")}`;
      this.pack.push(marker);
      this.gone.add(marker);
    }
  }
}
