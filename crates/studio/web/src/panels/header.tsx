import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "../engine";
import type { Format } from "../engine/types";
import { Icon, IconButton } from "../icons";
import { trail } from "../state/address";
import { download, takesBlocks } from "../state/downloads";
import { PIECE, galleryOpen } from "../state/focus";
import { type Result, isCurrent, made } from "../state/result";
import { attempt } from "../state/status";
import { isOpen, name, preset, randomSeed, seed } from "../state/work";
import { Files } from "./files";
import { Locks } from "./locks";
import { Share } from "./share";

export function Header(): JSX.Element {
  return (
    <header>
      <h1><Icon name="logo" /> Mapwright</h1>
      {isOpen.value && (
        <button class="recipe" title="All presets" aria-expanded={galleryOpen.value} onClick={() => (galleryOpen.value = !galleryOpen.value)}>
          <Icon name="grid" /> Presets <b>{preset.value ?? name.value}</b>
        </button>
      )}
      {host.shelf && <Files shelf={host.shelf} />}
      {isOpen.value && !galleryOpen.value && (
        <>
          <Seed />
          <Share />
          {made.value && <Download result={made.value} />}
        </>
      )}
      {host.manual && <a class="manual" href={host.manual} target="_blank">Manual</a>}
    </header>
  );
}

function Seed(): JSX.Element {
  const { at, end } = trail.value;
  const field = useRef<HTMLInputElement>(null);
  // Only another seed may replace what is being typed.
  useLayoutEffect(() => {
    if (field.current) field.current.value = seed.value ?? "";
  }, [seed.value]);
  return (
    <div class="seed">
      <IconButton icon="back" label="Previous map" disabled={at === 0} onClick={() => history.back()} />
      <IconButton icon="forward" label="Next map" disabled={at === end} onClick={() => history.forward()} />
      <label for="seed">Seed</label>
      <input id="seed" ref={field} spellcheck={false} onChange={(event) => (seed.value = event.currentTarget.value || randomSeed())} />
      <button class="primary" title="Key: N" onClick={() => (seed.value = randomSeed())}><Icon name="die" /> New Map</button>
      <Locks />
    </div>
  );
}

function Download({ result }: { result: Result }): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const choose = (format: Format) => {
    menu.current?.hidePopover();
    void attempt(() => download(result, format));
  };
  const list = (formats: Format[]) =>
    formats.map((format) => (
      <button key={format.name} disabled={format.needsDesktop || !isCurrent.value} onClick={() => choose(format)}>
        {format.description} <small>{format.needsDesktop ? "needs the desktop program" : `.${format.extension}`}</small>
      </button>
    ));
  return (
    <>
      <button popovertarget="formats" disabled={!isCurrent.value}><Icon name="download" /> Download</button>
      <div id="formats" ref={menu} class="menu" role="group" aria-label="Formats" popover="auto">
        {result.job.region ? (
          <>
            <h2>The area on the screen</h2>
            {list(result.formats.filter((format) => !takesBlocks(format)))}
            <h2>The {PIECE} × {PIECE} blocks at its center</h2>
            {list(result.formats.filter(takesBlocks))}
          </>
        ) : (
          list(result.formats)
        )}
      </div>
    </>
  );
}
