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
  expect(windows.reduce((cells, [, , columns, rows]) => cells + columns * rows, 0)).toBeLessThan(400);
  expect((await designer.pixel(cave, 0.02, 0.9)).slice(0, 3)).toEqual([0, 0, 0]);
  expect(Math.max(...(await designer.pixel(cave, 0.5, 0.56)).slice(0, 3))).toBeGreaterThan(10);

  const { keys, cell } = walkToNextBiome(map);
  for (const key of keys) await page.keyboard.press(key);
  await expect(explored).toContainText(`At ${cell % 120}, ${Math.floor(cell / 120)};`);
  await expect(explored).not.toContainText("; 113 cells");
  const { legend, cells } = map.layers.biome;
  await expect(designer.field("Biome")).toHaveText(legend[cells[cell]].name, { ignoreCase: true });
});

test("clicks make a way from the start to the boss, along paths only", async ({ designer, page }) => {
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
