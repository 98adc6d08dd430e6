import { render } from "preact";
import { App } from "./app";
import { anotherToken, engine } from "./engine";
import { Unadmitted } from "./engine/types";
import { Locked } from "./panels/locked";
import { followAddress } from "./state/address";
import { followFile, save } from "./state/disk";
import { followMapLab } from "./state/maplab";
import { followWork } from "./state/result";
import { attempt } from "./state/status";
import { keepDrafts } from "./state/unsaved";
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

/** The first call, which is repeated until the browser has the token. */
async function enter(): Promise<void> {
  const arrived = anotherToken();
  try {
    presets.value = await engine.presets();
  } catch (error) {
    if (!(error instanceof Unadmitted)) throw error;
    render(<Locked />, document.body);
    await arrived.then(enter);
  }
}

keepDrafts();
await attempt(() => enter().then(followFile));
followAddress();
followWork();
followMapLab();
addEventListener("keydown", shortcut);
render(<App />, document.body);
