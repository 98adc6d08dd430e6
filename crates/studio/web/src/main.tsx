import { render } from "preact";
import { App } from "./app";
import { engine } from "./engine";
import { followAddress } from "./state/address";
import { followFile, save } from "./state/disk";
import { followWork } from "./state/result";
import { attempt } from "./state/status";
import { isOpen, presets, randomSeed, seed } from "./state/work";
import "./styles/base.css";
import "./styles/panels.css";
import "./styles/views.css";

function shortcut(event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.closest("input, select, textarea, [contenteditable]");
  const command = event.ctrlKey || event.metaKey;
  if (!isOpen.value) return;
  if (event.key === "n" && !command && !typing) seed.value = randomSeed();
  if (event.key === "s" && command) {
    event.preventDefault();
    void save();
  }
}

await attempt(async () => {
  [presets.value] = await Promise.all([engine.presets(), followFile()]);
});
followAddress();
followWork();
addEventListener("keydown", shortcut);
render(<App />, document.body);
