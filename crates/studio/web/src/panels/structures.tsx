import type { JSX } from "preact";
import { unmarked } from "../state/focus";
import type { Result } from "../state/result";
import { colorOfMark, markedNames } from "../views/world/marks";
import { spoken } from "../words";

/** The key to a world's markers, which also switches them. */
export function Structures({ result }: { result: Result }): JSX.Element | null {
  const [names, hidden] = [markedNames(result), unmarked.value];
  if (names.length === 0) return null;
  const toggle = (name: string) => (unmarked.value = hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name]);
  const anyShown = names.some((name) => !hidden.includes(name));
  return (
    <section aria-label="Structures">
      <h2>Structures <button onClick={() => (unmarked.value = anyShown ? names : [])}>{anyShown ? "Hide all" : "Show all"}</button></h2>
      {names.map((name) => (
        <label key={name} class="marked">
          <input type="checkbox" checked={!hidden.includes(name)} style={{ accentColor: colorOfMark(names, name) }} onChange={() => toggle(name)} />
          {spoken(name)}
        </label>
      ))}
    </section>
  );
}
