import { MINE, editMine, expect, test } from "./designer.js";

const SMALL = 'extends = "continents"\nwidth = 40\nheight = 24\nplayers = 2\n';
// It is tried for over a minute, so it cannot end before the click that cancels it.
const HOPELESS = `extends = "pangaea"
attempts = 1000
width = 160
height = 104
players = 24
promises = { territory_spread = 0, start_spread = 0, rival_spread = 0 }
`;

test("a slow map is canceled, and nothing is downloaded in its place @core", async ({ designer }) => {
  await designer.start("caves", "--seed", "1", "--set", "width=60", "--set", "height=40");
  const quick = await designer.sees("caves --seed 1 --set width=60 --set height=40");
  await designer.retype(HOPELESS);
  await expect(designer.button("Download")).toBeDisabled();
  await designer.button("Cancel").click();
  await expect(designer.alert).toContainText("canceled");
  await expect(designer.button("Download")).toBeDisabled();
  await expect(designer.map).toHaveAttribute("data-digest", quick.digest);

  await designer.button("Try again").click();
  await expect(designer.alert).toHaveCount(0);
  await designer.retype(MINE);
  await designer.sees("arena --seed 1 --set width=16 --set height=16 --set players=0");
  await expect(designer.button("Download")).toBeEnabled();
});

test("a saved lock shows and is taken off, and one click rolls one stage", async ({ designer }) => {
  designer.write("mine.toml", `${SMALL}\n[seeds]\nland = "5"\nrivers = "5"\n`);
  await designer.start("mine.toml", "--seed", "1");
  await designer.button("2 locked").click();
  await designer.field("Lock stages").getByLabel("Land", { exact: true }).uncheck();
  designer.write("wanted.toml", `${SMALL}seeds.rivers = "5"\n`);
  const first = await designer.sees("wanted.toml --seed 1");
  await designer.page.keyboard.press("Escape");
  await designer.save();
  expect(designer.generate("mine.toml --seed 1").digest).toBe(first.digest);

  await designer.button("1 locked").click();
  await designer.button("Roll only resources").click();
  await expect(designer.map).not.toHaveAttribute("data-digest", first.digest);
  const second = await designer.commanded();
  expect(second.layers.elevation.cells.filter((height, cell) => height !== first.layers.elevation.cells[cell]).length).toBeLessThan(40);
  expect(second.layers.resource.cells).not.toEqual(first.layers.resource.cells);
  expect(Object.keys(second.recipe.seeds)).not.toContain("resources");
});

test("an error offers to undo only the setting that brought it", async ({ designer, page }) => {
  await editMine(designer);
  await designer.field("Width").fill("20");
  await designer.sees("mine.toml --seed 1 --set width=20");
  await designer.prepend("hieght = 3");
  await expect(designer.alert).toContainText("hieght");
  await expect(page.getByRole("button", { name: /^Undo/ })).toHaveCount(0);
  await designer.retype(MINE);
  await expect(designer.alert).toHaveCount(0);
  await designer.field("Height").fill("0");
  await designer.button("Undo height").click();
  await designer.sees("mine.toml --seed 1 --set width=20");
});

test("a walk and a way outlive a visit to another tab, Caps Lock and the zoom buttons", async ({ designer, page }) => {
  await designer.start("caves", "--seed", "3", "--set", "width=120", "--set", "height=90");
  await designer.button("Walk").click();
  const explored = designer.field("Explored");
  await expect(explored).toContainText(/; [1-9]\d* cells/);
  const [x, y] = (await explored.textContent()).match(/\d+/g).map(Number);
  await designer.button("Zoom in").click();
  await page.keyboard.press("D");
  await expect(explored).toContainText(`At ${x + 1}, ${y};`);
  await designer.button("History").click();
  await designer.button("Walk").click();
  await expect(explored).toContainText(`At ${x + 1}, ${y};`);
  await designer.settled();
  expect(Math.max(...(await designer.pixel(designer.field("Cave"), 0.5, 0.56)).slice(0, 3))).toBeGreaterThan(10);

  await page.getByTitle("All presets").click();
  await designer.button("trail").click();
  await designer.field("Way").getByRole("button").first().click();
  await designer.button("History").click();
  await designer.button("Map").click();
  await expect(designer.field("Progress")).toContainText("Move 2:");
  await designer.map.click({ position: { x: 400, y: 30 } });
  await expect(designer.field("Progress")).toContainText(/That room is \d+ rows ahead\. Move 2:/);
});

test("a repainted tile shows at once, and in downloads", async ({ designer }) => {
  const painted = (seed) => {
    designer.run(`mapwright generate arena --seed ${seed} --set width=16 --set height=16 --set players=0 --pixels 1 -o painted.png`);
    return designer.bytes("painted.png");
  };
  const text = 'extends = "caves"\nremove = ["tiles", "biomes", "spawns.loot.table.gem"]\nwidth = 40\nheight = 25\ntilesets.mine.path = "tiles"\nbiomes.crypt.color = "#9a94a0"\n';
  designer.write("mine.toml", text);
  await designer.start("caves", "--seed", "1");
  await designer.give("tiles/crypt/slab.png", painted(1));
  await designer.retype(text);
  await designer.sees("mine.toml --seed 1");
  await designer.field("Show").selectOption("view:tiles");
  await designer.settled();
  const picture = () => designer.map.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();

  await designer.give("tiles/crypt/slab.png", painted(2));
  await expect.poll(async () => (await picture()) === before).toBe(false);
  const files = await designer.unzipped("Tiled map in XML");
  designer.run("mapwright generate mine.toml --seed 1 -o caves-1.tmx");
  expect(designer.bytes("caves-1.tmx.png").equals(files["caves-1.tmx.png"])).toBe(true);
});

test("the legend of a MapLab file has its colors in 3D", async ({ designer }) => {
  designer.write("lab.txt", "Dimensions: 12x8\nProcAlgorithm: (x + y) % 3\n");
  await designer.start("lab.txt", "--seed", "1");
  const colors = () => designer.field("Legend").locator("i").evaluateAll((all) => all.map((it) => it.style.backgroundColor));
  await expect.poll(async () => (await colors()).filter(Boolean).length).toBeGreaterThan(1);
  const flat = await colors();
  await designer.button("3D").click();
  await designer.settled();
  expect(await colors()).toEqual(flat);
});
