import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../engine/types";
import { IconButton } from "../icons";
import { notSaved } from "../state/disk";
import { galleryOpen } from "../state/focus";
import { acceptOffer, declineOffer, offered } from "../state/places";
import { described, made } from "../state/result";
import { mistake, refusal } from "../state/status";
import { assignments, isOpen, set, settings } from "../state/work";
import { Prose } from "../words";

/** Errors and warnings, over the foot of the map. */
export function Messages(): JSX.Element {
  const [dismissed, dismiss] = useState<string[]>([]);
  const atWork = isOpen.value && !galleryOpen.value;
  const warnings = atWork && !mistake.value ? [...(described.value?.warnings ?? []), ...(made.value?.warnings ?? [])] : [];
  const last = Object.keys(settings.value).at(-1);
  return (
    <div class="messages">
      {warnings.filter((warning) => !dismissed.includes(warning)).map((warning) => (
        <div key={warning} class="warning" role="status">
          <p><Prose text={warning} /></p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss([...dismissed, warning])} />
        </div>
      ))}
      {atWork && offered.value && (
        <div class="warning" role="status">
          <p>That map had other text or settings. You see its seed with your present ones.</p>
          <button onClick={acceptOffer}>Restore that map</button>
          <IconButton icon="close" label="Dismiss" onClick={declineOffer} />
        </div>
      )}
      <Dismissible told={notSaved} />
      <Dismissible told={refusal} />
      {atWork && mistake.value && (
        <div role="alert">
          <Told refusal={mistake.value} />
          {last !== undefined && <button title={assignments.value.at(-1)} onClick={() => set(last, null)}>Undo last setting</button>}
        </div>
      )}
    </div>
  );
}

function Dismissible({ told }: { told: Signal<Refusal | null> }): JSX.Element | null {
  return told.value && (
    <div role="alert">
      <Told refusal={told.value} />
      <IconButton icon="close" label="Dismiss" onClick={() => (told.value = null)} />
    </div>
  );
}

function Told({ refusal: { place, message, help } }: { refusal: Refusal }): JSX.Element {
  return (
    <p>
      {place && <small>{place.file.startsWith("--set") ? "In the form" : `${place.file}:${place.line}:${place.column}`}</small>}
      <b><Prose text={message} /></b>
      {help && <span><Prose text={help} /></span>}
    </p>
  );
}
