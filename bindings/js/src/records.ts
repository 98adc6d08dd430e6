// Generated from the records in crates/binding. Do not edit; run:
// INSTA_UPDATE=always cargo test --workspace --lib declarations

/** The x, y and z of a block. */
export type Position = [x: number, y: number, z: number];

/** Whatever else a thing has. The manual of each kind of map lists it. */
export interface Fields {
  /** The table that the recipe gives the thing. */
  data?: Record<string, unknown>;
  [field: string]: unknown;
}

/** A biome or a terrain, and the rule that chose it. */
export interface ChosenZone {
  /** Its id. */
  name: string;
  /** The rule's key, such as `biomes.desert.when[1]`, unless the recipe has no rules. */
  rule: string | null;
  /** The file and the line of the rule, as `FILE:LINE`. */
  written_at: string | null;
  /** For each parameter that the rule tests, the category that passed. */
  because: Record<string, string>;
}

/** Which chunk is meant. Its first column is at 16 times `scale` times `x` and `z`. */
export interface ChunkId {
  /** The blocks along the side of a cell: 1 for a whole chunk, and 2 to 64 for a coarse one. */
  scale: number;
  /** Its place from west to east, among the chunks of that scale. */
  x: number;
  /** The same from north to south. */
  z: number;
}

/** Something at one block of a world. */
export interface ChunkMarker extends Fields {
  /** What it is, such as `structure`. */
  type: string;
  /** The world's x, y and z. */
  at: Position;
}

/** One cell of a coarse chunk: the column in its middle. */
export interface CoarseCell {
  /** The y of its top terrain block. */
  ground: number;
  /** The y of the top water block above that, or the ground's where it is dry. */
  water: number;
  /** The y of what is seen from above: a crown, the water or the ground. */
  height: number;
  /** That block, as an index of the world's blocks. */
  top: number;
  /** The biome at the ground, as an index of the world's biomes. */
  biome: number;
}

/** A parameter at one block. */
export interface ParameterValue {
  /** Its value. */
  value: number;
  /** Every category that holds the value. */
  categories: string[];
}

/** One block of a world, and why it has its biome and terrain. */
export interface Description {
  /** Its x, y and z. */
  at: Position;
  /** The block's name, unless it lies above or below the world. */
  block: string | null;
  /** The y of its column's top terrain block. */
  ground: number;
  /** The y of the top water block above that, or the ground's where it is dry. */
  water: number;
  /** Its biome, unless it lies above or below the world. */
  biome: ChosenZone | null;
  /** Its column's terrain. */
  terrain: ChosenZone;
  /** Every parameter, by name. */
  parameters: Record<string, ParameterValue>;
}

/** Where a gateway leads. */
export interface Destination {
  /** The dimension's name. */
  dimension: string;
  /** The x, y and z of a traveler's feet there. */
  at: Position;
}

/** One line of a legend. */
export interface Entry extends Fields {
  /** The id that the recipe gives the thing. */
  name: string;
  /** As `#rrggbb`. */
  color?: string;
}

/** What sort of thing went wrong. */
export type ErrorKind =
  /** A recipe, a map or an argument is wrong, or cannot be read. */
  | "input"
  /** The recipe is well formed, but one of its promises cannot be kept. */
  | "unkept"
  /** A file cannot be written. */
  | "output"
  /** The job was canceled. */
  | "canceled"
  /** A fault in Mapwright itself. */
  | "internal";

/** A place in a file. */
export interface Location {
  /** The file's path, or `--set`. */
  file: string;
  /** The line, from 1. */
  line: number;
  /** The column in characters, from 1. */
  column: number;
}

/** Why something could not be done. */
export interface ErrorInfo {
  /** What sort of thing went wrong. */
  kind: ErrorKind;
  /** All of it, as the command line shows it. */
  text: string;
  /** What is wrong, without the place or the advice. */
  message: string;
  /** What to do about it. */
  help: string | null;
  /** Where the fault is written. */
  location: Location | null;
  /** The name of the promise that cannot be kept. */
  promise: string | null;
}

