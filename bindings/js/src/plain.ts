// Copies chunks out of WebAssembly's memory, and frees them there.
import type { Chunk, ChunkView, MeshPart, StreamUpdate, Triangles } from "./arrays.js";
import { MapwrightError } from "./error.js";
import type * as wasm from "./mapwright.js";
import type { ChunkMarker, CoarseCell, UpdateInfo, ViewInfo } from "./records.js";

/** Works on something in WebAssembly's memory, and then frees it. */
export function borrow<Held extends { free(): void }, T>(held: Held, work: (held: Held) => T): T {
  try {
    return work(held);
  } finally {
    held.free();
  }
}

export function plainChunk(held: wasm.Chunk, x: number, z: number): Chunk {
  return borrow(held, (chunk) => ({
    x,
    z,
    blocks: chunk.blocks(),
    biomes: chunk.biomes(),
    terrains: chunk.terrains(),
    ground: chunk.ground(),
    water: chunk.water(),
    markers: JSON.parse(chunk.markers()) as ChunkMarker[],
  }));
}

export function plainView(held: wasm.ChunkView): ChunkView {
  return borrow(held, (view) => {
    const { id, surfaces } = JSON.parse(view.info()) as ViewInfo;
    const chunk = view.chunk();
    return {
      id,
      parts: Object.fromEntries(surfaces.map((surface) => [surface, part(view, surface)])),
      collision: triangles(view, "collision"),
      chunk: chunk && plainChunk(chunk, id.x, id.z),
      light: view.light(),
      cells: JSON.parse(view.cells()) as CoarseCell[],
    };
  });
}

export function plainUpdate(held: wasm.Update): StreamUpdate {
  return borrow(held, (update) => {
    const { hide, failed } = JSON.parse(update.info()) as UpdateInfo;
    if (failed[0]) throw new MapwrightError(JSON.stringify(failed[0].error));
    return { hide, show: update.take_views().map(plainView) };
  });
}

function triangles(view: wasm.ChunkView, surface: string): Triangles {
  return {
    positions: new Float32Array(view.buffer(surface, "positions").buffer),
    indices: new Uint32Array(view.buffer(surface, "indices").buffer),
  };
}

function part(view: wasm.ChunkView, surface: string): MeshPart {
  return {
    ...triangles(view, surface),
    normals: new Float32Array(view.buffer(surface, "normals").buffer),
    uvs: new Float32Array(view.buffer(surface, "uvs").buffer),
    colors: view.buffer(surface, "colors"),
    shades: view.buffer(surface, "shades"),
    blocks: new Uint16Array(view.buffer(surface, "blocks").buffer),
    flows: new Float32Array(view.buffer(surface, "flows").buffer),
  };
}
