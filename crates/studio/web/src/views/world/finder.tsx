import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Engine, Sought } from "../../engine/types";
import { middle } from "../../state/focus";
import { Latest } from "../../state/latest";
import type { Result } from "../../state/result";
import { refusal } from "../../state/status";
import { gatewaysOf, idsOf } from "../../state/worlds";
import { spoken } from "../../words";

/** Without a y it is the ground. */
export type Go = (x: number, y: number | undefined, z: number) => void;

/** Two or three numbers, with any of the letters and marks that the screen and games put between them. */
function coordinates(typed: string): Parameters<Go> | null {
  const pattern = /(?:([xyz])\s*[=:]?\s*)?(-?\d{1,10}(?:\.\d+)?)/gi;
  const plain = typed.replaceAll("−", "-");
  const found = [...plain.matchAll(pattern)];
  if (![2, 3].includes(found.length) || /[^\s,;/()[\]]/.test(plain.replace(pattern, ""))) return null;
  const axes = found.length === 2 ? "xz" : "xyz";
  const { x, y, z } = Object.fromEntries(found.map(([, axis, number], place) => [axis?.toLowerCase() ?? axes.charAt(place), Math.floor(Number(number))]));
  return x === undefined || z === undefined ? null : [x, y, z];
}

const letters = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function targetsOf(result: Result): [name: string, sought: Sought][] {
  const each = (names: string[], sought: (name: string) => Sought) => names.map((name): [string, Sought] => [name, sought(name)]);
  return [
    ["spawn", "spawn"],
    ...each(idsOf(result, "structures"), (structure) => ({ structure })),
    ...each(Object.keys(gatewaysOf(result)), (gateway) => ({ gateway })),
    ...each(idsOf(result, "biomes"), (biome) => ({ biome })),
  ];
}

/** Goes to coordinates, to the spawn point, or to the nearest biome, structure or gateway of a name. */
export function Finder({ result, go }: { result: Result; go: Go }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [latest, targets] = [useMemo(() => new Latest(), []), targetsOf(result)];
  const find = async (engine: Engine, typed: string): Promise<Parameters<Go>> => {
    const known = targets.find(([name]) => name === typed) ?? targets.find(([name]) => letters(name) === letters(typed));
    // Of a name that is unknown, the engine suggests the nearest.
    const sought = known?.[1] ?? { biome: typed.toLowerCase().replaceAll(" ", "_") };
    return (known ? null : coordinates(typed)) ?? (await engine.locate(result.job, sought, middle())).at;
  };
  const submit = (event: Event) => {
    event.preventDefault();
    refusal.value = null;
    const typed = field.current?.value.trim() ?? "";
    latest.run(async ({ engine, isNewest }) => {
      const at = await find(engine, typed);
      if (isNewest()) go(...at);
    });
  };
  return (
    <form class="finder" onSubmit={submit}>
      <input ref={field} list="places" aria-label="Go to" placeholder="Biome, structure, or x, z" required />
      <datalist id="places">
        {targets.map(([name]) => <option key={name} value={spoken(name)} />)}
      </datalist>
      <button>Go</button>
    </form>
  );
}
