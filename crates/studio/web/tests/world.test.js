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

  const tile = page.waitForRequest((request) => request.url().endsWith("picture") && request.postDataJSON().job.region.area[0] > x + 330);
  for (let press = 0; press < 5; press++) await designer.map.press("ArrowRight");
  await tile;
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
});

test("the 3D view flies over a world, and shows it after each stage", async ({ designer, page }) => {
  await designer.start("superflat", "--seed", "3");
  await designer.button("3D").click();
  await designer.field("Distance").selectOption("256");
  await designer.settled();
  const view = designer.field("3D view");
  await expect(view).toHaveAttribute("data-triangles", /^\d{3,}$/);

  const far = page.waitForRequest((request) => request.url().endsWith("fly") && request.postDataJSON().viewer[0] === 96);
  for (let press = 0; press < 2; press++) await view.press("Shift+ArrowRight");
  await far;
  await expect(page.getByText(/^x 96, y -?\d+, z 60$/)).toBeVisible();
  await expect(designer.field("Stage name")).toHaveText("Finished");
  const bare = page.waitForResponse((response) => response.url().endsWith("fly") && response.request().postDataJSON().stage === 0);
  await designer.field("Stage").fill("0");
  expect((await bare).ok()).toBe(true);
  await expect(designer.field("Stage name")).toHaveText("Terrain");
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

test("the creation form makes a save of a type, with its options and a pack's", async ({ designer }) => {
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
  await form.getByLabel("Peaks", { exact: true }).fill("120");
  await designer.enter("Name", "My world");
  await expect(designer.field("Save")).toContainText("My world.save");
  const options = JSON.parse(designer.run("mapwright options 'My world.save' --json"));
  expect(Object.fromEntries(options.map(({ id, value }) => [id, value]))).toMatchObject({ biome: await biome.inputValue(), peaks: 120 });

  await designer.button("Create World").click();
  await expect(designer.alert).toContainText("exists");
});
