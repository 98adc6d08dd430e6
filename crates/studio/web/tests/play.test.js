import { expect, test } from "./designer.js";

/** The keys of a shortest walk from the start into another biome, and the cell where it ends. */
function walkToNextBiome({ space: { width }, layers: { walkable, biome }, markers }) {
  const start = markers.find(({ type }) => type === "start").cell;
  const walks = new Map([[start, []]]);
  for (const [cell, keys] of walks) {
    if (biome.cells[cell] !== biome.cells[start] && keys.length >= 8) return { keys, cell };
    for (const [key, step] of Object.entries({ ArrowLeft: -1, d: 1, w: -width, ArrowDown: width })) {
      if (walkable.cells[cell + step] && !walks.has(cell + step)) walks.set(cell + step, [...keys, key]);
    }
  }
}

test("a walk through a cave lifts the fog and names the biome", async ({ designer, page }) => {
  await designer.start("caves", "--seed", "3", "--set", "width=120", "--set", "height=90");
  const map = await designer.sees("caves --seed 3 --set width=120 --set height=90");
  const windows = [];
  page.on("request", (request) => request.url().endsWith("picture") && windows.push(request.postDataJSON().look.window));
  await designer.button("Walk").click();
  const [cave, explored] = [designer.field("Cave"), designer.field("Explored")];
  await expect(explored).toContainText("113 cells explored");
  await designer.settled();
  if (!designer.isSite) expect(windows.reduce((cells, [, , columns, rows]) => cells + columns * rows, 0)).toBeLessThan(400);
  expect((await designer.pixel(cave, 0.02, 0.9)).slice(0, 3)).toEqual([0, 0, 0]);
  expect(Math.max(...(await designer.pixel(cave, 0.5, 0.56)).slice(0, 3))).toBeGreaterThan(10);

  const { keys, cell } = walkToNextBiome(map);
  for (const key of keys) await page.keyboard.press(key);
  await expect(explored).toContainText(`At ${cell % 120}, ${Math.floor(cell / 120)};`);
  await expect(explored).not.toContainText("; 113 cells");
  const { legend, cells } = map.layers.biome;
  await expect(designer.field("Biome")).toHaveText(legend[cells[cell]].name, { ignoreCase: true });
});

test("clicks make a way from the start to the boss, along paths only @desktop @chromium", async ({ designer, page }) => {
  const drawn = page.waitForResponse("**/api/picture");
  await designer.start("trail", "--seed", "1", "--set", "height=9");
  const { space, links, layers } = await designer.sees("trail --seed 1 --set height=9");
  const answer = await (await drawn).body();
  const end = answer.indexOf("\n");
  const [left, top, across, down] = JSON.parse(answer.subarray(0, end));
  const [width, height] = [17, 21].map((at) => answer.readUInt32BE(end + at));
  const box = await designer.map.boundingBox();
  const zoom = 0.96 * Math.min(box.width / width, box.height / height);
  const click = (node) => {
    const [x, y] = space.positions[node];
    return page.mouse.click(box.x + box.width / 2 + (left + x * across - width / 2) * zoom, box.y + box.height / 2 + (top + y * down - height / 2) * zoom);
  };

  const last = Math.max(...layers.row.cells);
  await click(layers.row.cells.indexOf(last));
  await expect(designer.field("Progress")).toContainText("Move 1:");
  for (let node = layers.row.cells.indexOf(0); layers.row.cells[node] < last; ) {
    node = links.find(({ from }) => from === node).to;
    await click(node);
  }
  await expect(designer.field("Progress")).toHaveText(`Reached boss in ${last} moves`);
  await designer.button("Start again").click();
  await designer.field("Way").getByRole("button").first().press("Enter");
  await expect(designer.field("Progress")).toContainText("Move 2:");
});

/** The keys of a shortest walk between two cells that passes no other gate, pit, stairs or secret door. */
function walkBetween({ space: { width }, layers: { walkable }, markers, links }, from, to) {
  const shut = [...markers.filter(({ type }) => /gate|secret_door/.test(type)).map(({ cell }) => cell), ...links.filter(({ style }) => /stairs|pit/.test(style)).map((link) => link.from)];
  const walks = new Map([[from, []]]);
  for (const [cell, keys] of walks) {
    if (cell === to) return keys;
    for (const [key, step] of Object.entries({ a: -1, d: 1, w: -width, s: width })) {
      const next = cell + step;
      if (walkable.cells[next] && !walks.has(next) && (next === to || !shut.includes(next))) walks.set(next, [...keys, key]);
    }
  }
}

test("a walk through a dungeon picks up a key, opens its gate and takes the stairs", async ({ designer, page }) => {
  designer.write("tower.toml", `kind = "dungeon"
keys.iron.style = "small"
plan.rooms = { hall.role = "entrance", store.keys = ["iron"], landing = {}, roof = { role = "exit", floor = 1 } }
plan.ways = [{ from = "hall", to = "store" }, { from = "hall", to = "landing", needs = "iron" }, { from = "landing", to = "roof" }]
`);
  await designer.start("tower.toml", "--seed", "2");
  const map = await designer.sees("tower.toml --seed 2");
  await expect(designer.field("Plan").locator(".room")).toHaveCount(4);
  await designer.button("Walk").click();
  const [start, gate, key, exit] = ["start", "gate", "key", "exit"].map((type) => map.markers.find((it) => it.type === type).cell);
  const stairs = map.links.find(({ style, from }) => style === "stairs" && map.layers.floor.cells[from] === 0);
  const walk = async (from, to, news) => {
    for (const key of walkBetween(map, from, to)) await page.keyboard.press(key);
    await expect(designer.field("News")).toContainText(news);
  };
  await walk(start, gate, "This gate needs iron");
  await designer.button("Start again").click();
  await walk(start, key, "Picked up iron");
  await expect(designer.field("Pack")).toHaveText("iron");
  await expect(designer.field("Plan").locator("[aria-current=true]")).toContainText("store");
  await walk(key, gate, "Opened a gate with iron");
  await expect(designer.field("Pack")).toBeEmpty();
  await walk(gate, stairs.from, "Took the stairs");
  await walk(stairs.to, exit, "Reached the exit");
});
