import { render } from "preact";
import { App } from "./app";
import { engine, host } from "./engine";
import { Unadmitted } from "./engine/types";
import { Locked } from "./panels/locked";
import { followAddress } from "./state/address";
import { followFile, save } from "./state/disk";
import { acceptDrops } from "./state/dropping";
import { followMapLab } from "./state/maplab";
import { followWork } from "./state/result";
import { followEditions } from "./state/sharing";
import { attempt } from "./state/status";
import { keepDrafts } from "./state/unsaved";
import { isOpen, presets, randomSeed, seed } from "./state/work";
import { isTyped, keyName } from "./views/keys";
import "./styles/base.css";
import "./styles/panels.css";
import "./styles/views.css";

const loading = document.querySelector(".loading");

function shortcut(event: KeyboardEvent): void {
  const command = event.ctrlKey || event.metaKey;
  if (!isOpen.value) return;
  if (keyName(event) === "n" && !command && !isTyped(event)) seed.value = randomSeed();
  if (keyName(event) === "s" && command) {
    event.preventDefault();
    void save();
  }
}

/** The first call, which is repeated until the browser has the token. */
async function enter(): Promise<void> {
  const arrived = host.anotherToken?.();
  try {
    presets.value = await engine.presets();
  } catch (error) {
    if (!arrived || !(error instanceof Unadmitted)) throw error;
    loading?.remove();
    render(<Locked />, document.body);
    await arrived.then(enter);
  }
}

keepDrafts();
await attempt(() => enter().then(followFile));
await followAddress();
followEditions();
acceptDrops();
followWork();
followMapLab();
addEventListener("keydown", shortcut);
loading?.remove();
render(<App />, document.body);
