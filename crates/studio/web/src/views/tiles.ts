import { engine } from "../engine";
import { Canceled, type Engine, Refusal } from "../engine/types";
import { attempt, keepForRetry, refusal } from "../state/status";

/** Requests at once. More would only queue in the engine, behind tiles that have left the screen. */
const AT_ONCE = 2;
/** The wait before failed tiles are tried again. It doubles while they go on failing. */
const WAIT_MILLISECONDS = { first: 1000, most: 30_000 };

/** Pieces of an endless or huge picture, loaded while they are on the screen. */
export class Tiles<T> {
  /** Least recently shown first. */
  private readonly loaded = new Map<string, T>();
  /** Also those that failed, until they are tried again. */
  private readonly asked = new Set<string>();
  private failures: { keys: string[]; told: Refusal; wait: number } | null = null;
  private wanted: [string, (engine: Engine) => Promise<T>][] = [];
  private readonly loading = new Map<string, AbortController>();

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

  /** Replaces the list of tiles to load; the most urgent come first. One that is under way and not on the list is canceled. */
  want(tiles: [key: string, load: (engine: Engine) => Promise<T>][]): void {
    for (const [key, request] of this.loading) {
      if (tiles.some(([wanted]) => wanted === key)) continue;
      request.abort();
      this.loading.delete(key);
      this.asked.delete(key);
    }
    this.wanted = tiles.filter(([key]) => !this.asked.has(key));
    this.next();
  }

  /** Loads no more, and cancels what is under way. */
  close(): void {
    this.want([]);
  }

  private next(): void {
    while (this.loading.size < AT_ONCE) {
      const [key, load] = this.wanted.shift() ?? [];
      if (key === undefined || !load) return;
      this.asked.add(key);
      const request = new AbortController();
      const isWanted = () => !request.signal.aborted;
      this.loading.set(key, request);
      void attempt(async () => {
        try {
          const tile = await load(engine.canceledBy(request.signal));
          if (isWanted()) this.keep(key, tile);
        } catch (error) {
          if (isWanted()) this.fail(key, Refusal.of(error));
        } finally {
          if (isWanted()) this.loading.delete(key);
          this.next();
        }
      });
    }
  }

  /** The first failure is told. After a Cancel, nothing is loaded until the designer asks or moves. */
  private fail(key: string, error: Refusal): void {
    if (error instanceof Canceled) {
      this.asked.delete(key);
      [this.wanted, refusal.value] = [[], error];
      return keepForRetry(this.arrived);
    }
    const failures = (this.failures ??= { keys: [], told: (refusal.value = error), wait: WAIT_MILLISECONDS.first });
    if (failures.keys.push(key) > 1) return;
    const again = () => {
      for (const key of failures.keys.splice(0)) if (!this.loaded.has(key)) this.asked.delete(key);
      this.arrived();
    };
    setTimeout(again, failures.wait);
    if (failures.wait === WAIT_MILLISECONDS.first) keepForRetry(again);
    failures.wait = Math.min(WAIT_MILLISECONDS.most, 2 * failures.wait);
  }

  private keep(key: string, tile: T): void {
    this.loaded.set(key, tile);
    if (this.failures?.keys.length === 0) {
      if (refusal.value === this.failures.told) refusal.value = null;
      this.failures = null;
    }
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
