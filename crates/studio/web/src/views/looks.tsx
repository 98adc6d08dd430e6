import type { JSX } from "preact";
import { shown } from "../state/focus";
import { type Result, viewsOf } from "../state/result";
import { idsOf } from "../state/worlds";
import { spoken } from "../words";

/** Switches between the kind's own pictures, single layers and a world's parameters. */
export function LookSwitch({ result }: { result: Result }): JSX.Element {
  const views = viewsOf(result.description);
  const groups = { view: views, layer: Object.keys(result.map.layers), parameter: idsOf(result, "parameters") };
  const chosen = Object.entries<string>({ ...shown.value })[0] ?? ["view", views[0]];
  const choose = ({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }) => {
    const [, group = "", name] = /^(\w+):(.*)$/s.exec(value) ?? [];
    shown.value = value === `view:${views[0]}` ? {} : { [group]: name };
  };
  return (
    <select aria-label="Show" value={chosen.join(":")} onChange={choose}>
      {Object.entries(groups).filter(([, names]) => names.length > 0).map(([group, names]) => (
        <optgroup key={group} label={`${spoken(group)}s`}>
          {names.map((name) => <option key={name} value={`${group}:${name}`}>{spoken(group)}: {name.replaceAll("_", " ")}</option>)}
        </optgroup>
      ))}
    </select>
  );
}
