import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "node:test";

import {
  Fog,
  GameMap,
  generate,
  generateAsync,
  init,
  MapwrightError,
  Recipe,
  World,
} from "mapwright";

import { path } from "./common.js";

await init();

const fixture = (name) => readFileSync(path(`../../fixtures/${name}.toml`));
const load = (name) => Recipe.load(`${name}.toml`, { files: { [`${name}.toml`]: fixture(name) } });
const VAST = { area: [0, 0, 2048, 2048], scale: 1 };
const trail = Recipe.load("trail");

test("a worker makes, checks and exports the same map", async () => {
  const recipe = Recipe.load("caves", { set: { width: 48, height: 48 } });
  const [here, there] = [generate(recipe, 7), await generateAsync(recipe, 7)];
  assert.equal(there.toJson(), here.toJson());
  assert.deepEqual(there.layer("tile"), here.layer("tile"));
  assert.equal((await generateAsync(here.recipe(), 7)).digest(), here.digest());
  assert.deepEqual(await here.checkAsync(), GameMap.fromJson(here.toJson()).check());

  const options = { view: "minimap", pixels: 1, fog: new Fog(here) };
  options.fog.reveal(here.markers("start")[0].cell);
  assert.deepEqual(await here.exportAsync("m.png", options), here.export("m.png", options));
});

test("a worker maps and searches the same world", async () => {
  const world = new World(load("moor"), "fen");
  const options = { area: [0, 0, 20, 4], blocks: true };
  assert.equal((await world.mapAsync(options)).digest(), world.map(options).digest());
  assert.deepEqual(await world.spawnAsync(), world.spawn());
  assert.deepEqual(await world.locateBiomeAsync("moor"), world.locateBiome("moor"));
  assert.equal(await world.locateBiomeAsync("blighted", { radius: 32 }), null);
  await assert.rejects(world.locateStructureAsync("hut"), /structure `hut`/);
  await assert.rejects(world.locateGatewayAsync("door"), /gateway `door`/);
});

test("a worker's error names the user's own file", async () => {
  const recipe = load("unkept");
  const error = await generateAsync(recipe, 7).catch((error) => error);
  assert.ok(error instanceof MapwrightError);
  assert.equal(error.location.file, "unkept.toml");
  assert.throws(() => generate(recipe, 7), error);
});

test("a signal ends the jobs that run and those that wait, and no other", async () => {
  const [overworld, signal] = [Recipe.load("overworld"), AbortSignal.timeout(1000)];
  const many = Array.from({ length: availableParallelism() + 2 }, (_, seed) =>
    assert.rejects(generateAsync(overworld, seed, { ...VAST, signal }), { name: "TimeoutError" }),
  );
  const last = await generateAsync(trail, 7, { signal: new AbortController().signal });
  assert.equal(last.digest(), generate(trail, 7).digest());
  await Promise.all(many);
});

test("a signal that cannot work is refused", async () => {
  const signal = AbortSignal.abort("too late");
  await assert.rejects(generateAsync(trail, 7, { signal }), (reason) => reason === "too late");
  await assert.rejects(generateAsync(trail, 7, { signal: new AbortController() }), TypeError);
  assert.throws(() => generate(trail, 7, { signal }), /use an `Async` call/);
});

test("aborting ends the worker, and an idle one lets the program end", () => {
  const program = `
    import { generateAsync, init, Recipe } from "mapwright";
    await init();
    const exited = new Promise((resolve) => process.once("worker", (it) => it.on("exit", resolve)));
    const options = { ...${JSON.stringify(VAST)}, signal: AbortSignal.timeout(1000) };
    console.log((await generateAsync(Recipe.load("overworld"), 7, options).catch((e) => e)).name);
    await exited;
    console.log((await generateAsync(Recipe.load("trail"), 7)).kind);`;
  const words = ["--input-type=module", "--eval", program];
  const printed = execFileSync(process.execPath, words, { cwd: path(".."), encoding: "utf8" });
  assert.equal(printed, "TimeoutError\nroute\n");
});
