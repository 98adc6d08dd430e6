import { text, whole } from "./arguments.js";
import type { GameMap } from "./map.js";
import type * as wasm from "./mapwright.js";
import { Handle, loaded } from "./module.js";

/** What one player has explored of one cave. The recipe's `[fog]` says how far they see. */
export class Fog extends Handle<wasm.Fog> {
  readonly #cellCount: number;

  /** The fog over a cave: whole, or as `toJson` saved it from the same map. */
  constructor(map: GameMap, saved?: string) {
    super(
      new (loaded().Fog)(map.inner, saved === undefined ? saved : text("the saved fog", saved)),
    );
    this.#cellCount = map.cellCount;
  }

  /** The cells that a player on this cell sees now. */
  visibleFrom(cell: number): Uint32Array {
    return this.inner.visible_from(this.#existing(cell));
  }

  /** Explores all that is visible from a cell, for good. Returns the cells that were dark before. */
  reveal(cell: number): Uint32Array {
    return this.inner.reveal(this.#existing(cell));
  }

  isExplored(cell: number): boolean {
    return this.inner.is_explored(this.#existing(cell));
  }

  /** The cells that have been seen, in order. */
  explored(): Uint32Array {
    return this.inner.explored();
  }

  /** How brightly to draw a cell: 0 where it is unexplored, easing to 1 inside the soft edge. */
  light(cell: number): number {
    return this.inner.light(this.#existing(cell));
  }

  /** What was explored, for a saved game. */
  toJson(): string {
    return this.inner.to_json();
  }

  #existing(cell: number): number {
    return whole("the cell", cell, 0, this.#cellCount - 1);
  }
}
