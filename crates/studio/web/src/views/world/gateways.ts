/** The gateways on the screen. Each takes chunks of two dimensions to find, so they load apart from the picture. */
import { batch } from "@preact/signals";
import type { Point } from "../../engine/cells";
import type { Engine, Job, Place } from "../../engine/types";
import { arrival, position, travel, unmarked } from "../../state/focus";
import { described } from "../../state/result";
import { dimension } from "../../state/work";
import type { Camera } from "../camera";
import { Tiles, squaresIn } from "../tiles";

/** Gateways are marked while their spacing is at least so many screen pixels. */
const SPARSE_FROM = 90;
/** Blocks across the screen, at most, after going to a place. */
export const CLOSE_SPAN = 800;
const SQUARES_KEPT = 4000;
/** Screen pixels from a mark within which a click is on it. */
const REACH = 9;

export class Gateways {
  /** Those that were last drawn. */
  shown: Place[] = [];
  /** The kinds that are too many to mark. */
  crowded: string[] = [];
  private readonly squares: Tiles<Place[]>;

  /** `spacings` has each gateway of the dimension. */
  constructor(
    private readonly camera: Camera,
    private readonly job: Job,
    private readonly spacings: Record<string, number>,
  ) {
    this.squares = new Tiles(SQUARES_KEPT, () => camera.redraw());
  }

  close(): void {
    this.squares.close();
  }

  /** Finds those that are on the screen, and loads more if it may. */
  update(mayLoad: boolean): void {
    const marked = Object.entries(this.spacings).filter(([name]) => !unmarked.peek().includes(name));
    this.crowded = marked.filter(([, side]) => side * this.camera.zoom < SPARSE_FROM).map(([name]) => name);
    const wanted = marked.filter(([name]) => !this.crowded.includes(name)).flatMap(([name, side]) =>
      squaresIn(this.camera.bounds(), side).map(([column, row]): [string, (engine: Engine) => Promise<Place[]>] => [
        `${name} ${column} ${row}`,
        (engine) => engine.gateways(this.job, name, [column * side, row * side], side),
      ]),
    );
    this.squares.want(mayLoad ? wanted : []);
    this.shown = wanted.flatMap(([key]) => this.squares.get(key) ?? []);
  }

  at([x, z]: Point): Place | undefined {
    return this.shown.find(({ at }) => Math.hypot(at[0] + 0.5 - x, at[2] + 0.5 - z) <= REACH / this.camera.zoom);
  }
}

export function goThrough({ dimension: other, at }: NonNullable<Place["to"]>): void {
  batch(() => {
    dimension.value = other === described.value?.dimensions[0] ? null : other;
    travel([at[0], at[2], Math.min(CLOSE_SPAN, position.value?.[2] ?? CLOSE_SPAN)]);
    arrival.value = { dimension: other, at };
  });
}
