import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "../engine";
import { Interrupted, type Refusal } from "../engine/types";
import { IconButton } from "../icons";
import { notSaved } from "../state/disk";
import { galleryOpen } from "../state/focus";
import { acceptOffer, declineOffer, offered } from "../state/places";
import { described, made } from "../state/result";
import { dismissRefusal, mistake, notice, refusal, tryAgain } from "../state/status";
import { isOpen, set, settings, source } from "../state/work";
import { Prose } from "../words";

/** The setting that a mistake came with, if any did. */
function culprit({ place, message }: Refusal): string | undefined {
  const [good, now, keys] = [made.value?.job.source, source.value, Object.keys(settings.value)];
  const untried = keys.findLast((key) => !good?.sets.includes(`${key}=${settings.value[key]}`));
  if (place?.file.startsWith("--set")) return keys.findLast((key) => message.includes(`\`${key}\``)) ?? untried;
  return good?.text !== now.text && place?.file === now.name ? undefined : untried;
}

/** Errors and warnings, over the foot of the map. */
export function Messages(): JSX.Element {
  const [dismissed, dismiss] = useState<string[]>([]);
  const atWork = isOpen.value && !galleryOpen.value;
  const warnings = atWork && !mistake.value ? [...(described.value?.warnings ?? []), ...(made.value?.warnings ?? [])] : [];
  const last = mistake.value ? culprit(mistake.value) : undefined;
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
          <p>That map was made with different recipe text or settings. This is its seed with your current ones.</p>
          <button onClick={acceptOffer}>Restore that map</button>
          <IconButton icon="close" label="Dismiss" onClick={declineOffer} />
        </div>
      )}
      {notice.value && (
        <div class="warning" role="status">
          <p><Prose text={notice.value} /></p>
          <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = null)} />
        </div>
      )}
      {notSaved.value && (
        <div role="alert">
          <Told refusal={notSaved.value} />
          <IconButton icon="close" label="Dismiss" onClick={() => (notSaved.value = null)} />
        </div>
      )}
      {refusal.value && !(atWork && refusal.value.message === mistake.value?.message) && (
        <div role="alert">
          <Told refusal={refusal.value} />
          {refusal.value instanceof Interrupted && <button onClick={tryAgain}>Try again</button>}
          <IconButton icon="close" label="Dismiss" onClick={dismissRefusal} />
        </div>
      )}
      {atWork && mistake.value && (
        <div role="alert">
          <Told refusal={mistake.value} />
          {mistake.value instanceof Interrupted && <button onClick={tryAgain}>Try again</button>}
          {last !== undefined && <button onClick={() => set(last, null)}>Undo {last}</button>}
        </div>
      )}
    </div>
  );
}

function Told({ refusal: { place, message, help } }: { refusal: Refusal }): JSX.Element {
  return (
    <p>
      {place && <small>{place.file.startsWith("--set") ? "In the form" : `${place.file}:${place.line}:${place.column}`}</small>}
      <b><Prose text={message} /></b>
      {help && <span><Prose text={help} /></span>}
      {host.shelf && message.startsWith("cannot read") && <span>Drop that file on the page, inside its folder if the recipe names one.</span>}
    </p>
  );
}
