// Records with typed arrays. They are plain data too, which `postMessage` can carry.
import type { ChunkId, ChunkMarker, CoarseCell, Entry, VolumeInfo } from "./records.js";

/** One number a cell. With a legend, the numbers index it. */
export interface Layer {
  values: Int32Array | Float64Array;
  /** Empty for a layer of plain numbers. */
  legend: Entry[];
  /** On a rule map, the states that have names. */
  states?: (Entry & { value: number })[];
}

/** A box of a world's blocks. */
export interface Volume extends VolumeInfo {
  /** Indices of the legend, with x running fastest, then z, then y. */
  blocks: Uint16Array;
}

/** A file that is ready to be written or downloaded. */
export interface OutputFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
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

/** What some faces are drawn with. */
export type Surface = "solid" | "cutout" | "plant" | "clear" | "fluid";

/** Triangles, with x to the east, y up and z to the south. */
export interface Triangles {
  /** For each corner its x and z from the chunk's first column, and the world's y. */
  positions: Float32Array;
  /** Three corners a triangle, counterclockwise as seen from the front. */
  indices: Uint32Array;
}

/** The triangles of one surface. */
export interface MeshPart extends Triangles {
  normals: Float32Array;
  /** Two numbers a corner, which repeat with each block. The v runs downward. */
  uvs: Float32Array;
  /** Red, green, blue and alpha. */
  colors: Uint8Array;
  /** Sky light, block light, how open the corner lies, and 255. */
  shades: Uint8Array;
  /** Each corner's block, as an index of the world's `blocks`. */
  blocks: Uint16Array;
  /** For each corner of a fluid, the way that it runs as east and south. */
  flows: Float32Array;
}

/** One chunk, whole or coarse, as an engine shows it. */
export interface ChunkView {
  id: ChunkId;
  parts: Partial<Record<Surface, MeshPart>>;
  /** The outside of its solid blocks. */
  collision: Triangles;
  /** The blocks and markers of a whole chunk. */
  chunk: Chunk | undefined;
  /** For each of those blocks, 16 times its sky light plus its block light. */
  light: Uint8Array | undefined;
  /** The 16 × 16 cells of a coarse chunk. */
  cells: CoarseCell[];
}

/** A change to what is shown. Made within one frame, it leaves no hole and no overlap. */
export interface StreamUpdate {
  hide: ChunkId[];
  /** Each takes the place of any with its id. */
  show: ChunkView[];
}
