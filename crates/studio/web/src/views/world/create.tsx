/** The form that a game would show for a new world. It ends in a save. */
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { engine } from "../../engine";
import { Options } from "../../form/options";
import { tomlValue } from "../../form/toml";
import { commandLine } from "../../panels/command";
import { only } from "../../state/draft";
import { visible } from "../../state/focus";
import type { Result } from "../../state/result";
import { attempt, mistake, refusal } from "../../state/status";
import { isFile, name, open, preset, presets, seed, set, setAll, settings, source, text, write } from "../../state/work";
import { Prose, spoken } from "../../words";
import { Thumbnail } from "../cards/thumbnail";

const EXTENDS = /^(\s*"?extends"?\s*[=:]\s*["'])([\w-]+)(?=["'])/m;

const suitsAnyType = (key: string) => /^(packs|seeds)\b/.test(key);

/** The file extends the new type, and keeps all else but the old type's options. */
function extendType(type: string): void {
  const isOption = (key: string) => key.startsWith("options.");
  const options = Object.keys(settings.value).filter(isOption);
  if (options.length > 0 && !confirm(`Another World Type has other options. Discard your unsaved ${options.join(", ")}?`)) return;
  write(text.value.replace(EXTENDS, `$1${type}`));
  setAll(only(settings.value, (key) => !isOption(key)));
}

/** Packs and locks come along. The recipe that is left keeps its draft. */
function openType(type: string): void {
  const carried = only(settings.value, suitsAnyType);
  open(type);
  setAll({ ...only(settings.value, (key) => !suitsAnyType(key)), ...carried });
}

function chooseType(type: string): void {
  batch(() => {
    if (isFile.value && EXTENDS.test(text.value)) extendType(type);
    else openType(type);
    visible.value = null;
  });
}

function WorldType(): JSX.Element {
  const types = presets.value.filter(({ kind }) => kind === "world");
  const chosen = types.find((type) => type.name === (preset.value ?? EXTENDS.exec(text.value)?.[2]));
  const choose = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    const wanted = list.value;
    // The list shows the new type only once the recipe has it.
    list.value = chosen?.name ?? "";
    chooseType(wanted);
  };
  return (
    <div class="setting">
      <label for="world-type">World Type</label>
      <select id="world-type" value={chosen?.name ?? ""} onChange={choose}>
        {!chosen && <option value="">{name.value}</option>}
        {types.map((type) => <option key={type.name} value={type.name}>{spoken(type.name.replaceAll("-", " "))}</option>)}
      </select>
      {chosen && <p class="about"><Prose text={chosen.description} /></p>}
    </div>
  );
}

function Packs(): JSX.Element {
  const listed = [...(settings.value.packs ?? "").matchAll(/"([^"]*)"/g)].map(([, pack]) => pack).join(", ");
  const choose = (typed: string) => {
    const packs = typed.split(",").map((pack) => pack.trim()).filter(Boolean);
    set("packs", packs.length > 0 ? tomlValue(packs) : null);
  };
  return (
    <div class="setting">
      <label for="packs">Packs</label>
      <input key={listed} id="packs" defaultValue={listed} placeholder="none" spellcheck={false} onChange={(event) => choose(event.currentTarget.value)} />
      <p class="about">Folders of further content, with commas between. Their options appear above.</p>
    </div>
  );
}

export function Create({ result: { job, description } }: { result: Result }): JSX.Element {
  const [title, setTitle] = useState("New world");
  const [created, setCreated] = useState("");
  const create = (event: Event) => {
    event.preventDefault();
    setCreated("");
    refusal.value = null;
    // What the form says now, which the preview may not show yet.
    void attempt(async () => setCreated(await engine.createSave({ source: source.value, seed: seed.value ?? job.seed }, title.trim())));
  };
  return (
    <div class="create">
      <section aria-label="Create a world">
        <h2>Create a world</h2>
        <WorldType />
        <Options form="create" />
        <Packs />
        <form onSubmit={create}>
          <label for="world-name">Name</label>
          <input id="world-name" value={title} required onInput={(event) => setTitle(event.currentTarget.value)} />
          <button class="primary" disabled={mistake.value !== null}>Create World</button>
        </form>
        <output aria-label="Save">{created && <>Created <code>{created}</code></>}</output>
      </section>
      <figure>
        <Thumbnail job={job} kind="world" fine version={description.digest} />
        <figcaption class="hint">{job.region?.area[2]} blocks about the origin, with seed {job.seed}. The same from a terminal:</figcaption>
        <code>{commandLine(["world", "create"], [`${title.trim()}.save`], [])}</code>
      </figure>
    </div>
  );
}
