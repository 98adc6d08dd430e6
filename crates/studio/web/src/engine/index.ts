/** The build chooses what `#host` is: `desktop/`, which asks `mapwright studio`, or `site/`, which needs no server. */
import * as chosen from "#host";
import { engineOver } from "./calls";
import type { Host } from "./types";

export { cancelAll, cancelable } from "./calls";
export const host: Host = chosen.host;
export const engine = engineOver(host.send, null);
