/** A form for any recipe, derived from the schema. */
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Json, type Schema, isTable } from "../engine/types";
import { IconButton } from "../icons";
import { described } from "../state/result";
import { setAll, settings, text } from "../state/work";
import { spoken } from "../words";
import { Options } from "./options";
import { Setting } from "./setting";
import { shapeOf } from "./shape";
import { statedKeys, tomlKey } from "./toml";

/** Keys that the header, the locks and the editor look after. */
const ELSEWHERE = ["$schema", "kind", "extends", "packs", "remove", "seed", "seeds", "version", "revision", "files", "options", "player_options"];
const MOST_FOUND = 40;

/** What an author cared to write is what a designer most wants to change. */
const stated = computed(() => (described.value ? statedKeys(text.peek()) : []));

/** One key of the recipe. */
interface Key {
  path: string[];
  schema: Schema;
  value: Json | undefined;
  root: Schema;
}

/** The keys of a table. Those that the recipe's text states come first, and those without a value last. */
function keysOf({ path, schema, value, root }: Key): Key[] {
  const shape = shapeOf(schema, value, root);
  if (shape.is !== "table" || !isTable(value)) return [];
  const rank = ({ path, value }: Key) => {
    const place = stated.peek().indexOf(tomlKey(path));
    return place >= 0 ? place : stated.peek().length + (value === undefined || value === null ? 2 : Number(isTable(value)));
  };
  return shape.keys
    .filter(([key]) => path.length > 0 || !ELSEWHERE.includes(key))
    .map(([key, inner]) => ({ path: [...path, key], schema: inner, value: value[key], root }))
    .sort((a, b) => rank(a) - rank(b));
}

/** The plain keys whose paths hold every word, the shallowest first. */
function find(top: Key, words: string[]): Key[] {
  const [open, found] = [keysOf(top), [] as Key[]];
  for (const key of open) {
    if (isTable(key.value)) open.push(...keysOf(key));
    else if (words.every((word) => key.path.join(".").toLowerCase().includes(word)) && found.push(key) === MOST_FOUND) break;
  }
  return found;
}

export function Form(): JSX.Element {
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const { schema, recipe, kind } = described.value ?? { schema: {} };
  const top = { path: [], schema, value: recipe, root: schema };
  const found = words.length > 0 ? find(top, words) : null;
  return (
    <section class="form" aria-label="Settings">
      <h2>
        Settings
        <input type="search" aria-label="Find a setting" placeholder="Find a setting" value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
        <IconButton icon="reset" label="Reset all settings" disabled={Object.keys(settings.value).length === 0} onClick={() => setAll({})} />
      </h2>
      <div key={kind}>
        {!found && <Options form="option" />}
        {found?.map((key) => <SchemaSetting key={tomlKey(key.path)} of={key} label={key.path.map(spoken).join(" › ")} />) ?? <Keys of={top} />}
        {found?.length === 0 && <p class="hint">No setting has that in its name.</p>}
      </div>
    </section>
  );
}

function Keys({ of }: { of: Key }): JSX.Element {
  const row = (key: Key) => {
    const Row = isTable(key.value) ? Group : SchemaSetting;
    return <Row key={tomlKey(key.path)} of={key} label={spoken(key.path.at(-1) ?? "")} />;
  };
  const keys = keysOf(of);
  return keys.length > 0 ? <>{keys.map(row)}</> : <p class="hint">Nothing yet: add entries in the recipe's text.</p>;
}

/** A table is built only when it is opened: a world's recipe has thousands of settings. */
function Group({ of, label }: { of: Key; label: string }): JSX.Element {
  const [open, setOpen] = useState(of.path.length === 1 && stated.peek().includes(tomlKey(of.path)));
  const changed = Object.keys(settings.value).some((key) => key.startsWith(`${tomlKey(of.path)}.`));
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class={changed ? "changed" : ""} title={of.schema.description}>{label}</summary>
      {open && <div><Keys of={of} /></div>}
    </details>
  );
}

function SchemaSetting({ of: { path, schema, value, root }, label }: { of: Key; label: string }): JSX.Element {
  return <Setting form="setting" path={path} label={label} about={schema.description} shape={shapeOf(schema, value, root)} value={value} />;
}
