import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../icons";
import { isCurrent } from "../state/result";
import { sharedAddress } from "../state/sharing";
import { attempt } from "../state/status";

/** A link to the map and the view, which holds the whole recipe. */
export function Share(): JSX.Element {
  const [[address, isCopied], setAddress] = useState(["", false]);
  const make = (event: ToggleEvent) => {
    setAddress(["", false]);
    if (event.newState === "open") void attempt(async () => setAddress([await sharedAddress(), false]));
  };
  const copy = () => void attempt(() => navigator.clipboard.writeText(address).then(() => setAddress([address, true])));
  return (
    <>
      <button popovertarget="share" disabled={!isCurrent.value}><Icon name="link" /> Share</button>
      <div id="share" class="menu share" role="group" aria-label="Sharing" popover="auto" onToggle={make}>
        <p class="hint">This link shows what you see now. It holds the recipe and its files, so it gives the same map after a preset has changed.</p>
        <input aria-label="Link" readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        {isSecureContext && <button disabled={!address} onClick={copy}>{isCopied ? "Copied" : "Copy the link"} <small>{address.length.toLocaleString("en")} characters</small></button>}
      </div>
    </>
  );
}
