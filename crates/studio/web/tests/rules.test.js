import { expect, test } from "./designer.js";

const BOARD = 'kind = "rules"\nwidth = 8\nheight = 8\n';

test("an error shows at its line, and goes when it is mended", async ({ designer, page }) => {
  await designer.start("arena", "--seed", "1");
  await designer.sees("arena --seed 1");
  await designer.retype(`${BOARD}algoritm = "random(0, 3)"\n`);
  await expect(designer.alert).toContainText("my-arena.toml:4:1");
  await expect(designer.alert).toContainText("algorithm");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("algoritm");
  await expect(designer.button("Download")).toBeDisabled();

  designer.write("mended.toml", `${BOARD}algorithm = "x > 0"\n`);
  await designer.retype(designer.read("mended.toml"));
  await designer.sees("mended.toml --seed 1");
  await expect(designer.alert).toHaveCount(0);
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);

  await designer.field("Width").fill("0");
  await expect(designer.alert).toContainText("In the form");
  await designer.page.getByRole("button", { name: /^Undo / }).click();
  await expect(designer.field("Width")).toHaveValue("8");
  await expect(designer.alert).toHaveCount(0);
});

test("MapLab text makes its map", async ({ designer }) => {
  designer.write("lab.txt", "MapType: SqrMap\nDimensions: 12x8\nProcAlgorithm: x + y\n");
  await designer.start("arena", "--seed", "1");
  await designer.retype(designer.read("lab.txt"));
  await designer.sees("lab.txt --seed 1");
  await expect(designer.command).toContainText("my-arena.txt");
});

test("a sheet offers twelve seeds, and the one picked shows in 3D", async ({ designer }) => {
  await designer.start("arena", "--seed", "1", "--set", "width=24", "--set", "height=24");
  await designer.button("Seeds").click();
  const cards = designer.page.getByRole("button", { name: /^Seed \d+$/ });
  await expect(cards.locator("canvas:visible")).toHaveCount(12);
  const seed = await cards.nth(4).textContent();
  await cards.nth(4).click();
  await designer.sees(`arena --seed ${seed} --set width=24 --set height=24`);
  await designer.button("3D").click();
  await expect(designer.field("3D view")).toHaveAttribute("data-triangles", /^\d{3,}$/);
});

test("changes made while the engine is busy collapse into the last, which cancels the older @desktop @chromium", async ({ designer, page }) => {
  await page.clock.install();
  await designer.start("arena", "--seed", "1");
  await designer.sees("arena --seed 1");
  const [asked, canceled] = [[], []];
  page.on("requestfailed", (request) => request.url().endsWith("/api/map") && canceled.push(request.postDataJSON().seed));
  await page.route("**/api/map", (route) => {
    asked.push(route.request().postDataJSON().seed);
    return asked.at(-1) === "6" ? route.continue() : undefined;
  });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await designer.enter("Seed", "2");
  await expect.poll(() => asked).toContain("2");
  for (const seed of ["3", "4", "5", "6"]) await designer.enter("Seed", seed);
  await page.clock.resume();
  await designer.sees("arena --seed 6");
  await expect(designer.alert).toHaveCount(0);
  expect([asked, canceled]).toEqual([["2", "6"], ["2"]]);
});

test("names from a recipe stay text", async ({ designer, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await designer.start("arena", "--seed", markup);
  await designer.button("History").click();
  await expect(designer.button(`arena, seed ${markup}`)).toBeVisible();
  await designer.retype(`${BOARD}"${markup}" = 1\n`);
  await expect(designer.alert).toContainText(markup);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("the map follows a painted or a dropped example, and a pinned part outlasts a reroll", async ({ designer }) => {
  await designer.start("ruins", "--seed", "1", "--set", "width=30", "--set", "height=20");
  const first = await designer.sees("ruins --seed 1 --set width=30 --set height=20");
  const follows = async (before) => {
    await expect(designer.map).not.toHaveAttribute("data-digest", before.digest);
    await designer.settled();
    const map = await designer.commanded();
    await expect(designer.map).toHaveAttribute("data-digest", map.digest);
    return map;
  };
  await designer.field("Brush").getByRole("button", { name: "Tree" }).click();
  const side = (await designer.field("Example drawing").boundingBox()).width / 24;
  await designer.field("Example drawing").click({ position: { x: 21.5 * side, y: 12.5 * side } });
  const painted = await follows(first);
  expect(painted.recipe.collapse.drawing.split("\n")[12][21]).toBe("T");

  const box = await designer.map.boundingBox();
  await designer.button("Pin a Part").click();
  for (const share of [0.35, 0.65]) await designer.map.click({ position: { x: share * box.width, y: share * box.height } });
  const pinned = await follows(painted);
  await designer.button("Reroll the Rest").click();
  const rolled = await follows(pinned);
  const [{ at: [left, top], drawing }] = rolled.recipe.collapse.paint;
  const part = (map) => drawing.trim().split("\n").map((row, y) => map.layers.state.cells.slice((top + y) * 30 + left).slice(0, row.length));
  expect(part(rolled).flat().length).toBeGreaterThan(30);
  expect(part(rolled)).toEqual(part(painted));

  await designer.button("Unpin All").click();
  const free = await follows(rolled);
  designer.write("stripes.txt", "Dimensions: 8x8\nProcAlgorithm: x%2\n");
  designer.run("mapwright generate stripes.txt --pixels 1 -o stripes.png");
  await designer.field("Example file").setInputFiles(`${designer.folder}/stripes.png`);
  expect(new Set((await follows(free)).layers.state.cells).size).toBe(2);
});
