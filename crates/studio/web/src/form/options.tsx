/** What a recipe and its packs let a player choose. */
import type { JSX } from "preact";
import { engine } from "../engine";
import type { PlayerOption } from "../engine/types";
import { Icon } from "../icons";
import { described } from "../state/result";
import { attempt } from "../state/status";
import { randomSeed, set, source } from "../state/work";
import { Setting } from "./setting";
import type { Shape } from "./shape";
import { tomlValue } from "./toml";

const MOST_DRAWS = 4;

function shapeOf({ type, min, max, choices = [] }: PlayerOption): Shape {
  if (type === "choice") return { is: "choice", names: choices.map(({ id }) => id), labels: choices.map(({ label }) => label) };
  if (type === "boolean") return { is: "flag" };
  return type === "text" ? { is: "text" } : { is: "number", whole: type === "integer", minimum: min, maximum: max };
}

/** Helps with a choice that must be made, or that may be left to chance, by making it in the open. */
function Random({ option: { key, value, required, choices = [] } }: { option: PlayerOption }): JSX.Element | null {
  const others = choices.map(({ id }) => id).filter((id) => id !== "random" && id !== value);
  const hasChance = choices.some(({ id }) => id === "random");
  if (others.length === 0 || !(required || hasChance)) return null;
  const draw = async () => {
    const drawn = hasChance && described.value?.recipe.only_biome ? await drawnBiome(key, others) : undefined;
    set(key, tomlValue(drawn ?? others[Math.floor(Math.random() * others.length)] ?? value));
  };
  return <button class="random" onClick={() => void attempt(draw)}><Icon name="die" /> Random</button>;
}

/** A biome that the recipe's own `random` gives, since that leaves out those of caves and other dimensions. */
async function drawnBiome(key: string, choices: string[]): Promise<string | undefined> {
  const chance = { ...source.value, sets: [...source.value.sets, `${key}="random"`] };
  for (let tries = 0; tries < MOST_DRAWS; tries++) {
    const { biome } = await engine.column({ source: chance, seed: randomSeed() }, [0, 0]);
    if (biome && choices.includes(biome.name)) return biome.name;
  }
  return "random";
}

export function Options({ form }: { form: string }): JSX.Element {
  return (
    <>
      {described.value?.options.map((option) => (
        <Setting key={option.key} form={form} path={["options", option.id]} label={option.label} about={option.description} shape={shapeOf(option)} value={option.value}>
          <Random option={option} />
        </Setting>
      ))}
    </>
  );
}
