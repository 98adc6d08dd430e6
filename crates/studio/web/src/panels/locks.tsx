import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, IconButton } from "../icons";
import { isLocked, lock, rollOnly } from "../state/locks";
import { described } from "../state/result";
import { spoken } from "../words";

/** A locked stage keeps the present seed while New Map rolls the others. */
export function Locks(): JSX.Element {
  const stages = described.value?.stages ?? [];
  const locked = stages.filter(isLocked);
  const row = (stage: string) => (
    <div key={stage}>
      <label>
        <input type="checkbox" checked={locked.includes(stage)} onChange={(event) => lock(stage, event.currentTarget.checked)} />
        {spoken(stage)}
      </label>
      <IconButton icon="die" label={`Roll only ${spoken(stage).toLowerCase()}`} onClick={() => rollOnly(stage)} />
    </div>
  );
  return (
    <>
      <button popovertarget="locks" class={locked.length > 0 ? "changed" : ""}>
        <Icon name="locked" /> {locked.length > 0 ? `${locked.length} locked` : "Lock"}
      </button>
      <div id="locks" class="menu locks" role="group" aria-label="Lock stages" popover="auto">
        <p class="hint">A locked stage keeps its seed, and New Map rolls the rest. Click a die to reroll that stage and lock all the others.</p>
        {stages.map(row)}
        <button disabled={locked.length === 0} onClick={() => batch(() => locked.forEach((stage) => lock(stage, false)))}>Unlock all</button>
      </div>
    </>
  );
}
