/** A recipe as the designer has it: its text, and the form's settings over that. Of a key, the later change counts. */
import type { Table } from "../engine/types";
import { pathOf, statedIn, valueAt } from "../form/stated";
import { tomlKey } from "../form/toml";

/** TOML values by dotted key. */
export type Settings = Record<string, string>;

export interface Draft {
  /** The saved text that this one was written from; `null` if that is not known, as for a link's. */
  base: string | null;
  text: string;
  settings: Settings;
  /** What the text said of each setting's key when the form set it. */
  covered: Record<string, string | null>;
}

export function fresh(text: string): Draft {
  return { base: text, text, settings: {}, covered: {} };
}

export function only<T>(entries: Record<string, T>, keep: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => keep(key)));
}

/** What a setting replaces: its key, or for a `type` the whole table. */
function reach(key: string): string[] {
  const path = pathOf(key);
  return path.length > 1 && path.at(-1) === "type" && !path.includes("data") ? path.slice(0, -1) : path;
}

/** Whether `other` is the key, or goes when that is replaced. */
function isWithin(other: string, key: string): boolean {
  return other === key || other.startsWith(`${tomlKey(reach(key))}.`);
}

export function withSettings(draft: Draft, settings: Settings): Draft {
  const unchanged = only(draft.covered, (key) => settings[key] === draft.settings[key]);
  const stated = Object.keys(settings).length > 0 ? statedIn(draft.text) : null;
  return { ...draft, settings, covered: { ...(stated && values(stated.table, settings)), ...unchanged } };
}

/** Sets a key, or for `null` returns it to the text's value. */
export function withSetting(draft: Draft, key: string, value: string | null): Draft {
  const others = only(draft.settings, (other) => !isWithin(other, key));
  return withSettings(draft, value === null ? others : { ...others, [key]: value });
}

export function withText(draft: Draft, text: string): Draft {
  const stated = Object.keys(draft.settings).length > 0 ? statedIn(text) : null;
  // In a half-typed text, keys may seem to be in other tables.
  return stated?.isWhole ? yielding({ ...draft, text }, stated.table) : { ...draft, text };
}

/** Drops each setting for whose key the text now states another value. Packs add up, so those stay. */
export function yielding(draft: Draft, stated: Table): Draft {
  const now = values(stated, draft.settings);
  const isRewritten = (key: string) => key !== "packs" && key in draft.covered && ![null, draft.covered[key]].includes(now[key]);
  const rewritten = Object.keys(now).filter(isRewritten);
  const stays = (key: string) => !rewritten.some((other) => isWithin(key, other));
  const settings = rewritten.length > 0 ? only(draft.settings, stays) : draft.settings;
  return { ...draft, settings, covered: only({ ...now, ...draft.covered }, stays) };
}

function values(stated: Table, settings: Settings): Draft["covered"] {
  return Object.fromEntries(Object.keys(settings).map((key) => [key, valueAt(stated, reach(key))]));
}

/** The draft once the file is seen to hold `saved`. Text that was not edited follows; edited text stays. */
export function following(draft: Draft, saved: string): Draft {
  if (draft.base === saved || ![draft.base, saved].includes(draft.text)) return draft;
  return { ...withText(draft, saved), base: saved };
}

/** The draft once an earlier state of it was written to the file, as `saved`. Changes since then stay. */
export function afterSaving(draft: Draft, earlier: Draft, saved: string): Draft {
  if (draft.text !== earlier.text) return { ...draft, base: saved };
  return withSettings(fresh(saved), only(draft.settings, (key) => draft.settings[key] !== earlier.settings[key]));
}
