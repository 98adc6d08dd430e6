import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import {
  Fog,
  GameMap,
  generate,
  init,
  MapwrightError,
  presets,
  Progress,
  Recipe,
  Routes,
  World,
} from "mapwright";

import { mapwright } from "./common.js";

assert.throws(() => Recipe.load("caves"), /await init\(\)/);
await assert.rejects(init(new Uint8Array(4)), WebAssembly.CompileError);
await init();

const DUEL = { width: 24, height: 16, players: 2 };
const duel = generate(Recipe.load("pangaea", { set: DUEL }), 7);
const cave = generate(Recipe.load("caves", { set: { width: 64, height: 48 } }), 7);
const trail = Recipe.load("trail");
const world = new World(Recipe.load("overworld"), 7);

const answer = (...args) => JSON.parse(mapwright(args).stdout);

function thrown(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

test("a seed is a string, a BigInt or a safe number", () => {
  const digest = (seed) => generate(trail, seed).digest();
  assert.equal(new Set([7, 7n, "7"].map(digest)).size, 1);
  assert.equal(
    digest(2n ** 64n - 1n),
    answer("generate", "trail", "--seed=18446744073709551615", "-o", "-").digest,
  );
  assert.throws(() => digest(2 ** 53), /BigInt/);
  assert.throws(() => digest(null), TypeError);
});

test("without a seed, the recipe's is used or one is drawn", () => {
  assert.equal(generate(Recipe.load("trail", { set: { seed: "home" } })).seed, "home");
  const drawn = generate(trail);
  assert.equal(generate(trail, drawn.seed).digest(), drawn.digest());
});

test("a recipe loads from memory with its packs and overrides, and its data reaches the map", () => {
  const files = {
    "maps/run.toml": "extends = 'trail'\npacks = ['mod']",
    "maps/mod/boss.toml": new TextEncoder().encode("types.boss.data.music = 'drums'"),
  };
  const recipe = Recipe.load("maps/run.toml", {
    files,
    set: { "types.boss.data": { 'say "é"': [1, { two: true }] } },
  });
  const boss = generate(recipe, 1)
    .layer("type")
    .legend.find(({ name }) => name === "boss");
  assert.deepEqual(boss.data, { music: "drums", 'say "é"': [1, { two: true }] });
  assert.equal(Recipe.parse(recipe.toJson()).toJson(), recipe.toJson());
  assert.equal(presets().find(({ name }) => name === "caves").kind, "cave");
});

test("a bad recipe throws the command line's message", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "mapwright-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const both = (source) => {
    writeFileSync(join(folder, "bad.toml"), source);
    const error = thrown(() =>
      generate(Recipe.load("bad.toml", { files: { "bad.toml": source } }), 1),
    );
    assert.ok(error instanceof MapwrightError);
    assert.equal(
      `error: ${error.message}\n`,
      mapwright(["generate", "bad.toml", "--seed=1"], folder).stderr,
    );
    return error;
  };
  const misspelt = both("extends = 'pangaea'\nplayrs = 4\n");
  assert.equal(misspelt.kind, "input");
  assert.deepEqual(misspelt.location, { file: "bad.toml", line: 2, column: 1 });
  assert.match(misspelt.help, /players/);
  const crowded = both("extends = 'arena'\nalgorithm = 'water'\n");
  assert.deepEqual([crowded.kind, crowded.promise], ["unkept", "starts"]);
});

test("a wrong argument is refused, not rounded", () => {
  assert.throws(() => duel.neighbours(-1), /the cell must be a whole number from 0 to 383/);
  assert.throws(() => world.chunk(0.5, 0), RangeError);
  assert.throws(() => world.map({ scale: NaN }), /`scale` must be a finite number/);
  assert.throws(() => world.map({ scael: 2 }), /scael/);
  assert.throws(() => Recipe.load("trail", { set: { rows: null } }), /`rows` lacks a value/);
  assert.throws(() => Recipe.load("trail", { files: { "a.toml": 3 } }), /`a.toml` must be/);
  assert.throws(() => generate("trail", 1), /expected a Recipe/);
  assert.throws(() => duel.layer("terain"), /terrain/);
  assert.throws(() => new World(trail, 1), MapwrightError);
});

