// Reads a .glb or a .schem file with its real reader, and writes what that saw to read.json.
import { readFileSync, writeFileSync } from "node:fs";

import validator from "gltf-validator";
import minecraft from "minecraft-data";
import nbt from "prismarine-nbt";
import { Schematic } from "prismarine-schematic";
import { Vec3 } from "vec3";

/** Whether Minecraft has a block such as `minecraft:oak_log[axis=x]`. */
function exists(state, version) {
  const [, name, pairs] = state.match(/^minecraft:(\w+)(?:\[(.*)\])?$/) ?? [];
  const block = minecraft(version).blocksByName[name];
  const isKnown = (pair) => {
    const [key, value] = pair.split("=");
    const known = block.states.find((each) => each.name === key);
    return known && (known.values ?? ["true", "false"]).includes(value);
  };
  return block && (pairs?.split(",") ?? []).every(isKnown);
}

async function readSchematic(bytes) {
  const schematic = await Schematic.read(bytes);
  const { x: width, y: height, z: depth } = schematic.size;
  const names = new Map();
  const blocks = Array.from({ length: width * height * depth }, (_, index) => {
    const row = Math.floor(index / width);
    const at = new Vec3(index % width, Math.floor(row / depth), row % depth).plus(schematic.start());
    const id = schematic.getBlockStateId(at);
    if (!names.has(id)) names.set(id, schematic.getBlock(at).name);
    return names.get(id);
  });
  const palette = Object.keys(nbt.simplify((await nbt.parse(bytes)).parsed).Palette);
  const unknown = palette.filter((state) => !exists(state, schematic.version));
  return { size: [width, height, depth], blocks, unknown };
}

const path = process.argv[2];
const bytes = readFileSync(path);
const read = path.endsWith(".glb") ? validator.validateBytes(bytes) : readSchematic(bytes);
writeFileSync("read.json", JSON.stringify(await read));
