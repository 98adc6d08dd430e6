// Reads a Minecraft world with prismarine-provider-anvil, and holds it to minecraft-data.
// Arguments: the world's folder. With an `expected.json` in it, every block and biome is compared too.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import minecraftData from "minecraft-data";
import nbt from "prismarine-nbt";
import provider from "prismarine-provider-anvil";
import { Vec3 } from "vec3";

const VERSION = "1.21.1";
const data = minecraftData(VERSION);
const Anvil = provider.Anvil(VERSION);
const folder = process.argv[2];
const bare = (name) => name.replace("minecraft:", "");
const counts = { chunks: 0, states: new Set(), stacks: 0, creatures: 0, compared: 0, fitted: 0, lit: 0, plants: 0 };

function checkState({ Name, Properties = {} }) {
  const block = data.blocksByName[bare(Name)];
  assert(block, Name);
  assert.deepEqual(Object.keys(Properties).sort(), block.states.map((state) => state.name).sort(), Name);
  for (const { name, values = ["true", "false"] } of block.states) assert(values.includes(Properties[name]), `${Name} ${name}`);
  assert(!Name.endsWith("_leaves") || Properties.persistent === "true", Name);
  counts.states.add(JSON.stringify([Name, Properties]));
}

function checkTags(tags) {
  assert.equal(tags.DataVersion, data.version.dataVersion);
  for (const section of tags.sections) {
    section.block_states.palette.forEach(checkState);
    const names = section.block_states.palette.map((state) => JSON.stringify(state));
    assert.equal(new Set(names).size, names.length);
    for (const biome of section.biomes.palette) assert(data.biomesByName[bare(biome)], biome);
  }
  for (const stack of tags.block_entities.flatMap((entity) => entity.Items ?? [])) {
    const item = data.itemsByName[bare(stack.id)];
    assert(item && stack.count >= 1 && stack.count <= item.stackSize && stack.Slot < 27, JSON.stringify(stack));
    counts.stacks++;
  }
}

/** The nine-bit numbers of a heightmap. */
function heights(longs) {
  const whole = longs.map(([high, low]) => (BigInt(high) << 32n) | BigInt(low >>> 0));
  return Array.from({ length: 256 }, (_, at) => Number((whole[Math.floor(at / 7)] >> BigInt(9 * (at % 7))) & 511n));
}

/** Sky light as the game reads it: a section without any has the lowest layer of the next one above, or else 15. */
function skyLight(tags, x, y, z) {
  const section = tags.sections.find((it) => it.Y >= y >> 4 && it.SkyLight);
  const cell = (section?.Y === y >> 4 ? (y & 15) * 256 : 0) + z * 16 + x;
  return section ? (section.SkyLight[cell >> 1] >> (4 * (cell & 1))) & 15 : 15;
}

const EARTH = /^(grass_block|dirt|coarse_dirt|podzol|mycelium|moss_block|mud|farmland)$/;
const FLOWER = /^(short_grass|fern|poppy|dandelion|cornflower|allium|azure_bluet|oxeye_daisy|.*_tulip)$/;

/** The heights, the light and the plants of each column. */
function checkColumns(tags, column, blockAt) {
  const [surface, floor, lowest] = [...["WORLD_SURFACE", "OCEAN_FLOOR"].map((it) => heights(tags.Heightmaps[it])), tags.yPos * 16];
  for (let at = 0; at < 256; at++) {
    const [x, z, top] = [at % 16, at >> 4, lowest + surface[at]];
    assert.equal(blockAt(x, top, z).name, "air");
    assert(surface[at] === 0 || blockAt(x, top - 1, z).name !== "air");
    assert(floor[at] === 0 || blockAt(x, lowest + floor[at] - 1, z).boundingBox === "block");
    assert.equal(skyLight(tags, x, top, z), 15);
    for (let y = lowest + 1; y < top; y++) {
      const block = blockAt(x, y, z);
      const lamp = (x, y, z) => column.getBlockLight(new Vec3(x, y, z));
      if (FLOWER.test(block.name)) assert.match(blockAt(x, y - 1, z).name, EARTH, `plant ${++counts.plants}`);
      if (block.name === "stone") assert.equal(skyLight(tags, x, y, z) + lamp(x, y, z), 0);
      if (block.emitLight) assert(lamp(x, y, z) >= Math.min(block.emitLight, 6), block.name);
      if (block.name !== "air" || Math.min(x, z) === 0 || Math.max(x, z) === 15) continue;
      const around = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [0, 1, 0]].map(([u, v, w]) => [x + u, y + v, z + w]);
      const [sky, lamps] = [around.map((it) => skyLight(tags, ...it)), around.map((it) => lamp(...it))];
      assert.equal(skyLight(tags, x, y, z), sky[5] === 15 ? 15 : Math.max(1, ...sky) - 1, `sky at ${[x, y, z]}`);
      assert.equal(lamp(x, y, z), Math.max(1, ...lamps) - 1, `lamps at ${[x, y, z]}`);
      counts.lit++;
    }
  }
}

