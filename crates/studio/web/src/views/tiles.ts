import { attempt } from "../state/status";

/** Requests at once. More would only queue in the engine, behind tiles that have left the screen. */
const AT_ONCE = 2;

/** Pieces of an endless or huge picture, loaded while they are on the screen. */
export class Tiles<T> {
  /** Least recently shown first. */
  private readonly loaded = new Map<string, T>();
  /** Also those that failed, which are not asked for again. */
  private readonly asked = new Set<string>();
  private wanted: [string, () => Promise<T>][] = [];
  private loading = 0;
  private isOpen = true;

  private readonly capacity: number;
  private readonly arrived: () => void;

  constructor(capacity: number, arrived: () => void) {
    this.capacity = capacity;
    this.arrived = arrived;
  }

  get(key: string): T | undefined {
    const tile = this.loaded.get(key);
    if (tile !== undefined && this.loaded.delete(key)) this.loaded.set(key, tile);
    return tile;
  }

  /** Replaces the list of tiles to load; the most urgent come first. */
  want(tiles: [key: string, load: () => Promise<T>][]): void {
    this.wanted = tiles.filter(([key]) => !this.asked.has(key));
    this.next();
  }

  /** Loads no more, and keeps quiet about what is under way. */
  close(): void {
    this.wanted = [];
    this.isOpen = false;
  }

  private next(): void {
    while (this.loading < AT_ONCE) {
      const [key, load] = this.wanted.shift() ?? [];
      if (key === undefined || !load) return;
      this.asked.add(key);
      this.loading += 1;
      void attempt(async () => {
        try {
          this.keep(key, await load());
        } finally {
          this.loading -= 1;
          this.next();
        }
      }, () => this.isOpen);
    }
  }

  private keep(key: string, tile: T): void {
    this.loaded.set(key, tile);
    for (const oldest of [...this.loaded.keys()].slice(0, -this.capacity)) {
      this.loaded.delete(oldest);
      this.asked.delete(oldest);
    }
    this.arrived();
  }
}

/** The column and row of each square of `side` that meets the bounds, from the middle outward. */
export function squaresIn([left, top, right, bottom]: [number, number, number, number], side: number): [number, number][] {
  const squares: [number, number][] = [];
  for (let row = Math.floor(top / side); row * side < bottom; row++) {
    for (let column = Math.floor(left / side); column * side < right; column++) squares.push([column, row]);
  }
  const away = ([column, row]: [number, number]) =>
    Math.hypot((2 * column + 1) * side - left - right, (2 * row + 1) * side - top - bottom);
  return squares.sort((a, b) => away(a) - away(b));
}
