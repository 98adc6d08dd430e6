/** The files that the browser keeps for a site. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Shelf } from "../engine/types";
import { Icon, IconButton } from "../icons";
import { look, stamp } from "../state/disk";
import { addFiles, mayBeRecipe, openFile } from "../state/dropping";
import { useAnswer } from "../state/latest";
import { attempt } from "../state/status";

export function Files({ shelf }: { shelf: Shelf }): JSX.Element {
  const paths = useAnswer(() => shelf.paths(), [stamp.value]) ?? [];
  const menu = useRef<HTMLDivElement>(null);
  const remove = (removed: string[], what: string) => {
    if (confirm(`Remove ${what} from this browser? The files on your disk stay.`)) void attempt(() => shelf.remove(removed).then(look));
  };
  const open = (path: string) => {
    menu.current?.hidePopover();
    void attempt(() => openFile(path));
  };
  const add = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    menu.current?.hidePopover();
    addFiles([...(input.files ?? [])]);
    // The same file can then be chosen again.
    input.value = "";
  };
  return (
    <>
      <button popovertarget="files"><Icon name="folder" /> Files{paths.length > 0 && <small>{paths.length}</small>}</button>
      <div id="files" ref={menu} class="menu files" role="group" aria-label="Your files" popover="auto">
        <p class="hint">Drop recipes, packs, tilesets and pictures anywhere on the page, alone or in their folders. They stay in this browser, and are sent nowhere.</p>
        <label>Add files <input type="file" multiple onChange={add} /></label>
        <label>Add a folder <input type="file" {...{ webkitdirectory: true }} onChange={add} /></label>
        <ul>
          {paths.map((path) => (
            <li key={path}>
              {mayBeRecipe(path) ? <button title="Open it" onClick={() => open(path)}>{path}</button> : <span>{path}</span>}
              <IconButton icon="close" label={`Remove ${path}`} onClick={() => remove([path], path)} />
            </li>
          ))}
        </ul>
        {paths.length > 1 && <button onClick={() => remove(paths, "all files")}>Remove all</button>}
      </div>
    </>
  );
}
