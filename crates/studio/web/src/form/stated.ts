/** What a recipe's text itself says of a key. */
import { parse as parseToml } from "@decimalturn/toml-patch";
import { type ParseError, parse as parseJson } from "jsonc-parser";
import { type Json, type Table, isTable } from "../engine/types";

const MOST_BROKEN_LINES = 8;

export interface Stated {
  table: Table;
  /** Whether all of the text could be read. */
  isWhole: boolean;
}

export function syntaxOf(text: string): "json" | "txt" | "toml" {
  const first = text.split("\n").find((line) => !/^\s*(#|\/\/|$)/.test(line)) ?? "";
  return /^\s*(\{|\/\*)/.test(first) ? "json" : /^[\w\s]+:/.test(first) ? "txt" : "toml";
}

function readJson(text: string): Stated {
  const errors: ParseError[] = [];
  const value = parseJson(text, errors, { allowTrailingComma: true }) as Json | undefined;
  return { table: isTable(value) ? value : {}, isWhole: errors.length === 0 };
}

function isSoundAlone(line: string): boolean {
  try {
    parseToml(line);
    return true;
  } catch {
    return false;
  }
}

function readToml(text: string): Stated {
  const lines = text.split("\n");
  for (let broken = 0; broken <= MOST_BROKEN_LINES; broken++) {
    try {
      return { table: parseToml(lines.join("\n")) as Table, isWhole: broken === 0 };
    } catch (error) {
      // An unfinished line is noticed only at a later one.
      const { line = lines.length } = error as { line?: number };
      const unfinished = lines.slice(0, line).findLastIndex((text) => !isSoundAlone(text));
      lines[unfinished >= 0 ? unfinished : line - 1] = "";
    }
  }
  return { table: {}, isWhole: false };
}

let last: [text: string, stated: Stated | null] | undefined;

/** As much of TOML or JSON as can be read; `null` for MapLab text, which only the engine reads. */
export function statedIn(text: string): Stated | null {
  if (last?.[0] !== text) last = [text, { json: readJson, toml: readToml, txt: () => null }[syntaxOf(text)](text)];
  return last[1];
}

export function pathOf(key: string): string[] {
  const parts = [...key.matchAll(/"([^"]*)"|'([^']*)'|[^.\s]+/g)];
  return parts.map(([bare, double, single]) => double ?? single ?? bare);
}

/** The value at a path, as text to compare; `null` if there is none. */
export function valueAt(table: Table, path: string[]): string | null {
  const value = path.reduce<Json | undefined>((outer, key) => (isTable(outer) ? outer[key] : undefined), table);
  return JSON.stringify(value, (_, inner: unknown) => (typeof inner === "bigint" ? String(inner) : inner)) ?? null;
}

/** The keys that the setting `remove` lists. */
export function removalsIn(settings: Record<string, string>): string[] {
  return [readToml(`remove = ${settings.remove ?? "[]"}`).table.remove].flat().filter((key) => typeof key === "string");
}
