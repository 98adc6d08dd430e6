import { optionsJson, type Seed, text, whole } from "./arguments.js";
import type { Layer, OutputFile, Volume } from "./arrays.js";
import type { Fog } from "./fog.js";
import { exportFiles } from "./jobs.js";
import type * as wasm from "./mapwright.js";
import { Handle, loaded } from "./module.js";
import { type Abortable, inWorker } from "./pool.js";
import { Recipe, seedFor } from "./recipe.js";
import type { Kind, LayerInfo, Link, MapInfo, Marker, Outline, Report, Shape } from "./records.js";

/** Which part of a world to map. Other kinds take none of these. */
export interface MapOptions {
  /** One of the recipe's `dimensions`, in place of the main one. */
  dimension?: string;
  area?: [x: number, z: number, width: number, depth: number];
  /** The blocks along the side of a cell. */
  scale?: number;
  /** Whether the map holds every block of the area. */
  blocks?: boolean;
  /** Parameters, definitions and categories that each get a layer. */
  parameters?: string[];
}

export interface ExportOptions {
  /** A format's name, in place of that of the path's extension. */
  format?: string;
  /** One of the recipe's `views`. */
  view?: string;
  /** One layer alone. */
  layer?: string;
  /** The pixels across a cell. */
  pixels?: number;
  /** Only these cells of a grid. */
  window?: [column: number, row: number, width: number, height: number];
  /** Only what was explored of a cave. */
  fog?: Fog;
}

/**
 * Makes a map, and confirms that it keeps the recipe's promises. Without a seed it takes the
 * recipe's, or draws one.
 */
export function generate(recipe: Recipe, seed?: Seed, options: MapOptions = {}): GameMap {
  const chosen = seedFor(recipe, seed);
  return new GameMap(loaded().GameMap.generate(recipe.inner, chosen, optionsJson(options)));
}

/**
 * `generate` in a worker, which leaves this thread free and can be aborted. The map comes back as its
 * JSON document, which this thread reads, so its `check` also has the promise `intact`.
 */
export async function generateAsync(
  recipe: Recipe,
  seed?: Seed,
  { signal, ...options }: MapOptions & Abortable = {},
): Promise<GameMap> {
  const given = [seedFor(recipe, seed), optionsJson(options)] as const;
  return GameMap.fromJson(await inWorker(signal, "generate", recipe.source(), ...given));
}

/**
 * A generated or loaded map. Cells are numbered from 0, on a grid row by row from the top left.
 * Each method returns a new copy, so keep what a game reads often.
 */
export class GameMap extends Handle<wasm.GameMap> {
  readonly kind: Kind;
  readonly seed: string;
  /** In `hex`, odd rows lie half a cell to the right. In `flat_hex`, odd columns lie half a cell lower. */
  readonly shape: Shape;
  readonly cellCount: number;
  /** A grid's columns; 0 for a graph. */
  readonly width: number;
  /** A grid's rows; 0 for a graph. */
  readonly height: number;
  /** Whether its east edge meets the west, and its south edge the north. */
  readonly wrap: readonly [boolean, boolean];
  /** In a world, the name of its dimension. */
  readonly dimension: string | null;
  /** In a world, where the first cell lies. */
  readonly origin: readonly [x: number, z: number] | null;
  /** In a world, the blocks along the side of a cell. */
  readonly scale: number | null;
  readonly layerNames: readonly string[];
  /** The formats that `export` can write it in. */
  readonly formats: readonly string[];
  /** What its generator found odd about it, though no promise is broken. */
  readonly warnings: readonly string[];
  readonly #volume: MapInfo["volume"];

  /** @internal */
  constructor(inner: wasm.GameMap) {
    super(inner);
    const info = JSON.parse(inner.info()) as MapInfo;
    this.kind = info.kind;
    this.seed = info.seed;
    this.shape = info.shape;
    this.cellCount = info.cells;
    [this.width, this.height] = info.size ?? [0, 0];
    this.wrap = info.wrap;
    this.dimension = info.dimension;
    this.origin = info.origin;
    this.scale = info.scale;
    this.layerNames = info.layers;
    this.formats = info.formats;
    this.warnings = info.warnings;
    this.#volume = info.volume;
  }