/** Counts what each of our blocks and biomes has become, and finds our loot. */
function compare(dimension, chunk, entities, column, blockAt) {
  const file = readFileSync(join(folder, `${dimension.name}.${chunk.x}.${chunk.z}.ids`));
  const cells = file.length / 4;
  for (let cell = 0; cell < cells; cell++) {
    const [x, y, z] = [cell % 16, dimension.bottom + (cell >> 8), (cell >> 4) % 16];
    tally("block", dimension.blocks[file.readUInt16LE(2 * cell)], blockAt(x, y, z).name);
    if (![x, y, z].every((along) => (along & 3) === 2)) continue;
    tally("biome", dimension.biomes[file.readUInt16LE(2 * (cells + cell))], data.biomes[column.getBiome(new Vec3(x, y, z))].name);
  }
  counts.compared += cells;
  for (const { at: [x, y, z], count } of chunk.loot) {
    // The reader's own lookup files a block entity under its chunk, and not under its block.
    const { Items } = entities.find((it) => it.x === x && it.y === y && it.z === z);
    assert.equal(Items.reduce((sum, stack) => sum + stack.count, 0), count);
  }
}

/** The chunks of a folder of regions. */
async function* chunksIn(regions) {
  const anvil = new Anvil(regions);
  for (const name of readdirSync(regions)) {
    const [, left, top] = name.split(".").map((it) => 32 * it);
    for (let at = 0; at < 1024; at++) {
      const [x, z] = [left + (at % 32), top + (at >> 5)];
      const raw = await anvil.loadRaw(x, z);
      if (raw) yield { x, z, tags: nbt.simplify(raw), load: () => anvil.load(x, z) };
    }
  }
  await anvil.close();
}

const level = nbt.simplify((await nbt.parse(readFileSync(join(folder, "level.dat")))).parsed).Data;
assert.deepEqual([level.DataVersion, level.Version.Name], [data.version.dataVersion, VERSION]);

const told = existsSync(join(folder, "expected.json")) ? JSON.parse(readFileSync(join(folder, "expected.json"))) : [];
const becomings = { block: new Map(), biome: new Map() };
function tally(kind, own, theirs) {
  const all = becomings[kind].get(own) ?? becomings[kind].set(own, {}).get(own);
  all[theirs] = (all[theirs] ?? 0) + 1;
}

for (const place of ["", "DIM-1", "DIM1"].map((it) => join(folder, it)).filter(existsSync)) {
  const dimension = told.find((it) => join(it.folder, ".") === join(place, "."));
  for await (const { x, z, tags, load } of chunksIn(join(place, "region"))) {
    assert.deepEqual([tags.xPos, tags.zPos], [x, z]);
    checkTags(tags);
    const column = await load();
    const blockAt = (x, y, z) => data.blocksByStateId[column.getBlockStateId(new Vec3(x, y, z)) ?? 0];
    checkColumns(tags, column, blockAt);
    if (told.length) compare(dimension, dimension.chunks.find((it) => it.x === x && it.z === z), tags.block_entities, column, blockAt);
    counts.chunks++;
  }
  for await (const { x, z, tags } of chunksIn(join(place, "entities"))) {
    for (const { id, Pos } of tags.Entities) {
      assert(data.entitiesByName[bare(id)], id);
      assert.deepEqual([Math.floor(Pos[0] / 16), Math.floor(Pos[2] / 16), ...tags.Position], [x, z, x, z]);
      counts.creatures++;
    }
  }
}

for (const [own, all] of becomings.biome) assert.equal(Object.keys(all).length, 1, own);
for (const all of becomings.block.values()) {
  const numbers = Object.values(all);
  counts.fitted += numbers.reduce((sum, it) => sum + it) - Math.max(...numbers);
}
assert(counts.fitted * 5000 <= counts.compared);
console.log(JSON.stringify({ ...counts, states: counts.states.size }));
