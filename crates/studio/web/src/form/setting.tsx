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
  const change = (toml: string | null) => set(key, toml);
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
