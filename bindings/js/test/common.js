import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Runs the command line, which the binding must agree with. */
export function mapwright(args, cwd) {
  const command = process.env.MAPWRIGHT ?? path("../../../target/debug/mapwright");
  const ended = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (ended.error) throw new Error(`cannot run ${command}: build it, or set MAPWRIGHT`);
  return ended;
}
