import type { JSX } from "preact";
import { host } from "../../engine";
import { begin } from "../../state/places";
import { file, presetSource, presets } from "../../state/work";
import { Thumbnail } from "./thumbnail";

/** A preset opens on the map that its card shows. A world's seed is one with land near the origin. */
const seedFor = (kind: string) => (kind === "world" ? "1" : "7");

const KINDS: Record<string, [title: string, about: string]> = {
  hex: ["Hex maps", "Fair starts for strategy games"],
  world: ["Block worlds", "Endless, chunk by chunk"],
  rules: ["Rule maps", "Arenas, boards and globes from a few lines"],
  cave: ["Caves", "Tiled, with biomes and fog of war"],
  dungeon: ["Dungeons", "Rooms, locks and keys"],
  route: ["Route maps", "Branching paths to a boss"],
};

export function Gallery(): JSX.Element {
  const kinds = [...new Set([...Object.keys(KINDS), ...presets.value.map(({ kind }) => kind)])];
  return (
    <main class="gallery" aria-label="Gallery">
      <div class="welcome">
        <h2>Start from a preset</h2>
        <p>Roll seeds, change settings, then download the map for your engine.{host.shelf && " Or drop a recipe of your own here."}</p>
        {file.value && <button onClick={() => begin(null, null)}>Open {file.value.name}</button>}
      </div>
      {kinds.map((kind) => (
        <section key={kind}>
          <h3>{KINDS[kind]?.[0] ?? kind} <small>{KINDS[kind]?.[1]}</small></h3>
          <div class="cards">
            {presets.value.filter((preset) => preset.kind === kind).map(({ name, description }) => (
              <button key={name} aria-label={name} onClick={() => begin(name, seedFor(kind))}>
                <Thumbnail job={{ source: presetSource(name), seed: seedFor(kind) }} kind={kind} fine />
                <b>{name}</b>
                <small>{description}</small>
              </button>
            ))}
          </div>
        </section>
      ))}
    </main>
  );
}