test("layers, markers and links are those of the command line's document", () => {
  const overrides = Object.entries(DUEL).map(([key, value]) => `--set=${key}=${value}`);
  const document = answer("generate", "pangaea", "--seed=7", ...overrides, "-o", "-");
  assert.deepEqual(duel.layerNames, Object.keys(document.layers));
  for (const [name, { cells, legend = [] }] of Object.entries(document.layers)) {
    assert.deepEqual([...duel.layer(name).values], cells, name);
    assert.deepEqual(duel.layer(name).legend, legend, name);
  }
  assert.ok(duel.layer("terrain").values instanceof Int32Array);
  assert.deepEqual([duel.markers(), duel.links()], [document.markers, document.links]);
  assert.deepEqual(
    duel.markers("start").map(({ player }) => player),
    [0, 1],
  );
  assert.deepEqual(duel.report().metrics, document.metrics);
});

test("neighbours lie one apart, and columns go on across the wrap", () => {
  const positions = duel.positions();
  const middle = duel.cell(10, 5);
  const apart = (cell) =>
    Math.hypot(
      ...[0, 1, 2].map((axis) => positions[3 * cell + axis] - positions[3 * middle + axis]),
    );
  assert.deepEqual(
    Array.from(duel.neighbours(middle), (cell) => apart(cell).toFixed(6)),
    Array(6).fill("1.000000"),
  );
  assert.deepEqual([duel.cell(-1, 0), duel.cell(0, -1)], [23, null]);
});

test("the check catches an edited map", () => {
  assert.ok(GameMap.fromJson(duel.toJson()).check().passed);
  const document = JSON.parse(duel.toJson());
  document.layers.food.cells[0] += 1;
  const { promises } = GameMap.fromJson(JSON.stringify(document)).check();
  assert.equal(promises.find(({ name }) => name === "intact").held, false);
});

test("a map exports to every format that it lists", () => {
  assert.deepEqual(
    duel.export("duel.tmx").map(({ path }) => path),
    ["duel.tmx", "duel.tmx.png"],
  );
  for (const format of duel.formats)
    assert.ok(duel.export("duel", { format, pixels: 4 })[0].bytes.length > 100, format);
  const [{ bytes }] = cave.export("cave.png", { layer: "open", pixels: 3, window: [0, 0, 10, 5] });
  assert.equal(new DataView(bytes.buffer).getUint32(16), 30);
});

test("outlines go round a layer's owners or the game's own", () => {
  assert.deepEqual(new Set(duel.outlines("homeland").map(({ owner }) => owner)), new Set([0, 1]));
  const owners = new Int32Array(duel.cellCount).fill(-1);
  owners[duel.cell(0, 1)] = 5;
  assert.deepEqual(
    duel.outlines(owners).map(({ owner, points }) => [owner, points.length]),
    [[5, 7]],
  );
});

test("fog lifts for good, is saved, and hides the picture", () => {
  const fog = new Fog(cave);
  const { cell } = cave.markers("start")[0];
  const picture = () => cave.export("cave.png", { view: "minimap", fog })[0].bytes;
  const dark = picture();
  assert.deepEqual([fog.isExplored(cell), fog.light(cell)], [false, 0]);
  assert.deepEqual(fog.reveal(cell), fog.visibleFrom(cell));
  assert.deepEqual([fog.reveal(cell).length, fog.isExplored(cell), fog.light(cell)], [0, true, 1]);
  assert.deepEqual(new Fog(cave, fog.toJson()).explored(), fog.visibleFrom(cell));
  assert.notDeepEqual(picture(), dark);
});

