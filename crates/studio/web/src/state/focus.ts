/** Where the designer is looking. */
import { batch, computed, signal } from "@preact/signals";
import type { Column, Place, Region } from "../engine/types";

export const TABS = ["Map", "3D", "Walk", "Create", "Seeds", "History"] as const;
export type Tab = (typeof TABS)[number];

/** The middle of the screen and its width: in blocks for a world, and otherwise in shares of the map's picture. */
export type Position = [x: number, y: number, span: number];
export type Pose = [x: number, y: number, z: number, pitch: number, yaw: number];

/** All that a link tells of the view. */
export interface Sight {
  tab: Tab;
  shown: Shown;
  position: Position | null;
  /** Of a flight, with the `poseKey` of the land that it is over. */
  eye: { over: string; pose: Pose } | null;
}

/** A view of the map's kind, a layer, or a world's parameter. With none, the usual view. */
export interface Shown {
  view?: string;
  layer?: string;
  parameter?: string;
}

export const tab = signal<Tab>("Map");
export const galleryOpen = signal(false);
export const shown = signal<Shown>({});
/** `null` until the designer has moved from the whole map. */
export const position = signal<Position | null>(null);
export const eye = signal<Sight["eye"]>(null);
/** The end of a gateway, to be inspected once its dimension is shown. */
export const arrival = signal<Place["to"]>(undefined);
/** The step of generation that is shown in place of the finished map. */
export const step = signal<number | undefined>(undefined);
/** The numbers at the ends of the color ramp, where those are not the map's least and greatest. */
export const rampEnds = signal<[number, number] | null>(null);
/** A cell of the map, or a column of the world. */
export const inspected = signal<number | (Column & { gateway?: Place }) | null>(null);
/** The structures of a world that are not marked. */
export const unmarked = signal<string[]>([]);
/** The part of a world that is on the screen. */
export const visible = signal<Region | null>(null);

/** Columns along the side of the piece of a world that is exported block by block. */
export const PIECE = 128;

export const sight = computed<Sight>(() => ({ tab: tab.value, shown: shown.value, position: position.value, eye: eye.value }));

export function poseKey(seed: string | null, dimension?: string | null): string {
  return JSON.stringify([seed, dimension ?? null]);
}

/** A flight then begins from there. */
export function travel(to: Position | null): void {
  batch(() => ([position.value, eye.value] = [to, null]));
}

export function middle(): [x: number, z: number] {
  const [x, z] = position.value ?? [0, 0];
  return [Math.floor(x), Math.floor(z)];
}

/** Every block of the columns about the middle of the screen. */
export function blocksInView(width: number = PIECE, depth: number = PIECE): Region {
  const [x, z] = middle();
  return { area: [x - Math.floor(width / 2), z - Math.floor(depth / 2), width, depth], scale: 1, blocks: true };
}
