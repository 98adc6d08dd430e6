import { spawnSync } from "node:child_process";
import { MAPWRIGHT, startStudio } from "../tools/launch.js";
import { expect, test } from "./designer.js";

const MINE = '# My arena.\nextends = "base.toml"\nseed = "mine"\nwidth = 24  # not too wide\n\n# Elbow room.\n[starts]\nroom = 2\n';

test("a file follows other editors, and is saved with its comments @desktop @core", async ({ designer }) => {
  designer.write("base.toml", 'extends = "arena"\nheight = 24\n');
  designer.write("mine.toml", MINE);
  await designer.start("mine.toml");
  await designer.sees("mine.toml");

  designer.write("base.toml", 'extends = "arena"\nheight = 24\nplayers = 0\n');
  await designer.sees("mine.toml");
  designer.write("mine.toml", MINE.replace('"mine"', '"yours"'));
  await designer.sees("mine.toml");

  await designer.field("Width").fill("32");
  await designer.field("Height").fill("32");
  const map = await designer.sees("mine.toml --set width=32 --set height=32");
  await designer.editor.press("ControlOrMeta+s");
  await expect(designer.button("Save")).toBeDisabled();
  expect(designer.read("mine.toml")).toContain("# My arena.\n");
  expect(designer.read("mine.toml")).toContain("width = 32  # not too wide\n");
  expect(designer.read("mine.toml")).toContain("# Elbow room.\n[starts]\n");
  expect(designer.generate("mine.toml").digest).toBe(map.digest);
});

test("neither side of a conflict is lost until one is chosen @desktop", async ({ designer, page }) => {
  designer.write("mine.json", '{\n  // Mine.\n  "extends": "trail"\n}\n');
  await designer.start("mine.json", "--seed", "1");
  await designer.sees("mine.json --seed 1");
  await designer.retype('{ "extends": "trail", "height": 9 }');
  designer.write("mine.json", '{\n  // Theirs.\n  "extends": "trail"\n}\n');
  await expect(page.getByText("The file has changed on disk")).toBeVisible();
  await expect(designer.editor).toContainText('"height": 9');

  await designer.button("Reload").click();
  await designer.field("Height").fill("12");
  await designer.button("Save").click();
  await expect.poll(() => designer.read("mine.json")).toBe('{\n  // Theirs.\n  "extends": "trail",\n  "height": 12\n}\n');
});

test("a preset is saved as a recipe that makes the same map", async ({ designer }) => {
  await designer.start("caves", "--seed", "1", "--set", "width=90", "--set", "height=60", "--set", "fog.radius=4");
  const map = await designer.sees("caves --seed 1 --set width=90 --set height=60 --set fog.radius=4");
  const { name, bytes } = await designer.saved(designer.button("Save recipe"));
  designer.write(name, bytes);
  expect(designer.generate(`${name} --seed 1`).recipe).toEqual(map.recipe);
  expect(designer.read(name)).toMatch(/^# /);
});

test("a port in use gets a clear message @desktop", async () => {
  const first = await startStudio(".");
  const { port } = new URL(first.address);
  const second = spawnSync(MAPWRIGHT, ["studio", "--port", port, "--no-open"], { encoding: "utf8" });
  first.stop();
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining(`cannot use port ${port}`)]);
});

test("every format that is offered downloads", async ({ designer }) => {
  await designer.start("arena", "--seed", "1", "--set", "width=24", "--set", "height=24");
  await designer.button("Download").click();
  const formats = await designer.field("Formats").getByRole("button").allTextContents();
  await designer.page.keyboard.press("Escape");
  expect(formats.length).toBeGreaterThan(10);
  for (const format of formats) {
    const { name, bytes } = await designer.download(format);
    expect([name, bytes.length > 100], format).toEqual([expect.stringMatching(/^arena-1[.-]/), true]);
  }
});
