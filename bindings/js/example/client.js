// Makes the server's cave from its recipe and seed, and walks it under the fog of war.
import { Fog, generateAsync, init, Recipe } from "mapwright";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The brightness of what is unexplored. A game would use 0. */
const GLOOM = 0.35;

const [game] = await Promise.all([fetch("/game").then((answer) => answer.json()), init()]);
const cave = await generateAsync(Recipe.parse(game.recipe), game.seed);
const joined = await fetch("/join", { method: "POST", body: cave.digest() });

const tiles = cave.layer("tile");
const walkable = cave.layer("walkable").values;
const fog = new Fog(cave);
const canvas = Object.assign(document.querySelector("canvas"), {
  width: cave.width,
  height: cave.height,
});
const pen = canvas.getContext("2d");
const place = (cell) => [cell % cave.width, Math.floor(cell / cave.width)];
let player = cave.markers("start")[0].cell;

function draw() {
  fog.reveal(player);
  pen.reset();
  tiles.values.forEach((tile, cell) => {
    if (tile === 0) return;
    pen.globalAlpha = GLOOM + (1 - GLOOM) * fog.light(cell);
    pen.fillStyle = cell === player ? "red" : tiles.legend[tile].color;
    pen.fillRect(...place(cell), 1, 1);
  });
}

addEventListener("keydown", (event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const [[column, row], [across, down]] = [place(player), STEPS[event.key]];
  const next = cave.cell(column + across, row + down);
  if (next !== null && walkable[next]) player = next;
  draw();
});

draw();
document.querySelector("[role=status]").textContent =
  `Seed ${cave.seed}, digest ${cave.digest()}: the server ${joined.ok ? "agrees" : "has another cave"}.`;
