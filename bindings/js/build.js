// node build.js [--profile dev] [--features route,pictures]: builds the package into dist/.
// It needs Rust's target wasm32-unknown-unknown.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const TARGET = "wasm32-unknown-unknown";
const { profile, features } = parseArgs({
  options: { profile: { type: "string", default: "release" }, features: { type: "string" } },
}).values;
const folder = profile === "dev" ? "debug" : profile;
const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const workspace = JSON.parse(
  execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]),
);
const module = `${workspace.target_directory}/${TARGET}/${folder}/mapwright_js.wasm`;

const chosen = features ? ["--no-default-features", `--features=${features}`] : [];
run("cargo", "build", "--package=mapwright-js", `--target=${TARGET}`, `--profile=${profile}`, ...chosen);

// The glue is slow to make, so it carries the time of the module that it was made from.
const glue = "dist/mapwright.js";
const { mtime } = statSync(module);
if (statSync(glue, { throwIfNoEntry: false })?.mtime.getTime() !== mtime.getTime()) {
  rmSync("dist", { recursive: true, force: true });
  run("cargo", "run", "--package=mapwright-bindgen", "--", module, "dist");
  utimesSync(glue, mtime, mtime);
}
// The wrappers name all generators, and only a whole build declares them.
run(process.execPath, "node_modules/typescript/bin/tsc", ...(features ? ["--noCheck"] : []));
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  copyFileSync(`../../${licence}`, `dist/${licence}`);
