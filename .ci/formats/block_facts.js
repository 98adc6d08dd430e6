// Holds the table of blocks that whole worlds are written with to minecraft-data, for every block of the game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import minecraftData from "minecraft-data";

const table = readFileSync(new URL("../../crates/export/src/anvil/blocks.txt", import.meta.url), "utf8");
const lines = table.split("\n\n")[1].replaceAll("\n    ", " ").trim().split("\n");
const families = lines.map((line) => line.split(" = ").map((half) => half.split(" ")));
const patterns = families.flatMap(([names, words]) => names.map((name) => ({ name, words })));

function choices(word) {
  if (word === "facing") return ["facing", ["north", "south", "west", "east"]];
  if (word.endsWith("?")) return [word.slice(0, -1), ["false", "true"]];
  if (word.endsWith("!")) return [word.slice(0, -1), ["true", "false"]];
  const [name, values] = word.split("=");
  const spelled = (value) => {
    const [low, high] = value.split("..").map(Number);
    return value.includes("..") ? Array.from({ length: high - low + 1 }, (_, at) => `${low + at}`) : [value];
  };
  return [name, [...new Set(values.split(",").flatMap(spelled))]];
}

const blocks = minecraftData("1.21.1").blocksArray;
for (const block of blocks) {
  const rank = ({ name }) => (name === block.name ? 1000 : name.length);
  const fitting = patterns.filter(({ name }) => new RegExp(`^${name.replace("*", ".*")}$`).test(block.name));
  const [body, ...words] = fitting.sort((one, other) => rank(other) - rank(one))[0]?.words ?? ["cube"];
  const light = words[0]?.startsWith("light:") ? Number(words.shift().slice(6)) : 0;
  assert.deepEqual([body === "cube", light], [block.filterLight === 15, block.emitLight], block.name);
  let usual = 0;
  assert.equal(words.length, block.states.length, block.name);
  for (const [at, { name, values = ["true", "false"] }] of block.states.entries()) {
    const [own, ours] = choices(words[at]);
    assert.deepEqual([own, ours.toSorted()], [name, values.toSorted()], block.name);
    usual = usual * values.length + values.indexOf(ours[0]);
  }
  assert.equal(block.minStateId + usual, block.defaultState, block.name);
}
console.log(blocks.length);
