/** Lets MapLab text take a key back from the form, as TOML and JSON do. Only the engine can read it. */
import { effect } from "@preact/signals";
import { syntaxOf } from "../form/stated";
import { yielding } from "./draft";
import { Latest } from "./latest";
import { assignments, name, preset, revise, text } from "./work";

export function followMapLab(): void {
  const latest = new Latest();
  effect(() => {
    if (assignments.value.length === 0 || syntaxOf(text.value) !== "txt") return;
    const [recipe, alone] = [preset.value, { name: name.value, text: text.value, sets: [] }];
    latest.run(async ({ engine }) => {
      // A mistake in the text is shown with its map.
      const read = await engine.describe(alone).catch(() => null);
      if (read) revise((draft) => (draft.text === alone.text ? yielding(draft, read.recipe) : draft), recipe);
    });
  });
}