test("progress follows the paths, and is saved", () => {
  const routes = new Routes(generate(trail, 7));
  const count = (node) =>
    node === routes.finalNode
      ? 1n
      : node.next.reduce((sum, id) => sum + count(routes.node(id)), 0n);
  assert.equal(routes.start.routes, count(routes.start));
  const progress = new Progress(routes);
  assert.throws(() => progress.moveTo(routes.finalNode.id), /no path leads/);
  while (!progress.isFinished) progress.moveTo(progress.choices[0].id);
  assert.equal(progress.node.type.name, "boss");
  assert.deepEqual(new Progress(routes, progress.toJson()).visited, progress.visited);
  assert.throws(
    () => new Progress(new Routes(generate(trail, 8)), progress.toJson()),
    /belongs to the map/,
  );
});

test("a chunk holds the blocks of the world's map", () => {
  const chunk = structuredClone(world.chunk(-2, 5));
  const map = world.map({ area: [-32, 80, 16, 16], scale: 1, blocks: true });
  const names = (blocks, legend) => Array.from(blocks, (block) => legend[block].name).join();
  const volume = map.volume();
  assert.ok(names(chunk.blocks, world.blocks) === names(volume.blocks, volume.legend));
  assert.deepEqual(chunk.ground, map.layer("ground").values);
  const [x, y, z] = [-29, chunk.ground[16 + 3], 81];
  const { block, biome } = world.describe(x, y, z);
  assert.equal(world.blocks[chunk.blocks[world.index(x, y, z)]].name, block);
  assert.equal(world.biomes[chunk.biomes[world.index(x, y, z)]].name, biome.name);
  assert.throws(() => map.export("home.luanti"), /SQLite/);
  assert.ok(!map.formats.includes("luanti"));
});

test("spawn and locate answer as the command line does", () => {
  const locate = (...args) => answer("world", "locate", "overworld", "--seed=7", "--json", ...args);
  // Each search begins near its answer, which keeps it short in a slow build.
  const near = ({ at }) => [at[0] + 3, at[2] - 2];
  const home = near(locate("--spawn"));
  const nearHome = new World(Recipe.load("overworld", { set: { "spawn.near": home } }), 7);
  assert.deepEqual(nearHome.spawn(), locate("--spawn", `--set=spawn.near=[${home}]`));
  for (const [method, flag, name] of [
    ["locateBiome", "--biome", "forest"],
    ["locateStructure", "--structure", "mine"],
    ["locateGateway", "--gateway", "ember_gate"],
  ]) {
    const from = near(locate(flag, name));
    assert.deepEqual(world[method](name, { near: from }), locate(flag, name, `--near=${from}`));
  }
  assert.equal(world.locateStructure("village", { radius: 1 }), null);
});

test("a world has dimensions", () => {
  const recipe = Recipe.load("overworld");
  const nether = new World(recipe, 7, { dimension: "nether" });
  assert.deepEqual([recipe.dimensions[0], nether.dimension], [world.dimension, "nether"]);
  assert.notDeepEqual(nether.weather, world.weather);
  assert.equal(nether.chunk(0, 0).blocks.length, 256 * (nether.top - nether.bottom + 1));
  assert.throws(() => new World(recipe, 7, { dimension: "nehter" }), /nether/);
});

test("a recipe offers its options, and takes a player's choice", () => {
  const source = `extends = 'arena'
    players = 'options.rivals'
    player_options.rivals = { type = 'integer', min = 2, max = 8, default = 4, required = true }`;
  assert.throws(() => Recipe.parse(source), /rivals/);
  const [{ key, max, value }] = Recipe.parse(source, { acceptDefaults: true }).playerOptions;
  assert.deepEqual([max, value], [8, 4]);
  assert.equal(generate(Recipe.parse(source, { set: { [key]: 2 } }), 1).markers("start").length, 2);
});

test("what was freed says so, and what was made from it lives on", () => {
  const map = generate(trail, 7);
  const routes = new Routes(map);
  map.free();
  map.free();
  assert.throws(() => map.digest(), /this GameMap has been freed/);
  assert.equal(new Progress(routes).node, routes.start);
});
