import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { init, Recipe, World } from "mapwright";

import { path } from "./common.js";

await init();
const moor = new World(Recipe.parse(readFileSync(path("../../fixtures/moor.toml"), "utf8")), "fen");

test("a view has flat buffers, light and blocks, or else cells", () => {
  const { parts, light, chunk, collision } = moor.view(-1, 0);
  const { positions, shades, indices } = parts.solid;
  assert.equal(positions.length / 3, shades.length / 4);
  assert.equal(Math.max(...indices), shades.length / 4 - 1);
  assert.deepEqual(chunk, moor.chunk(-1, 0));
  assert.equal(light[moor.index(0, moor.top, 0)], 15 << 4);
  assert.ok(collision.indices.length > 0);
  assert.equal(moor.view(0, 0, 8).cells[0].ground, moor.chunk(0, 0).ground[4 * 16 + 4]);
  assert.throws(() => moor.view(0, 0, 3), /scale 3/);
});

test("a stream follows its viewers without blocking", async () => {
  assert.throws(() => moor.stream({ radius: 99 }), /radius/);
  const stream = moor.stream({ radius: 1, distance: 0 });
  stream.setViewers([[-8, 8]]);
  assert.equal(stream.poll(), undefined);
  const shown = [];
  for await (const { show } of stream) shown.push(...show);
  assert.equal(shown.length, 5);
  assert.deepEqual(shown[0], moor.view(-1, 0));

  stream.setViewers([]);
  for await (const { hide } of stream) shown.splice(0, hide.length);
  assert.ok(stream.isSettled && shown.length === 0);
  stream.setViewers([[900, 0]]);
  const waiting = stream[Symbol.asyncIterator]().next();
  stream.free();
  await assert.rejects(waiting, /freed/);
});
