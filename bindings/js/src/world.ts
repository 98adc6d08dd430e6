import { optionsJson, refuseSignal, type Seed, text, whole } from "./arguments.js";
import type { Chunk, ChunkView } from "./arrays.js";
import type { Locate, Query, WorldSource } from "./jobs.js";
import { GameMap, type MapOptions } from "./map.js";
import type * as wasm from "./mapwright.js";
import { Handle, loaded } from "./module.js";
import { plainChunk, plainView } from "./plain.js";
import { type Abortable, inWorker } from "./pool.js";
import { type Recipe, seedFor } from "./recipe.js";
import type { Description, Entry, Located, WorldInfo } from "./records.js";
import { Stream, type Streaming } from "./stream.js";

/** Where to look for the nearest of something. */
export interface LocateOptions {
  /** By default the origin. */
  near?: [x: number, z: number];
  /** In blocks: 16,384 by default, and at most 65,536. */
  radius?: number;
}

export interface WorldOptions {
  /** One of the recipe's `dimensions`, in place of the main one. */
  dimension?: string;
  /** For up to how many chunks it keeps half-made work: 768 by default. It never changes a block. */
  cache?: number;
}

/** An endless world. A chunk is the same whatever was asked for before. */
export class World extends Handle<wasm.World> {
  readonly seed: string;
  readonly dimension: string;
  /** The tags that tell a game what weather this dimension has. */
  readonly weather: readonly string[];
  /** The lowest y. */
  readonly bottom: number;
  /** The highest y. */
  readonly top: number;
  /** The blocks along x and along z after which it repeats, or 0 where it does not. */
  readonly wrap: WorldInfo["wrap"];
  /** Every block in every state. The order changes with the recipe, so save a block by its name. */
  readonly blocks: readonly Entry[];
  readonly biomes: readonly Entry[];
  readonly terrains: readonly Entry[];
  readonly #source: WorldSource;

  /** The world of a recipe of that kind. Without a seed it takes the recipe's, or draws one. */
  constructor(recipe: Recipe, seed?: Seed, options: WorldOptions = {}) {
    const chosen = seedFor(recipe, seed);
    const source = { recipe: recipe.source(), seed: chosen, options: optionsJson(options) };
    super(new (loaded().World)(recipe.inner, chosen, source.options));
    this.#source = source;
    const info = JSON.parse(this.inner.info()) as WorldInfo;
    this.seed = info.seed;
    this.dimension = info.dimension;
    this.weather = info.weather;
    this.bottom = info.bottom;
    this.top = info.top;
    this.wrap = info.wrap;
    this.blocks = info.blocks;
    this.biomes = info.biomes;
    this.terrains = info.terrains;
  }

  /** The chunk whose first column is at `x * 16`, `z * 16`. */
  chunk(x: number, z: number): Chunk {
    return plainChunk(this.inner.chunk(whole("x", x), whole("z", z)), x, z);
  }

  /** That chunk with its light and its mesh; or at a scale of 2 to 64, a coarse chunk. */
  view(x: number, z: number, scale = 1): ChunkView {
    return plainView(this.inner.view(whole("x", x), whole("z", z), whole("the scale", scale, 0)));
  }

  /** A stream of its chunks. It makes none until it has viewers. */
  stream(settings: Streaming = {}): Stream {
    const options = optionsJson(settings);
    // A wrong setting is refused here, and not later in the worker.
    this.inner.stream(options).free();
    return new Stream(this.#source, options);
  }

  /** Where the block at a place of the world lies in the `blocks` and `biomes` of its chunk. */
  index(x: number, y: number, z: number): number {
    const level = whole("y", y, this.bottom, this.top) - this.bottom;
    return level * 256 + (whole("z", z) & 15) * 16 + (whole("x", x) & 15);
  }

  /** The map of an area. Unlike `generate` it reuses what this world has worked out already. */
  map(options: MapOptions = {}): GameMap {
    return new GameMap(this.inner.map(optionsJson(options)));
  }

  /** A safe place for a player's feet. */
  spawn(): Located {
    return JSON.parse(this.inner.spawn()) as Located;
  }

  /** The nearest block of a biome. Far away, the search may pass over a small patch. */
  locateBiome(name: string, search: LocateOptions = {}): Located | null {
    return JSON.parse(this.inner.locate_biome(...query(name, search))) as Located | null;
  }

  /** The nearest structure of one kind. */
  locateStructure(name: string, search: LocateOptions = {}): Located | null {
    return JSON.parse(this.inner.locate_structure(...query(name, search))) as Located | null;
  }

  /** This dimension's nearest end of one gateway, with the place that it leads `to`. */
  locateGateway(name: string, search: LocateOptions = {}): Located | null {
    return JSON.parse(this.inner.locate_gateway(...query(name, search))) as Located | null;
  }

  /** The block and the parameters at a place, and the rules that chose its biome and terrain. */
  describe(x: number, y: number, z: number): Description {
    return JSON.parse(
      this.inner.describe(whole("x", x), whole("y", y), whole("z", z)),
    ) as Description;
  }

  /** `map` in a worker, which makes the world anew. */
  async mapAsync({ signal, ...options }: MapOptions & Abortable = {}): Promise<GameMap> {
    return GameMap.fromJson(await inWorker(signal, "map", this.#source, optionsJson(options)));
  }

  /** `spawn` in a worker. */
  async spawnAsync({ signal }: Abortable = {}): Promise<Located> {
    return JSON.parse(await inWorker(signal, "spawn", this.#source)) as Located;
  }

  /** `locateBiome` in a worker. */
  locateBiomeAsync(name: string, search?: LocateOptions & Abortable): Promise<Located | null> {
    return this.#locateAsync("locate_biome", name, search);
  }

  /** `locateStructure` in a worker. */
  locateStructureAsync(name: string, search?: LocateOptions & Abortable): Promise<Located | null> {
    return this.#locateAsync("locate_structure", name, search);
  }

  /** `locateGateway` in a worker. */
  locateGatewayAsync(name: string, search?: LocateOptions & Abortable): Promise<Located | null> {
    return this.#locateAsync("locate_gateway", name, search);
  }

  async #locateAsync(
    method: Locate,
    name: string,
    { signal, ...search }: LocateOptions & Abortable = {},
  ): Promise<Located | null> {
    const found = await inWorker(signal, "locate", this.#source, method, query(name, search));
    return JSON.parse(found) as Located | null;
  }
}

function query(name: string, search: LocateOptions): Query {
  refuseSignal(search);
  const { near: [x, z] = [0, 0], radius = 16_384 } = search;
  return [text("the name", name), whole("x", x), whole("z", z), whole("the radius", radius, 0)];
}
