/** Where the page runs: before the server of `mapwright studio`, or by itself on any site. */
export interface Host {
  /** Has the engine answer a call. */
  send: (name: string, body: object, signal: AbortSignal | null) => Promise<ArrayBuffer>;
  /** The open file, if any, and a stamp that changes with the files that recipes read. A server has one file, whatever is asked for. */
  readFile(name: string | null): Promise<{ file: Opened | null; stamp: string }>;
  /** Writes that file, unless it is no longer as it was seen. */
  writeFile(seen: Opened, text: string): Promise<void>;

  /** Of a server: waits until the browser may have been let in. */
  anotherToken?: () => Promise<unknown>;
  /** Of a server: writes a world into its folder, and tells where it is. */
  createWorld?: (creation: Creation, signal: AbortSignal) => Promise<string>;
  /** Of a site, in place of a folder. */
  shelf?: Shelf;
  /** Of a site: the address of the manual, which `release/site` builds beside it. */
  manual?: string;
}

/** The files that the browser keeps. */
export interface Shelf {
  paths(): Promise<string[]>;
  text(path: string): Promise<string | null>;
  put(files: [path: string, contents: Blob][]): Promise<void>;
  remove(paths: string[]): Promise<void>;
}

export interface Creation {
  job: Job;
  name: string;
  /** Without it, a save. */
  export?: { format: "anvil" | "luanti"; area: Region["area"] };
}

/** All that the page asks of Mapwright. */
export interface Engine {
  /** The same engine, whose calls fail and stop their work once the signal is aborted. */
  canceledBy(signal: AbortSignal): Engine;

  presets(): Promise<Preset[]>;
  schema(kind: string): Promise<Schema>;
  describe(source: Source): Promise<Description>;
  /** The resolved recipe, as JSON. It gives the same maps whatever becomes of the presets and the files. */
  resolve(source: Source): Promise<string>;
  map(job: Job): Promise<Made>;
  picture(job: Job, look: Look): Promise<Picture>;
  /** The names of the snapshots that generation leaves, for `Look.step`. */
  steps(job: Job): Promise<string[]>;
  /** The files of the format that the name's extension stands for. */
  export(job: Job, look: Look, name: string): Promise<File[]>;

  /** The cells of a cave that are seen from one. */
  see(job: Job, cell: number): Promise<number[]>;

  /** A world's structures, without the weight of the map's layers. */
  structures(job: Job): Promise<Place[]>;
  /** The ends of one gateway in a square. */
  gateways(job: Job, name: string, from: [x: number, z: number], side: number): Promise<Place[]>;
  /** One layer of a world's map. */
  numbers(job: Job, layer: string): Promise<Float32Array>;
  column(job: Job, at: [x: number, z: number], y?: number): Promise<Column>;
  locate(job: Job, sought: Sought, from: [x: number, z: number]): Promise<Place>;
  /** The next changes to what a flight over a world shows. There are none once all is shown. */
  fly(flight: Flight, viewer: [x: number, z: number]): Promise<Scenery>;
  /** An open place from which a column is seen to the north: over the land, or under its roof. */
  viewpoint(job: Job, at: [x: number, z: number]): Promise<{ at: Place["at"]; isRoofed: boolean }>;
}

export type Json = null | boolean | number | string | Json[] | Table;
export interface Table {
  [key: string]: Json | undefined;
}

export function isTable(value: Json | undefined): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The table under a key, or an empty one. */
export function tableAt(table: Table, key: string): Table {
  const value = table[key];
  return isTable(value) ? value : {};
}

export interface Preset {
  name: string;
  kind: string;
  description: string;
  text: string;
}

/** A recipe's text, and the `KEY=VALUE` settings that lie over it. */
export interface Source {
  name: string;
  text: string;
  sets: string[];
}

export interface Opened {
  name: string;
  /** Tells it from the file of a studio that has the same port later. */
  path: string;
  /** `null` when it is gone, or has a fault. */
  text: string | null;
  /** Why it cannot be read. */
  fault: string | null;
}

export interface Description {
  kind: string;
  /** Equal for two sources that make the same maps. */
  digest: string;
  /** With every default filled in. */
  recipe: Table;
  /** The seed that the recipe itself states. */
  seed: string | null;
  options: PlayerOption[];
  /** Whether a required option is not set, and has its default for now. */
  takesDefaults: boolean;
  /** A world's, the main one first. */
  dimensions: string[];
  stages: string[];
  views: string[];
  warnings: string[];
}

