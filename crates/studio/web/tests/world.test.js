import { expect, test } from "./designer.js";

// A small window needs few tiles.
test.use({ viewport: { width: 1180, height: 520 } });

async function loaded(designer) {
  await designer.settled();
  await expect(designer.map).toHaveAttribute("data-missing", "0");
}

test("a world loads as it is panned, with structures, a parameter and a slice", async ({ designer, page }) => {
  await designer.start("overworld", "--seed", "3");
  await designer.enter("Go to", "village");
  const { at: [x, , z] } = JSON.parse(designer.run("mapwright world locate overworld --seed 3 --structure village --json"));
  await expect(designer.field("Inspector")).toContainText(`x ${x}, z ${z}`);
  await loaded(designer);
  await expect(designer.map).not.toHaveAttribute("data-marked", "0");
  await designer.button("Hide all").click();
  await expect(designer.map).toHaveAttribute("data-marked", "0");

  for (let press = 0; press < 5; press++) await designer.map.press("ArrowRight");
  await expect.poll(() => Number(/at=([-\d.]+)/.exec(page.url())?.[1])).toBeGreaterThan(x + 200);
  await loaded(designer);
  const downloaded = JSON.parse((await designer.download("Map document")).bytes);
  expect(downloaded.digest).toBe((await designer.commanded()).digest);

  const relief = await designer.pixel(designer.map, 0.3, 0.6);
  await designer.field("Show").selectOption("parameter:humidity");
  await loaded(designer);
  await expect(designer.field("Legend")).toContainText(/Humidity-\d/);
  expect(await designer.pixel(designer.map, 0.3, 0.6)).not.toEqual(relief);

  await designer.field("Slice").selectOption("West to east");
  await expect(page.getByText(new RegExp(`^x -?\\d+ to -?\\d+, z ${z}$`))).toBeVisible();
  await designer.button("Create").click();
  await designer.button("Map").click();
  await expect(designer.field("Slice")).toHaveValue("West to east");
});

test("the 3D view flies over a world, and shows it after each stage @core", async ({ designer, page }) => {
  await designer.start("superflat", "--seed", "3");
  await designer.button("3D").click();
  await designer.field("Distance").selectOption("256");
  await designer.settled();
  const view = designer.field("3D view");
  await expect(view).toHaveAttribute("data-triangles", /^\d{3,}$/);

  for (let press = 0; press < 2; press++) await view.press("Shift+ArrowRight");
  await expect(page.getByText(/^x 96, y -?\d+, z 60$/)).toBeVisible();
  await expect(designer.field("Stage name")).toHaveText("Finished");
  await designer.field("Stage").fill("0");
  await designer.settled();
  await expect(designer.alert).toHaveCount(0);
  await expect(designer.field("Stage name")).toHaveText("Terrain");

  await designer.button("Map").click();
  await designer.button("3D").click();
  await expect(page.getByText(/^x 96, y -?\d+, z 60$/)).toBeVisible();
});

test("going to a cave's biome shows it at its depth", async ({ designer }) => {
  await designer.start("overworld", "--seed", "3");
  await designer.enter("Go to", "lush caves");
  const { at } = JSON.parse(designer.run("mapwright world locate overworld --seed 3 --biome lush_caves --json"));
  await expect(designer.field("Inspector")).toContainText("Biomelush_caves");
  await expect(designer.field("Inspector")).toContainText(`at y ${at[1]}`);
});

test("another dimension is a click away, and stays in the address", async ({ designer, page }) => {
  await designer.start("superflat", "--seed", "3");
  await designer.field("Dimension").getByRole("button", { name: "Sky" }).click();
  await expect(designer.command).toContainText("--dimension sky");
  await expect(page).toHaveURL(/dimension=sky/);
  await designer.enter("Go to", "40, -8");
  const info = (y) => JSON.parse(designer.run(`mapwright world info superflat --seed 3 --dimension sky --at 40,${y},-8 --json`));
  const { biome } = info(Math.max(0, info(0).ground));
  await expect(designer.field("Inspector")).toContainText(`Biome${biome.name}`);
});

test("the creation form makes a save of a type, with its options and a pack's @desktop", async ({ designer }) => {
  const pack = "player_options.peaks = { type = 'integer', min = 50, max = 220, default = 205 }\ndefinitions.mountain_height = 'options.peaks'";
  designer.write("alps/options.toml", pack);
  await designer.start("superflat", "--seed", "home");
  await designer.button("Create").click();
  const form = designer.field("Create a world");
  await expect(form.getByLabel("Layers", { exact: true })).toBeVisible();
  await designer.field("World Type").selectOption("single-biome");
  await expect(form.getByLabel("Layers", { exact: true })).toHaveCount(0);
  await expect(designer.command).toContainText('options.biome="random"');

  const biome = form.getByLabel("Biome", { exact: true });
  await form.getByRole("button", { name: "Random" }).click();
  await expect(biome).not.toHaveValue("random");
  await designer.enter("Packs", "alps");
  await designer.field("Peaks", form).fill("120");
  await designer.enter("Name", "My world");
  await expect(designer.field("Save")).toContainText("My world.save");
  const options = JSON.parse(designer.run("mapwright options 'My world.save' --json"));
  expect(Object.fromEntries(options.map(({ id, value }) => [id, value]))).toMatchObject({ biome: await biome.inputValue(), peaks: 120 });

  await designer.button("Create World").click();
  await expect(designer.alert).toContainText("exists");
});

