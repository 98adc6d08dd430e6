import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tomlValue } from "../form/toml";
import { shown, visible } from "../state/focus";
import { described, made } from "../state/result";
import { attempt } from "../state/status";
import { assignments, isEdited, name, preset, seed, settings } from "../state/work";

function quote(word: string): string {
  return /^[\w.,=/:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command line on the present recipe, with its seed and settings. */
export function commandLine(verb: string[], operands: string[], flags: string[]): string {
  const recipe = isEdited.value ? name.value : (preset.value ?? name.value);
  const chosen = seed.value ?? "";
  const seeded = chosen.startsWith("-") ? [`--seed=${chosen}`] : ["--seed", chosen];
  const required = described.value?.takesDefaults ? described.value.options.filter((option) => option.required && !(option.key in settings.value)) : [];
  const sets = [...required.map(({ key, value }) => `${key}=${tomlValue(value)}`), ...assignments.value].flatMap((assignment) => ["--set", assignment]);
  return ["mapwright", ...verb, recipe, ...operands, ...seeded, ...sets, ...flags].map(quote).join(" ");
}

/** A command reads the file, and not the editor. */
export function SaveFirst(): JSX.Element | null {
  return isEdited.value ? <span class="changed">once the recipe is saved</span> : null;
}

/** The command that makes the map on the screen. */
export function Command(): JSX.Element {
  const [copied, setCopied] = useState("");
  const region = made.value?.job.region && visible.value;
  const dimension = made.value?.job.dimension;
  const flags = { ...(dimension && { dimension }), ...(region && { area: region.area.join(","), scale: String(region.scale) }), ...shown.value };
  const command = commandLine(["generate"], [], [...Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value]), "-o", "map.png"]);
  const copy = () => void attempt(() => navigator.clipboard.writeText(command).then(() => setCopied(command)));
  return (
    <footer>
      <code role="note" aria-label="Command">{command}</code>
      <SaveFirst />
      <button onClick={copy}>{copied === command ? "Copied" : "Copy"}</button>
    </footer>
  );
}
