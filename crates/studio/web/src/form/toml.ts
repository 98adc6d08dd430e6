import type { Json } from "../engine/types";

export function tomlKey(path: string[]): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join(".");
}

export function tomlValue(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).flatMap(([key, item]) =>
    item === null || item === undefined ? [] : [`${tomlKey([key])} = ${tomlValue(item)}`],
  );
  return `{ ${entries.join(", ")} }`;
}

/** The keys that a text states and the tables around them, in its order. It reads lines, so it may miss some. */
export function statedKeys(text: string): string[] {
  let table: string[] = [];
  const keys = [...text.matchAll(/^\[+([\w.-]+)\]|^([\w.-]+) *=/gm)].flatMap(([, header, key = ""]) => {
    const path = header ? (table = header.split(".")) : [...table, ...key.split(".")];
    return path.map((_, last) => tomlKey(path.slice(0, last + 1)));
  });
  return [...new Set(keys)];
}
