import type { ComponentChildren, JSX } from "preact";
import type { Json } from "../engine/types";
import { IconButton } from "../icons";
import { set, settings } from "../state/work";
import { Prose } from "../words";
import { Control } from "./controls";
import type { Shape } from "./shape";
import { tomlKey } from "./toml";

interface Props {
  /** Keeps the ids apart where two forms show one key. */
  form: string;
  path: string[];
  label: string;
  about?: string;
  shape: Shape;
  value: Json | undefined;
  children?: ComponentChildren;
}

/** One row of a form. */
export function Setting({ form, path, label, about, shape, value, children }: Props): JSX.Element {
  const key = tomlKey(path);
  const [id, changed] = [`${form}:${key}`, key in settings.value];
  // A changed `type` replaces its table, so the settings made for the old one go too.
  const change = (toml: string | null) => set(key, toml, path.at(-1) === "type" ? tomlKey(path.slice(0, -1)) : key);
  return (
    <div class="setting">
      <label for={id} class={changed ? "changed" : ""} title={key}>{label}</label>
      <Control key={shape.is} id={id} changed={changed} shape={shape} value={value} change={change} />
      <IconButton icon="reset" label={`Reset ${key}`} disabled={!changed} onClick={() => change(null)} />
      {children}
      {about && <p class="about" title={about}><Prose text={about} /></p>}
    </div>
  );
}
