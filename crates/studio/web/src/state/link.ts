/** A place as the fields of an address, and back. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { Refusal } from "../engine/types";
import { type Pose, type Position, type Sight, TABS, poseKey } from "./focus";
import type { Place } from "./places";

/** A longer text is compressed. */
const LONGEST_PLAIN = 2000;
const MOST_UNPACKED = 32 << 20;
const SHOWN = ["view", "layer", "parameter"] as const;

export interface Link extends Omit<Place, "text"> {
  /** Only if it was edited. */
  text: string | null;
  /** Tells the preset as it was then from a later one. */
  edition: string | null;
  /** The resolved recipe, which needs no preset and no file. */
  resolved: string | null;
}

function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string | null): string | null {
  if (packed === null) return null;
  try {
    const bytes = inflateSync(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true), { out: new Uint8Array(MOST_UNPACKED) });
    if (bytes.length < MOST_UNPACKED) return strFromU8(bytes);
  } catch {
    // It is refused below.
  }
  throw new Refusal("this link is damaged, or was cut short", "ask for the whole link, in a file if a chat shortens it");
}

function numbers<T extends number[]>(listed: string | null, count: T["length"]): T | null {
  const all = listed?.split("_").map(Number);
  return all?.length === count && all.every((number) => Math.abs(number) < 2e9) ? (all as T) : null;
}

export function addressOf({ recipe, file, seed, dimension, settings, text, sight, edition, resolved }: Link): string {
  const listed = (numbers?: number[] | null) => numbers?.map((number) => Number(number.toFixed(4))).join("_");
  const isLong = text !== null && text.length > LONGEST_PLAIN;
  const fields = [
    ...Object.entries({ preset: recipe, file, seed, dimension }),
    ...Object.entries(settings).map(([key, value]) => ["set", `${key}=${value}`]),
    ...Object.entries({
      ...sight.shown,
      tab: sight.tab === "Map" ? null : sight.tab,
      at: listed(sight.position),
      eye: sight.eye?.over === poseKey(seed, dimension) ? listed(sight.eye.pose) : null,
      edition,
      [isLong ? "packed" : "text"]: isLong ? pack(text) : text,
      resolved: resolved && pack(resolved),
    }),
  ];
  return new URLSearchParams(fields.filter((field): field is string[] => typeof field[1] === "string")).toString();
}

export function linkOf(address: string): Link {
  const fields = new URLSearchParams(address);
  const pairs = fields.getAll("set").map((pair) => /^((?:"[^"]*"|[^=])+)=(.*)$/s.exec(pair));
  const [seed, dimension, position, pose] = [fields.get("seed"), fields.get("dimension"), numbers<Position>(fields.get("at"), 3), numbers<Pose>(fields.get("eye"), 5)];
  const group = SHOWN.find((group) => fields.has(group));
  const sight: Sight = {
    tab: TABS.find((tab) => tab === fields.get("tab")) ?? "Map",
    shown: group ? { [group]: fields.get(group) } : {},
    position: position && position[2] > 0 ? position : null,
    eye: pose && { over: poseKey(seed, dimension), pose },
  };
  return {
    recipe: fields.get("preset"),
    file: fields.get("file"),
    seed,
    dimension,
    text: fields.get("text") ?? unpack(fields.get("packed")),
    settings: Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1] ?? "", pair[2] ?? ""]] : []))),
    sight,
    edition: fields.get("edition"),
    resolved: unpack(fields.get("resolved")),
  };
}
