// The entrant in JavaScript; src/main.rs says what it prints.
import { generate, init, Recipe } from "../../bindings/js/dist/node.js";

await init();
const recipe = Recipe.load("continents");
const seeds = Array.from({ length: Number(process.argv[2]) }, (_, seed) => seed);

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function times(seed) {
  const start = cpuTime();
  const map = generate(recipe, seed);
  const made = cpuTime();
  void [map.layerNames.map((name) => map.layer(name)), map.markers(), map.links()];
  const read = cpuTime();
  map.free();
  return [made - start, read - start];
}

// The engine optimizes what runs often, on threads whose time would count.
seeds.forEach(times);
for (const seed of seeds) console.log(...times(seed));