/** A chunk that a save could not give. */
export interface FailedChunk {
  /** Which it is. */
  id: ChunkId;
  /** Why. */
  error: ErrorInfo;
}

/** The name of a generator. */
export type Kind =
  | "cave"
  | "dungeon"
  | "hex"
  | "route"
  | "rules"
  | "world";

/** What is known of a layer, with other fields such as a rule map's `states`. */
export interface LayerInfo extends Fields {
  /** What its numbers index; empty for a layer of plain numbers. */
  legend: Entry[];
  /** Whether all its numbers are whole. */
  whole: boolean;
}

/** Something that leads from one cell to another, or lies between them. */
export interface Link extends Fields {
  /** What it is, such as `river`. */
  type: string;
  /** The first cell. */
  from: number;
  /** The second cell. */
  to: number;
}

/** Something that was found in a world. */
export interface Located {
  /** What it is. */
  name: string;
  /** Its x, y and z. */
  at: Position;
  /** The blocks over the ground from where the search began. */
  distance: number;
  /** The other end, if it is a gateway. */
  to?: Destination;
}

/** How a map's cells lie. */
export type Shape =
  /** Rows of squares. */
  | "square"
  /** Rows of hexagons with pointy tops; odd rows lie half a cell to the right. */
  | "hex"
  /** Columns of hexagons with flat tops; odd columns lie half a cell lower. */
  | "flat_hex"
  /** Free positions, each with a list of neighbors. */
  | "graph";

/** A box of a world's blocks. */
export interface VolumeInfo {
  /** The x, y and z of its lowest corner. */
  origin: Position;
  /** Blocks along x, y and z. */
  size: [number, number, number];
  /** What its blocks index. */
  legend: Entry[];
}

/** What is known of a map without reading its cells. */
export interface MapInfo {
  /** The generator that made it. */
  kind: Kind;
  /** The seed that it was made from. */
  seed: string;
  /** How its cells lie. */
  shape: Shape;
  /** How many cells it has. */
  cells: number;
  /** A grid's width and height. */
  size: [number, number] | null;
  /** Whether its east edge meets the west, and its south edge the north. */
  wrap: [boolean, boolean];
  /** In a world, the name of its dimension. */
  dimension: string | null;
  /** In a world, the x and z of the first cell. */
  origin: [number, number] | null;
  /** In a world, the blocks along one side of a cell. */
  scale: number | null;
  /** The names of its layers. */
  layers: string[];
  /** The formats that it can be exported in. */
  formats: string[];
  /** What its generator found odd about it, though no promise is broken. */
  warnings: string[];
  /** Where a world's blocks lie, if they were asked for. */
  volume: VolumeInfo | null;
}

/** Something that sits on a cell. */
export interface Marker extends Fields {
  /** What it is, such as `start`. */
  type: string;
  /** Where it is. */
  cell: number;
}

/** One entry of a choice. */
export interface OptionChoice {
  /** The option's value when it is chosen. */
  id: string;
  /** Its name for players. */
  label: string;
}

/** One closed border of one owner, who lies on its right as the map is drawn. */
export interface Outline {
  /** The number that the cells inside have. */
  owner: number;
  /** The x and y of each corner, in the units of the cells' positions. */
  points: [number, number][];
}

/** Something that a recipe lets a player choose: one row of a form. */
export type PlayerOption = {
  /** Its name in recipes. */
  id: string;
  /** The key that sets it, in a recipe and in an override. */
  key: string;
  /** Its name for players. */
  label: string;
  /** What it does. This may be empty. */
  description: string;
  /** Whether it must be set. Its default is then only what a form shows first. */
  required: boolean;
} & (
  | { type: "boolean"; default: boolean; value: boolean }
  | { type: "integer"; default: number; value: number; min: number; max: number }
  | { type: "number"; default: number; value: number; min: number; max: number }
  | { type: "choice"; default: string; value: string; choices: OptionChoice[] }
  | { type: "text"; default: string; value: string }
);

