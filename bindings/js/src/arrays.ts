// Records with typed arrays. They are plain data too, which `postMessage` can carry.
import type { ChunkMarker, Entry, VolumeInfo } from "./records.js";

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
