import { gzipSync } from "node:zlib";
import { join } from "node:path";
import { MINE, expect, test } from "./designer.js";

test("the first map needs at most 3 MB @site", async ({ designer }) => {
  await designer.start("continents", "--seed", "7");
  await designer.sees("continents --seed 7");
  const bytes = [...designer.studio.sent.values()].reduce((sum, file) => sum + Math.min(file.length, gzipSync(file).length), 0);
  expect(bytes).toBeLessThanOrEqual(3_000_000);
});

test("every generator gives the command's map @site @core", async ({ designer, page }) => {
  await designer.start();
  for (const preset of ["overworld", "continents", "caves", "dungeon", "town", "spire"]) {
    await page.goto(`${designer.studio.address}#preset=${preset}&seed=north`);
    await expect(designer.command).toContainText(preset === "overworld" ? "--area" : `generate ${preset}`);
    const { bytes } = await designer.download("Map document");
    expect(JSON.parse(bytes).digest, preset).toBe((await designer.commanded()).digest);
  }
});

test("a folder is dropped, edited, kept across a reload, and saved as a download @site @chromium @core", async ({ designer, page }) => {
  designer.write("my maps/art/base.toml", MINE);
  designer.write("my maps/höhle.toml", 'extends = "art/base.toml"\nheight = 20\n');
  await designer.start();
  await expect(designer.field("Gallery")).toBeVisible();
  const [browser, data] = [await page.context().newCDPSession(page), { items: [], files: [join(designer.folder, "my maps")], dragOperationsMask: 1 }];
  for (const type of ["dragEnter", "dragOver", "drop"]) await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 80, data });
  await expect(designer.map).toBeVisible();
  await designer.enter("Seed", "1");
  await designer.sees("'my maps/höhle.toml' --seed 1");

  await designer.field("Width").fill("24");
  const map = await designer.sees("'my maps/höhle.toml' --seed 1 --set width=24");
  await Promise.all([designer.answer("accept"), page.reload()]);
  await expect(designer.map).toHaveAttribute("data-digest", map.digest);
  const { name, bytes } = await designer.saved(designer.button("Save"));
  expect([name, String(bytes)]).toEqual(["höhle.toml", 'extends = "art/base.toml"\nheight = 20\nwidth = 24\n']);
});

test("a missing file is asked for, and recipes are switched and removed @site", async ({ designer, page }) => {
  await designer.start();
  await designer.give("mine.toml", 'extends = "base.toml"\nseed = 1\n');
  await expect(designer.alert).toContainText("Drop that file on the page");
  await designer.give("base.toml", `${MINE}seed = 1\n`);
  await designer.sees("mine.toml");
  await expect(designer.command).toContainText("generate mine.toml");

  await designer.give("other.toml", Buffer.from('\ufeffextends = "trail"\r\nseed = 2\r\n', "utf16le"));
  await designer.sees("other.toml");
  await designer.button("Previous map").click();
  await designer.sees("mine.toml");
  await page.getByRole("button", { name: /^Files/ }).click();
  await Promise.all([designer.answer("accept"), designer.button("Remove base.toml").click()]);
  await expect(designer.alert).toContainText("base.toml");
});

test("what needs the desktop program says so @site", async ({ designer, page }) => {
  await designer.start("superflat", "--seed", "1");
  await designer.button("Download").click();
  await expect(page.getByRole("button", { name: /Luanti.*needs the desktop program/ })).toBeDisabled();
  await page.keyboard.press("Escape");
  await designer.button("Create").click();
  await expect(designer.button("Create World")).toBeDisabled();
  await expect(designer.field("Create a world")).toContainText("needs the desktop program");
  await expect(designer.field("Creation command")).toHaveText("mapwright world create superflat 'New world.save' --seed 1");
});
