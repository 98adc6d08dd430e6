import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { generate, init, Recipe } from "mapwright";

import { path } from "./common.js";

await init();
const catalogue = execFileSync(
  "sh",
  [path("../../catalogue"), "--all", process.env.SEED ?? "7"],
  { encoding: "utf8" },
);

for (const line of catalogue.trim().split("\n")) {
  const [name, seed, digest, options, ...set] = line.split("\t");
  test(`${name} ${seed} ${options} has the catalogue's digest`, () => {
    const files = name.endsWith(".json") ? { "recipe.json": readFileSync(name) } : undefined;
    const recipe = Recipe.load(files ? "recipe.json" : name, { set, files });
    assert.equal(generate(recipe, seed, JSON.parse(options)).digest(), digest);
  });
}