/** A built-in recipe. */
export interface Preset {
  /** The name that loads it. */
  name: string;
  /** The generator that it is for. */
  kind: Kind;
  /** What it makes, in one line. */
  description: string;
  /** The recipe as TOML, with its comments. */
  text: string;
}

/** One thing that must be true of a map. */
export interface MapPromise {
  /** Its name, such as `fair_starts`. */
  name: string;
  /** Whether it is true of this map. */
  held: boolean;
  /** What was measured, or what is wrong and where. */
  detail?: string;
}

/** What is known of a recipe. */
export interface RecipeInfo {
  /** The generator that it is for. */
  kind: Kind;
  /** The seed that it states, if any. */
  seed: string | null;
  /** The stages that its `[seeds]` may name. */
  stages: string[];
  /** The views in which its maps can be drawn, the usual one first. */
  views: string[];
  /** What the user should know, though it stops nothing. */
  warnings: string[];
  /** The names of a world's dimensions, the main one first. */
  dimensions: string[];
  /** What it lets a player choose, as the rows of a form. */
  player_options: PlayerOption[];
}

/** Rows of figures. */
export interface ReportTable {
  /** Its name, such as `players`. */
  name: string;
  /** The name of each column. */
  columns: string[];
  /** Numbers or texts, one for each column. */
  rows: unknown[][];
}

/** A map's metrics, and whether it keeps each promise. */
export interface Report {
  /** Whether every promise holds. */
  passed: boolean;
  /** In the order in which they were checked. */
  promises: MapPromise[];
  /** Figures by name. */
  metrics: Record<string, number>;
  /** Figures that come in rows, such as one for each player. */
  tables?: ReportTable[];
}

/** One node of a route map. */
export interface RouteNode {
  /** Its cell in the map. */
  id: number;
  /** Its row; the start lies in row 0. */
  row: number;
  /** Its column, from 0. */
  column: number;
  /** Where to draw it, in columns and rows from the top left. */
  position: [number, number];
  /** What it is, such as a shop. */
  type: Entry;
  /** Its encounter, if its type has a table. */
  encounter: Entry | null;
  /** Its act, if the recipe has acts. */
  act: Entry | null;
  /** A seed that no other node of the map has, for whatever the game rolls there. */
  seed: number;
  /** The ids of the nodes that it leads to, from the left. */
  next: number[];
  /** How many routes lead from it to the final node, unless they are 2^128 or more. */
  routes: bigint | null;
}

/** A route map's nodes and the ways between them. */
export interface RoutesInfo {
  /** The id of the node where every route begins. */
  start: number;
  /** The id of the node where every route ends. */
  final: number;
  /** Every node, by its id. */
  nodes: RouteNode[];
}

/** What an update of a stream holds beside its views. */
export interface UpdateInfo {
  /** The chunks to take away. */
  hide: ChunkId[];
  /** How many views it has. */
  views: number;
  /** The chunks that are left out. */
  failed: FailedChunk[];
}

/** What is known of the view of a chunk. */
export interface ViewInfo {
  /** Which chunk it shows. */
  id: ChunkId;
  /** The surfaces of its mesh that have triangles. */
  surfaces: string[];
}

/** What is known of one dimension of a world. */
export interface WorldInfo {
  /** The seed that it is made from. */
  seed: string;
  /** The dimension's name. */
  dimension: string;
  /** The tags that tell a game what weather the dimension has. */
  weather: string[];
  /** The lowest y. */
  bottom: number;
  /** The highest y. */
  top: number;
  /** The blocks along x and along z after which it repeats, or 0 where it does not. */
  wrap: [number, number];
  /** What a chunk's blocks index. The order changes with the recipe, so store a block's name. */
  blocks: Entry[];
  /** What a chunk's biomes index. */
  biomes: Entry[];
  /** What a chunk's terrains index. */
  terrains: Entry[];
}