/** Something that a preset or a pack lets a player choose. */
export interface PlayerOption {
  id: string;
  key: string;
  label: string;
  description: string;
  type: "boolean" | "integer" | "number" | "choice" | "text";
  required: boolean;
  value: boolean | number | string;
  min?: number;
  max?: number;
  choices?: { id: string; label: string }[];
}

/** A part of a world. */
export interface Region {
  area: [x: number, z: number, width: number, depth: number];
  scale: number;
  blocks?: boolean;
  /** Adds a layer with this parameter. */
  parameter?: string;
}

export interface Job {
  source: Source;
  seed: string;
  dimension?: string;
  region?: Region;
}

export interface Look {
  view?: string;
  layer?: string;
  step?: number;
  pixels?: number;
  window?: [column: number, row: number, width: number, height: number];
}

/** A cell at `x, y` is drawn at `left + x * across, top + y * down`. */
export type Frame = [left: number, top: number, across: number, down: number];

export interface Picture {
  image: ImageBitmap;
  frame: Frame | null;
}

export interface Made {
  map: MapDocument;
  /** Those that suit the map. */
  formats: Format[];
  warnings: string[];
}

export interface Format {
  name: string;
  extension: string;
  description: string;
  /** Whether it holds a world's blocks. */
  blocks: boolean;
  needsDesktop: boolean;
}

export interface Entry extends Table {
  name: string;
  color?: string;
}

export interface Layer {
  legend?: Entry[];
  /** In place of a legend, the values of a rule map that have names. */
  states?: Entry[];
  cells: number[];
}

export interface Marker extends Table {
  type: string;
  cell: number;
}

export interface Link extends Table {
  type: string;
  from: number;
  to: number;
}

export interface Place {
  name: string;
  at: [x: number, y: number, z: number];
  /** Where it leads, if it is a gateway. */
  to?: { dimension: string; at: Place["at"] };
}

export type Sought = "spawn" | { biome: string } | { structure: string } | { gateway: string };

/** A biome or a terrain, with the category of each parameter that chose it. */
export interface Zone {
  name: string;
  written_at: string | null;
  because: Record<string, string>;
}

/** What a world has at the ground of one column. */
export interface Column {
  at: Place["at"];
  block: string | null;
  ground: number;
  water: number;
  biome: Zone | null;
  terrain: Zone;
  parameters: Record<string, { value: number; categories: string[] }>;
}

export interface Grid {
  shape: "square" | "hex" | "flat_hex";
  width: number;
  height: number;
  origin?: [number, number];
  scale?: number;
}

export interface Graph {
  shape: "graph";
  positions: number[][];
}

export interface ReportTable {
  name: string;
  columns: string[];
  rows: (string | number)[][];
}

export interface MapDocument {
  kind: string;
  seed: string;
  digest: string;
  recipe: Table;
  space: Grid | Graph;
  layers: Record<string, Layer>;
  markers: Marker[];
  links: Link[];
  metrics: Record<string, number>;
  promises: { name: string; held: boolean; detail?: string }[];
  tables?: ReportTable[];
}

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string | string[];
  const?: Json;
  enum?: Json[];
  description?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

export interface Location {
  file: string;
  line: number;
  column: number;
}

export type Refused = Pick<Refusal, "message" | "help" | "place">;

/** What the engine refuses, with the place in the recipe where it has one. */
export class Refusal extends Error {
  readonly help: string | null;
  readonly place: Location | null;

  constructor(message: string, help: string | null = null, place: Location | null = null) {
    super(message);
    this.help = help;
    this.place = place;
  }

  static told({ message, help, place }: Refused): Refusal {
    return new Refusal(message, help, place);
  }

  static of(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    return new Refusal(error instanceof Error ? error.message : String(error));
  }
}

/** The engine gave no answer. The same call may get one later. */
export class Interrupted extends Refusal {}

export class Canceled extends Interrupted {}

/** The engine does not know this browser as its user's. */
export class Unadmitted extends Interrupted {}

export interface Flight {
  job: Job;
  /** Tells it from every other, so that the engine knows what it has sent. */
  flight: string;
  /** The last of `steps` that has run, unless all have. */
  stage: number | undefined;
  distance: number;
}

export type Surface = "solid" | "cutout" | "plant" | "clear" | "fluid";

export interface ChunkMesh<Buffers> {
  key: string;
  origin: [x: number, z: number];
  /** The buffers are positions, normals, uvs, colors, shades and indices. */
  parts: ({ surface: Surface } & Buffers)[];
}

export interface Scenery<Buffers = { buffers: ArrayBuffer[] }> {
  /** Whether it begins from nothing. */
  isNew: boolean;
  updates: { hide: string[]; show: ChunkMesh<Buffers>[] }[];
}
