// Plain data, which `postMessage` can carry. The keys are those of the map document.

export type Kind = "world" | "hex" | "rules" | "cave" | "route";
export type Position = [x: number, y: number, z: number];

/** A built-in recipe. */
export interface Preset {
  name: string;
  kind: Kind;
  description: string;
  /** The recipe as TOML, with its comments. */
  text: string;
}

/** Something that a recipe lets a player choose: one row of a form. */
export type PlayerOption = {
  id: string;
  /** The key that sets it. */
  key: string;
  label: string;
  description: string;
  /** Whether it must be set. Its default is then only what a form shows first. */
  required: boolean;
} & (
  | { type: "boolean"; default: boolean; value: boolean }
  | { type: "integer" | "number"; default: number; value: number; min: number; max: number }
  | { type: "choice"; default: string; value: string; choices: { id: string; label: string }[] }
  | { type: "text"; default: string; value: string }
);

/** Whatever else a thing has. The manual of each kind of map lists it. */
export interface Fields {
  /** The table that the recipe gives the thing. */
  data?: Record<string, unknown>;
  [field: string]: unknown;
}

/** One line of a legend. */
export interface Entry extends Fields {
  name: string;
  /** As `#rrggbb`. */
  color?: string;
}

/** One number a cell. With a legend, the numbers index it. */
export interface Layer {
  values: Int32Array | Float64Array;
  /** Empty for a layer of plain numbers. */
  legend: Entry[];
  /** On a rule map, the states that have names. */
  states?: (Entry & { value: number })[];
}

/** Something that sits on a cell. */
export interface Marker extends Fields {
  type: string;
  cell: number;
}

/** Something that leads from one cell to another, or lies between them. */
export interface Link extends Fields {
  type: string;
  from: number;
  to: number;
}

/** One closed border of one owner, who lies on its right. Its units are those of `positions`. */
export interface Outline {
  owner: number;
  points: [x: number, y: number][];
}

/** A box of a world's blocks. */
export interface Volume {
  origin: Position;
  size: Position;
  legend: Entry[];
  /** Indices of the legend, with x running fastest, then z, then y. */
  blocks: Uint16Array;
}

/** A map's metrics, and whether it keeps each promise. */
export interface Report {
  passed: boolean;
  promises: { name: string; held: boolean; detail?: string }[];
  metrics: Record<string, number>;
}

/** A file that is ready to be written or downloaded. */
export interface OutputFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** One node of a route map. */
export interface RouteNode {
  /** Its cell in the map. */
  id: number;
  row: number;
  column: number;
  /** Where to draw it, in columns and rows from the top left. */
  position: [x: number, y: number];
  type: Entry;
  encounter: Entry | null;
  act: Entry | null;
  /** A seed that no other node of the map has, for whatever the game rolls there. */
  seed: number;
  /** The nodes that it leads to, from the left. */
  next: number[];
  /** How many routes lead from it to the final node; null if they are 2^128 or more. */
  routes: bigint | null;
}

/** 16 × 16 columns of a world. In each array x runs fastest, then z, then y from the bottom up. */
export interface Chunk {
  x: number;
  z: number;
  /** For each block, an index of the world's `blocks`. */
  blocks: Uint16Array;
  /** For each block, an index of the world's `biomes`. */
  biomes: Uint16Array;
  /** For each column, an index of the world's `terrains`. */
  terrains: Uint16Array;
  /** For each column, the y of its top terrain block. */
  ground: Int32Array;
  /** For each column, the y of the top water block, or the ground's where it is dry. */
  water: Int32Array;
  /** The structures, loot and creatures whose places lie in it. */
  markers: ChunkMarker[];
}

/** Something at one block of a world. */
export interface ChunkMarker extends Fields {
  type: string;
  at: Position;
}

/** Something that was found in a world. */
export interface Located {
  name: string;
  at: Position;
  /** The blocks over the ground from where the search began. */
  distance: number;
  /** The other end, if it is a gateway. */
  to?: { dimension: string; at: Position };
}

/** A biome or a terrain, and the rule that chose it. */
export interface ChosenZone {
  name: string;
  rule: string | null;
  written_at: string | null;
  /** For each parameter that the rule tests, the category that passed. */
  because: Record<string, string>;
}

/** One block of a world, and why it has its biome and terrain. */
export interface Description {
  at: Position;
  block: string | null;
  ground: number;
  water: number;
  biome: ChosenZone | null;
  terrain: ChosenZone;
  parameters: Record<string, { value: number; categories: string[] }>;
}
