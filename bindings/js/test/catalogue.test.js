import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { generate, init, Recipe } from "mapwright";

import { path } from "./common.js";

await init();
const catalogue = execFileSync(
  "sh",
  [path("../../catalogue"), "--dimensions", process.env.SEED ?? "7"],
  { encoding: "utf8" },
);

for (const line of catalogue.trim().split("\n")) {
  const [name, seed, digest, ...set] = line.split("\t");
  const [preset, dimension] = name.split("/");
  test(`${name} ${seed} has the catalogue's digest`, () => {
    const recipe = Recipe.load(preset, { set });
    const area = dimension ? [-256, 0, 512, 16] : [-40, -24, 64, 48];
    const options = recipe.kind === "world" ? { dimension, area, scale: 1, blocks: true } : {};
    assert.equal(generate(recipe, seed, options).digest(), digest);
  });
}
