import { whole } from "./arguments.js";
import type { StreamUpdate } from "./arrays.js";
import type { WorldSource } from "./jobs.js";
import { inThread, startThread } from "./pool.js";

/** The worker rests while so many updates wait. */
const MOST_WAITING = 32;
const FARTHEST = 2_000_000_000;

/** The settings of a stream. */
export interface Streaming {
  /** Chunks are whole within this many chunks of a viewer: 8. */
  radius?: number;
  /** Coarse chunks reach this many blocks from a viewer: 4,096. */
  distance?: number;
  /** The most memory for all that is shown: 1,024. */
  megabytes?: number;
  /** Without meshes a view has only its blocks or its cells. */
  meshes?: boolean;
  collisions?: boolean;
}

/**
 * Makes the chunks that some viewers need, nearest first, in a worker of its own. A `for await`
 * loop over it waits for each update, and ends once all is shown.
 */
export class Stream {
  readonly #thread = startThread();
  readonly #updates: StreamUpdate[] = [];
  #viewers = new Int32Array();
  /** The viewers for whom all has been made. */
  #served = this.#viewers;
  #asking: Promise<void> | undefined;
  #failure: Error | undefined;
  #onFree = (): void => {};

  /** @internal */
  constructor(source: WorldSource, options: string) {
    this.#follow(inThread(this.#thread, "startStream", source, options));
  }

  /** Whether all that the viewers need has been handed over. */
  get isSettled(): boolean {
    return this.#served === this.#viewers && this.#updates.length === 0;
  }

  /** Says where the viewers are, each as an x and a z in whole blocks. */
  setViewers(viewers: [x: number, z: number][]): void {
    const inside = (along: number) => whole("a viewer's place", along, -FARTHEST, FARTHEST);
    const places = Int32Array.from(viewers.flatMap(([x, z]) => [inside(x), inside(z)]));
    if (places.join() !== this.#viewers.join()) this.#viewers = places;
    this.#ask();
  }

  /** The next update, if one is ready. It does not wait. */
  poll(): StreamUpdate | undefined {
    if (this.#failure) throw this.#failure;
    const update = this.#updates.shift();
    this.#ask();
    return update;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<StreamUpdate> {
    while (!this.isSettled) {
      const update = this.poll();
      if (update) yield update;
      else await this.#asking;
    }
  }

  /** Ends its worker. */
  free(): void {
    this.#failure = new Error("this Stream has been freed");
    this.#thread.end();
    this.#onFree();
  }

  [Symbol.dispose](): void {
    this.free();
  }

  #ask(): void {
    const viewers = this.#viewers;
    const rests = viewers === this.#served || this.#updates.length >= MOST_WAITING;
    if (rests || this.#asking || this.#failure) return;
    this.#follow(
      inThread(this.#thread, "nextUpdate", viewers).then((update) => {
        if (update) this.#updates.push(update);
        else this.#served = viewers;
      }),
    );
  }

  #follow(work: Promise<void>): void {
    this.#asking = new Promise<void>((resolve, reject) => {
      this.#onFree = resolve;
      work.then(resolve, reject);
    })
      .catch((error: Error) => void (this.#failure ??= error))
      .then(() => {
        this.#asking = undefined;
        this.#ask();
      });
  }
}
