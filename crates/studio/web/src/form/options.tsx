/** What a recipe and its packs let a player choose. */
import type { JSX } from "preact";
import type { PlayerOption } from "../engine/types";
import { Icon } from "../icons";
import { described } from "../state/result";
import { set } from "../state/work";
import { Setting } from "./setting";
import type { Shape } from "./shape";
import { tomlValue } from "./toml";

function shapeOf({ type, min, max, choices = [] }: PlayerOption): Shape {
  if (type === "choice") return { is: "choice", names: choices.map(({ id }) => id), labels: choices.map(({ label }) => label) };
  if (type === "boolean") return { is: "flag" };
  return type === "text" ? { is: "text" } : { is: "number", whole: type === "integer", minimum: min, maximum: max };
}

/** Helps with a choice that must be made, or that may be left to chance, by making it in the open. */
function Random({ option: { key, value, required, choices = [] } }: { option: PlayerOption }): JSX.Element | null {
  const others = choices.map(({ id }) => id).filter((id) => id !== "random" && id !== value);
  if (others.length === 0 || !(required || choices.some(({ id }) => id === "random"))) return null;
  const draw = () => set(key, tomlValue(others[Math.floor(Math.random() * others.length)] ?? value));
  return <button class="random" onClick={draw}><Icon name="die" /> Random</button>;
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
