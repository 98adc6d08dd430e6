import type { JSX } from "preact";
import { tomlKey, tomlValue } from "../form/toml";
import { Icon } from "../icons";
import { described } from "../state/result";
import { seed, set, settings } from "../state/work";
import { spoken } from "../words";

const keyOf = (stage: string) => tomlKey(["seeds", stage]);

/** A locked stage keeps the present seed while New Map rolls the others. */
export function Locks(): JSX.Element {
  const stages = described.value?.stages ?? [];
  const locked = stages.filter((stage) => keyOf(stage) in settings.value);
  const lock = (stage: string) => (
    <label key={stage}>
      <input type="checkbox" checked={locked.includes(stage)} onChange={(event) => set(keyOf(stage), event.currentTarget.checked ? tomlValue(seed.value) : null)} />
      {spoken(stage)}
    </label>
  );
  return (
    <>
      <button popovertarget="locks" class={locked.length > 0 ? "changed" : ""}>
        <Icon name="locked" /> {locked.length > 0 ? `${locked.length} locked` : "Lock"}
      </button>
      <div id="locks" class="menu locks" role="group" aria-label="Lock stages" popover="auto">
        <p class="hint">A locked stage keeps this seed, and New Map rolls the rest. To keep a result, lock the stages before it too.</p>
        {stages.map(lock)}
      </div>
    </>
  );
}
