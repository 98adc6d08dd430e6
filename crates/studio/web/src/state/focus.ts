/** Where the designer is looking. */
import { signal } from "@preact/signals";
import type { Column, Region } from "../engine/types";

export type Tab = "Map" | "3D" | "Walk" | "Create" | "Seeds" | "History";

/** A view of the map's kind, a layer, or a world's parameter. With none, the usual view. */
export interface Shown {
  view?: string;
  layer?: string;
  parameter?: string;
}

export const tab = signal<Tab>("Map");
export const galleryOpen = signal(false);
export const shown = signal<Shown>({});
/** The step of generation that is shown in place of the finished map. */
export const step = signal<number | undefined>(undefined);
/** The numbers at the ends of the colour ramp, where those are not the map's least and greatest. */
export const rampEnds = signal<[number, number] | null>(null);
/** A cell of the map, or a column of the world. */
export const inspected = signal<number | Column | null>(null);
/** The structures of a world that are not marked. */
export const unmarked = signal<string[]>([]);
/** Reads a cell's colour off the picture on the screen. */
export const colorOfCell = signal<((cell: number) => string) | null>(null);
/** The part of a world that is on the screen. */
export const visible = signal<Region | null>(null);

/** Columns along the side of the piece of a world that is exported block by block. */
export const PIECE = 128;

export function middle(): [x: number, z: number] {
  const [x, z, width, depth] = visible.value?.area ?? [0, 0, 0, 0];
  return [Math.floor(x + width / 2), Math.floor(z + depth / 2)];
}

/** Every block of the columns about the middle of the screen. */
export function blocksInView(width: number = PIECE, depth: number = PIECE): Region {
  const [x, z] = middle();
  return { area: [x - Math.floor(width / 2), z - Math.floor(depth / 2), width, depth], scale: 1, blocks: true };
}
