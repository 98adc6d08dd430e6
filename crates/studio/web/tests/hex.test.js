import { unzipSync } from "fflate";
import { expect, test } from "./designer.js";

const SMALL = ["--set", "width=40", "--set", "height=24", "--set", "players=2"];
const small = (seed) => `continents --seed ${seed} ${SMALL.join(" ")}`;

test("a preset from the gallery becomes a tuned map and a download @core", async ({ designer, page }) => {
  await designer.start();
  await designer.button("continents").click();
  await designer.sees("continents --seed 7");
  await designer.field("Players").fill("5");
  const map = await designer.sees("continents --seed 7 --set players=5");
  expect((await designer.commanded()).digest).toBe(map.digest);
  await expect(designer.field("Chart of players").getByRole("listitem")).toHaveCount(5);
  await expect(designer.field("Promises")).toContainText(`${map.promises.length} of ${map.promises.length} kept`);

  const { name, bytes } = await designer.download("Tiled map in XML");
  const files = unzipSync(bytes);
  designer.run("mapwright generate continents --seed 7 --set players=5 -o continents-7.tmx");
  expect(name).toBe("continents-7-tmx.zip");
  expect(Buffer.from(files["continents-7.tmx"]).toString()).toBe(designer.read("continents-7.tmx"));
  expect(Object.keys(files).some((file) => file.endsWith(".png"))).toBe(true);

  await expect(page).toHaveURL(/preset=continents&seed=7&set=players%3D5/);
  await page.reload();
  await expect(designer.map).toHaveAttribute("data-digest", map.digest);
});

test("locked stages keep the land, and history brings a map back", async ({ designer }) => {
  // Balancing comes after these locks, and would move a tile of the shore here and there.
  const dry = ["lake", "coast", "land", "depth"].flatMap((edit) => ["--set", `strategies.${edit}.weight=0`]);
  await designer.start("continents", "--seed", "1", ...SMALL, ...dry);
  const first = await designer.sees(`${small(1)} ${dry.join(" ")}`);
  await designer.button("Lock").click();
  for (const stage of ["Regions", "Climate", "Ground", "Land", "Rivers", "Cover", "Starts"]) {
    await designer.field("Lock stages").getByLabel(stage, { exact: true }).check();
  }
  await designer.enter("Seed", "2");
  await expect(designer.map).not.toHaveAttribute("data-digest", first.digest);
  const second = await designer.commanded();
  await expect(designer.map).toHaveAttribute("data-digest", second.digest);
  expect(second.layers.water.cells).toEqual(first.layers.water.cells);
  expect(second.layers.resource.cells).not.toEqual(first.layers.resource.cells);

  await designer.button("Previous map").click();
  await expect(designer.field("Seed")).toHaveValue("1");
  await designer.button("History").click();
  await designer.button("continents, seed 2").click();
  await expect(designer.map).toHaveAttribute("data-digest", second.digest);
});

test("the keyboard inspects a cell, switches layers and steps through the stages", async ({ designer, page }) => {
  await designer.start("continents", "--seed", "1", ...SMALL);
  const map = await designer.sees(small(1));
  await designer.map.press("ArrowLeft");
  await designer.map.press("Enter");
  const inspector = designer.field("Inspector");
  const [column, row] = (await inspector.getByRole("heading").textContent()).match(/\d+/g).map(Number);
  expect(column).toBeLessThan(19);
  const { legend, cells } = map.layers.biome;
  await expect(inspector).toContainText(`Biome${legend[cells[row * 40 + column]].name}`);

  await designer.field("Show").selectOption("layer:water");
  await expect(designer.field("Legend")).toContainText("Ocean");
  await expect(designer.command).toContainText("--layer water");

  await designer.button("Stages").press("Enter");
  await expect(designer.field("Stage name")).not.toHaveText("Finished");
  await designer.settled();
  const picture = () => designer.map.evaluate((canvas) => canvas.toDataURL());
  const begun = await picture();
  await designer.field("Stage").press("End");
  await expect(designer.field("Stage name")).toHaveText("Finished");
  await expect.poll(async () => (await picture()) === begun).toBe(false);

  await designer.button("Stages").press("n");
  await expect(page).not.toHaveURL(/seed=1&/);
});
