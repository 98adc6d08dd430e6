/** What stands between the text and the file, and which other recipes wait to be saved. */
import type { JSX } from "preact";
import { conflict, overwrite, reload } from "../state/disk";
import { unsaved } from "../state/unsaved";
import { draft, file, isFile, open, preset } from "../state/work";
import { Prose } from "../words";

function FileNotice(): JSX.Element | null {
  const { text, fault } = file.value ?? {};
  if (fault) return <p class="notice" role="status">Save downloads this text, and leaves the file: <Prose text={fault} /></p>;
  if (text === null) return <p class="notice" role="status">The file was deleted or renamed. Save makes it again.</p>;
  if (!conflict.value) return null;
  return (
    <p class="notice" role="status">
      <span class="whole-line">{draft.value.base === null ? "This text is from a link or an earlier map, and the file differs." : "The file has changed on disk."}</span>
      <button title="Take the file's text, and discard this one" onClick={reload}>Reload</button>
      <button title="Save this text, and discard the file's" onClick={() => void overwrite()}>Overwrite</button>
    </p>
  );
}

export function Notices(): JSX.Element {
  const others = unsaved.value.filter((recipe) => recipe !== preset.value);
  return (
    <>
      {isFile.value && <FileNotice />}
      {others.length > 0 && (
        <p class="notice" role="status">
          <span>Not saved yet:</span>
          {others.map((recipe) => <button key={recipe} title="Return to it" onClick={() => open(recipe)}>{recipe ?? file.value?.name}</button>)}
        </p>
      )}
    </>
  );
}