  /** Reads a map document. */
  static fromJson(document: string): GameMap {
    return new GameMap(loaded().GameMap.from_json(text("the document", document)));
  }

  /** The map document. */
  toJson(): string {
    return this.inner.to_json();
  }

  /** The fingerprint of its content. Two machines that agree on it have the same map. */
  digest(): string {
    return this.inner.digest();
  }

  /** The recipe that it was made from. */
  recipe(): Recipe {
    return new Recipe(this.inner.recipe());
  }

  /** The report that came with it. */
  report(): Report {
    return JSON.parse(this.inner.report()) as Report;
  }

  /** Measures it afresh against the recipe that it carries. */
  check(): Report {
    return JSON.parse(this.inner.check()) as Report;
  }

  /** `check` in a worker. The map crosses as its document, so the report also has `intact`. */
  async checkAsync({ signal }: Abortable = {}): Promise<Report> {
    return JSON.parse(await inWorker(signal, "check", this.toJson())) as Report;
  }

  layer(name: string): Layer {
    const { whole: isWhole, ...info } = JSON.parse(
      this.inner.layer_info(text("the name", name)),
    ) as LayerInfo;
    const values = this.inner.layer_values(name);
    return { ...info, values: isWhole ? new Int32Array(values) : values };
  }

  /** The things that sit on cells: all, or those of one type. */
  markers(type?: string): Marker[] {
    return ofType(JSON.parse(this.inner.markers()) as Marker[], type);
  }

  /** The things that join two cells: all, or those of one type. */
  links(type?: string): Link[] {
    return ofType(JSON.parse(this.inner.links()) as Link[], type);
  }

  /** The x, y and z of each cell's middle. On a grid, neighbors are 1 apart. */
  positions(): Float64Array {
    return this.inner.positions();
  }

  /** A grid's cell in a column and a row, continued across a wrap; null outside the map. */
  cell(column: number, row: number): number | null {
    return this.inner.cell(whole("the column", column), whole("the row", row)) ?? null;
  }

  /** The cells that touch one. */
  neighbours(cell: number): Uint32Array {
    return this.inner.neighbours(whole("the cell", cell, 0, this.cellCount - 1));
  }

  /** A world's blocks, if they were asked for. */
  volume(): Volume | null {
    return this.#volume && { ...structuredClone(this.#volume), blocks: this.inner.blocks() };
  }

  /**
   * The borders on a map of hexagons, of a layer such as `homeland` or of the game's own territory:
   * a number for each cell, and a negative one for nobody.
   */
  outlines(owners: string | ArrayLike<number>): Outline[] {
    const numbers = typeof owners === "string" ? this.layer(owners).values : owners;
    const checked = Int32Array.from(numbers, (owner) => whole("an owner", owner));
    return JSON.parse(this.inner.outlines(checked)) as Outline[];
  }

  /** The file for `path`, in memory, followed by any that its format needs beside it. */
  export(path: string, { fog, ...options }: ExportOptions = {}): [OutputFile, ...OutputFile[]] {
    return exportFiles(this.inner, text("the path", path), optionsJson(options), fog?.inner);
  }

  /** `export` in a worker. */
  async exportAsync(
    path: string,
    { signal, fog, ...options }: ExportOptions & Abortable = {},
  ): Promise<[OutputFile, ...OutputFile[]]> {
    const given = [text("the path", path), optionsJson(options), fog?.toJson()] as const;
    return inWorker(signal, "export", this.toJson(), ...given);
  }
}

function ofType<Thing extends { type: string }>(
  things: Thing[],
  type: string | undefined,
): Thing[] {
  return type === undefined ? things : things.filter((thing) => thing.type === type);
}
