/** The form that a game would show for a new world. It ends in a save, or in a world for another game. */
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cancelable, host } from "../../engine";
import { type Creation, Refusal } from "../../engine/types";
import { Options } from "../../form/options";
import { tomlValue } from "../../form/toml";
import { SaveFirst, commandLine } from "../../panels/command";
import { notSaved } from "../../state/disk";
import { only } from "../../state/draft";
import { blocksInView, travel } from "../../state/focus";
import { useKept } from "../../state/kept";
import type { Result } from "../../state/result";
import { attempt, mistake } from "../../state/status";
import { type Recipe, file, isEdited, open, preset, presets, seed, set, setAll, settings, source } from "../../state/work";
import { Prose, spoken } from "../../words";
import { Thumbnail } from "../cards/thumbnail";

const TARGETS = { save: "Mapwright save", anvil: "Minecraft world", luanti: "Luanti world" };
/** Blocks along the side of a world for another game. The command takes any area. */
const EXPORTED = 1024;

const suitsAnyType = (key: string) => /^(packs|seeds)\b/.test(key);

/** A file is a type of its own. Packs and locks come along to a preset, and the recipe that is left keeps its draft. */
function chooseType(type: Recipe): void {
  batch(() => {
    const carried = only(settings.value, suitsAnyType);
    open(type);
    if (type !== null) setAll({ ...only(settings.value, (key) => !suitsAnyType(key)), ...carried });
    travel(null);
  });
}

function WorldType(): JSX.Element {
  const types = presets.value.filter(({ kind }) => kind === "world");
  const chosen = types.find((type) => type.name === preset.value);
  const label = (name: string) => spoken(name.replaceAll("-", " ")) + (name === preset.value && isEdited.value ? ", edited" : "");
  return (
    <div class="setting">
      <label for="world-type">World Type</label>
      <select id="world-type" value={preset.value ?? ""} onChange={(event) => chooseType(event.currentTarget.value || null)}>
        {file.value && <option value="">{file.value.name}</option>}
        {!chosen && preset.value !== null && <option value={preset.value}>{label(preset.value)}</option>}
        {types.map(({ name }) => <option key={name} value={name}>{label(name)}</option>)}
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
      <p class="about">Folders of extra content, separated by commas. Their options appear above.</p>
    </div>
  );
}

export function Create({ result: { job, description, map } }: { result: Result }): JSX.Element {
  const [title, setTitle] = useKept("world name", null, () => "New world");
  const [format, setFormat] = useKept<keyof typeof TARGETS>("world format", null, () => "save");
  const [created, setCreated] = useState("");
  const [name, { area }, { createWorld }] = [title.trim(), blocksInView(EXPORTED, EXPORTED), host];
  const create = (event: Event) => {
    event.preventDefault();
    setCreated("");
    notSaved.value = null;
    // What the form says now, which the preview may not show yet.
    const creation: Creation = { job: { source: source.value, seed: seed.value ?? job.seed }, name, export: format === "save" ? undefined : { format, area } };
    const fail = (error: unknown) => (notSaved.value = Refusal.of(error));
    if (createWorld) void attempt(() => cancelable((signal) => createWorld(creation, signal)).then(setCreated, fail));
  };
  const broken = map.promises.filter(({ held }) => !held).map(({ name }) => spoken(name));
  const command = format === "save" ? commandLine(["world", "create"], [`${name}.save`], []) : commandLine(["world", "export"], [], ["--area", area.join(","), "--format", format, "-o", name]);
  return (
    <div class="create">
      <section aria-label="Create a world">
        <h2>Create a world</h2>
        <WorldType />
        <Options form="create" />
        <Packs />
        <div class="setting">
          <label for="world-format">Make</label>
          <select id="world-format" value={format} onChange={(event) => setFormat(event.currentTarget.value as typeof format)}>
            {Object.entries(TARGETS).map(([id, label]) => <option key={id} value={id}>{label}</option>)}
          </select>
          {format !== "save" && <p class="about">The {EXPORTED} × {EXPORTED} blocks at the center of the map view, surrounded by ocean.</p>}
        </div>
        <form onSubmit={create}>
          <label for="world-name">Name</label>
          <input id="world-name" value={title} required onInput={(event) => setTitle(event.currentTarget.value)} />
          <button class="primary" disabled={!createWorld || mistake.value !== null}>Create World</button>
        </form>
        {!createWorld && <p class="changed">Creating a world needs the desktop program. Run the command beside this form there.</p>}
        {broken.length > 0 && <p class="changed">This world breaks its promises: {broken.join(", ")}.</p>}
        <output aria-label="Save">{created && <>Created <code>{created}</code></>}</output>
      </section>
      <figure>
        <Thumbnail job={job} kind="world" fine version={description.digest} />
        <figcaption class="hint">{job.region?.area[2]} blocks around the origin, with seed {job.seed}. To create it from a terminal:</figcaption>
        <code role="note" aria-label="Creation command">{command}</code> <SaveFirst />
      </figure>
    </div>
  );
}