test("a gateway is marked, says where it leads, and a click goes through", async ({ designer }) => {
  await designer.start("overworld", "--seed", "7");
  const { at, to } = JSON.parse(designer.run("mapwright world locate overworld --seed 7 --gateway ember_gate --json"));
  await designer.enter("Go to", "Ember gate");
  await expect(designer.field("Inspector")).toContainText(`Ember gate leads to Nether, at ${to.at.join(", ")}`);
  await loaded(designer);
  await designer.map.press("Enter");
  await expect(designer.command).toContainText("--dimension nether");
  await expect(designer.field("Inspector")).toContainText(`x ${to.at[0]}, z ${to.at[2]}`);
  await expect(designer.field("Inspector")).toContainText(`leads to Overworld, at ${at.join(", ")}`);
});

test("a flight under a roof begins in the open", async ({ designer, page }) => {
  await designer.start("superflat", "--seed", "7");
  await designer.field("Dimension").getByRole("button", { name: "Nether" }).click();
  await expect(designer.command).toContainText("--dimension nether");
  await designer.button("3D").click();
  const at = (await page.getByText(/^x -?\d+, y -?\d+, z -?\d+$/).textContent()).match(/-?\d+/g);
  const { block, parameters } = JSON.parse(designer.run(`mapwright world info superflat --seed 7 --dimension nether --at=${at} --json`));
  expect([block, Number(at[1]) < parameters.ceiling_height.value]).toEqual(["air", true]);
});

test("Go takes what the screen shows, and its error goes with the next try", async ({ designer }) => {
  await designer.start("superflat", "--seed", "3");
  await designer.enter("Go to", "Plians");
  await expect(designer.alert).toContainText("plains");
  for (const [typed, shown] of [["410, 71, -95", /x 410, z -95.*at y 71/], ["x 12, z −7", /x 12, z -7/], ["(3.5 / 80 / 4.9)", /x 3, z 4.*at y 80/], ["SPAWN", /Groundhere|1 block below/]]) {
    await designer.enter("Go to", typed);
    await expect(designer.field("Inspector")).toContainText(shown);
    await expect(designer.alert).toHaveCount(0);
  }
});

test("a number is typed slowly into the creation form, and Random draws what the recipe would", async ({ designer, page }) => {
  await designer.start("box", "--seed", "1");
  await designer.button("Create").click();
  await designer.field("Name").fill("Mine");
  const form = designer.field("Create a world");
  await form.getByLabel("Size", { exact: true }).selectText();
  for (const digit of "2000") {
    await page.keyboard.press(digit);
    await designer.settled();
  }
  await expect(designer.field("Creation command")).toHaveText("mapwright world create box Mine.save --seed 1 --set options.size=2000");

  await designer.field("World Type").selectOption("single-biome");
  const biome = form.getByLabel("Biome", { exact: true });
  await expect(biome).toHaveValue("random");
  await page.evaluate(() => (Math.random = () => 0.25));
  await form.getByRole("button", { name: "Random" }).click();
  const drawn = JSON.parse(designer.run("mapwright world info single-biome --seed 250000 --set biome=random --at 0,70,0 --json"));
  await expect(biome).toHaveValue(drawn.biome.name);
});

test("tiles that failed to load are tried again @desktop @chromium", async ({ designer, page }) => {
  await page.route("**/api/picture", (route) => route.abort(), { times: 3 });
  await designer.start("superflat", "--seed", "3");
  await loaded(designer);
  await expect(designer.alert).toHaveCount(0);
});

test("the creation form writes a world for Minecraft @desktop", async ({ designer }) => {
  designer.write("flat.toml", 'extends = "superflat"\nexport.minecraft.dimensions = { nether = "none", sky = "none" }\n');
  await designer.start("flat.toml", "--seed", "3");
  await designer.button("Create").click();
  await designer.field("Make").selectOption("anvil");
  await designer.button("Create World").click();
  await expect(designer.field("Save")).toContainText("New world", { timeout: 200_000 });
  expect(designer.bytes("New world/region/r.-1.-1.mca").length).toBeGreaterThan(1024 * 4096);
});
