import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Json } from "../engine/types";
import { spoken } from "../words";
import type { Shape } from "./shape";
import { tomlValue } from "./toml";

/** A slider over more whole numbers than this cannot pick one of them. */
const LONGEST_SLIDER = 1024;

interface Props {
  id: string;
  shape: Shape;
  value: Json | undefined;
  /** Whether the form has set it. */
  changed: boolean;
  /** Takes a TOML value, or `null` for the recipe's own. */
  change: (toml: string | null) => void;
}

/** The control for one plain setting. */
export function Control(props: Props): JSX.Element {
  const { id, shape, value, change } = props;
  const quoted = (event: { currentTarget: { value: string } }) => change(tomlValue(event.currentTarget.value));
  const shown = typeof value === "string" ? value : "";
  const list = useShown<HTMLSelectElement>((select) => (select.value = shown), shown, props.changed);
  switch (shape.is) {
    case "flag":
      return <Checkbox {...props} />;
    case "color":
      return <input id={id} type="color" value={shown || "#000000"} onChange={quoted} />;
    case "choice":
      return (
        <select id={id} ref={list} onChange={quoted}>
          {!shape.names.includes(shown) && <option value={shown}>{shown}</option>}
          {shape.names.map((name, place) => <option key={name} value={name}>{shape.labels?.[place] ?? spoken(name)}</option>)}
        </select>
      );
    case "number":
      return <NumberField {...props} shape={shape} />;
    case "text":
      return <Field {...props} shown={shown} change={(typed) => change(typed ? tomlValue(typed) : null)} />;
    default:
      return <Field {...props} shown={value === null || value === undefined ? "" : tomlValue(value)} change={(typed) => change(typed || null)} />;
  }
}

/**
 * Shows the recipe's value when that changes or is returned to. The control with the focus keeps what was entered,
 * while that is the form's setting or is not finished.
 */
function useShown<T extends HTMLElement = HTMLInputElement>(show: (input: T) => void, value: unknown, changed: boolean, isUnfinished?: (input: T) => boolean) {
  const input = useRef<T>(null);
  const isInUse = (input: T) => input === document.activeElement && (changed || isUnfinished?.(input));
  const update = () => void (input.current && !isInUse(input.current) && show(input.current));
  useLayoutEffect(update, [value]);
  useLayoutEffect(() => (changed ? undefined : update()), [changed]);
  return input;
}

function Checkbox({ id, value, changed, change }: Props): JSX.Element {
  const input = useShown((box) => (box.checked = value === true), value, changed);
  return <input id={id} ref={input} type="checkbox" onChange={(event) => change(String(event.currentTarget.checked))} />;
}

/** Text longer than this gets the panel's whole width, and as many lines as it needs. */
const LONGEST_IN_LINE = 16;

function Field({ id, shown, changed, change }: Omit<Props, "change"> & { shown: string; change: (typed: string) => void }): JSX.Element {
  const isTyped = useRef(false);
  const input = useShown<HTMLTextAreaElement>((field) => (field.value = shown), shown, changed, () => isTyped.current);
  const finish = () => {
    if (isTyped.current && input.current) change(input.current.value);
    isTyped.current = false;
  };
  const enter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    finish();
  };
  const wide = shown.length > LONGEST_IN_LINE ? "wide" : "";
  return <textarea id={id} ref={input} class={wide} placeholder="unset" rows={wide ? 3 : 1} spellcheck={false} onKeyDown={enter} onInput={() => (isTyped.current = true)} onBlur={finish} />;
}

function NumberField({ id, shape, value, changed, change }: Props & { shape: { is: "number" } }): JSX.Element {
  const { whole, minimum = -Infinity, maximum = Infinity } = shape;
  const show = (input: HTMLInputElement) => (input.value = typeof value === "number" ? String(value) : "");
  const [field, slider] = [useShown(show, value, changed, (input) => input.value === ""), useShown(show, value, changed)];
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (!input.validity.badInput) change(input.value === "" ? null : String(input.valueAsNumber));
  };
  const refill = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => void (input.value === "" && show(input));
  const span = maximum - minimum;
  return (
    <span class="number">
      {span <= LONGEST_SLIDER && typeof value === "number" && (
        <input ref={slider} type="range" aria-hidden tabIndex={-1} min={minimum} max={maximum} step={whole ? 1 : span / 100} onInput={onInput} />
      )}
      <input id={id} ref={field} type="number" placeholder="unset" step={whole ? 1 : "any"} onInput={onInput} onBlur={refill} />
    </span>
  );
}
