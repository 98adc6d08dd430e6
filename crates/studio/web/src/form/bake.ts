/** Working `KEY=VALUE` settings into a recipe's text, with its comments and layout kept. */
import { parse as parseToml, patch } from "@decimalturn/toml-patch";
import { applyEdits, modify, parse as parseJson } from "jsonc-parser";
import { engine } from "../engine";
import { type Json, Refusal, type Source, type Table, isTable, tableAt } from "../engine/types";
import type { Draft } from "../state/draft";
import { pathOf, removalsIn } from "./stated";
import { tomlKey } from "./toml";

type Put = (path: string[], value: Json | undefined) => void;

/** As on the command line, a value that is not TOML is text. */
function read(key: string, value: string): Table {
  try {
    return parseToml(`${key} = ${value}`) as Table;
  } catch {
    return parseToml(`${key} = ${JSON.stringify(value)}`) as Table;
  }
}

/** Merges as recipes do: packs add up, and a changed `type` replaces its table, except in a user's `data`. */
function merge(table: Table, over: Table, path: string[], put: Put): void {
  for (const [key, value] of Object.entries(over)) {
    const [old, inner] = [table[key], [...path, key]];
    const retypes = (old: Table, value: Table) =>
      !inner.includes("data") && old.type !== undefined && value.type !== undefined && old.type !== value.type;
    if (isTable(old) && isTable(value) && !retypes(old, value)) merge(old, value, inner, put);
    else if (tomlKey(inner) === "packs" && Array.isArray(old)) put(inner, (table[key] = old.concat(value ?? [])));
    else put(inner, (table[key] = value));
  }
}

/** A key that the text states is deleted. Any other comes from beneath it, and goes by `remove`. */
function remove(recipe: Table, key: string, put: Put): void {
  const path = pathOf(key);
  const [table, last] = [path.slice(0, -1).reduce(tableAt, recipe), path.at(-1) ?? ""];
  if (!(last in table)) return put(["remove"], (recipe.remove = [recipe.remove ?? [], key].flat()));
  delete table[last];
  put(path, undefined);
}

/** A new key is put right above the next header, and so under the comment that belongs to that. */
function withCommentsOnHeaders(before: string, after: string): string {
  for (const [whole, comments = "", header = ""] of before.matchAll(/((?:^#.*\n)+)(^\[.*)/gm)) {
    const from = after.indexOf(comments);
    const to = after.indexOf(header, from + comments.length);
    if (after.includes(whole) || from < 0 || to < 0) continue;
    after = `${after.slice(0, from)}${after.slice(from + comments.length, to).trim()}\n\n${comments}${after.slice(to)}`;
  }
  return after;
}

function workIn(name: string, text: string, settings: Draft["settings"]): string {
  const apply = (recipe: Table, put: Put) => {
    for (const [key, value] of Object.entries(settings)) {
      if (key === "remove") removalsIn(settings).forEach((key) => remove(recipe, key, put));
      else merge(recipe, read(key, value), [], put);
    }
  };
  if (/^(\s*\/\/.*\n)*\s*\{/.test(text) || /\.json$/i.test(name)) {
    const recipe = parseJson(text) as Table;
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
    apply(recipe, (path, value) => (text = applyEdits(text, modify(text, path, value, options))));
    return text;
  }
  const recipe = parseToml(text) as Table;
  apply(recipe, () => undefined);
  return withCommentsOnHeaders(text, patch(text, recipe));
}

/** The text that makes the same maps without the settings. The engine confirms that it does. */
export async function bake(name: string, { text, settings }: Draft): Promise<string> {
  const sets = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  if (sets.length === 0) return text;
  const wanted = await engine.describe({ name, text, sets });
  try {
    const baked: Source = { name, text: workIn(name, text, settings), sets: [] };
    if ((await engine.describe(baked)).digest === wanted.digest) return baked.text;
  } catch {
    // MapLab text is neither TOML nor JSON, and ends here.
  }
  throw new Refusal(`the form's settings cannot be written into \`${name}\``, "make those changes in the text, and reset them in the form");
}
