/** The file, the text and the form: none overwrites another unseen. */
import { chmodSync, lstatSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { MINE, editMine, expect, test } from "./designer.js";

const CHANGED = "The file has changed on disk";

const WAYS_BACK = {
  "Previous map": (designer) => designer.button("Previous map").click(),
  "an older History card": async (designer) => {
    await designer.button("History").click();
    await designer.button("mine.toml, seed 1").click();
  },
};

for (const [way, goBack] of Object.entries(WAYS_BACK)) {
  test(`${way} does not take the file back to its old text or settings @desktop`, async ({ designer }) => {
    await editMine(designer);
    await designer.prepend("# First.");
    await designer.field("Width").fill("20");
    await designer.sees("mine.toml --seed 1 --set width=20");
    await designer.enter("Seed", "2");
    await designer.prepend("# Second.");
    await designer.field("Width").fill("22");
    await designer.save();
    designer.write("mine.toml", `# Theirs.\n${designer.read("mine.toml")}`);
    await expect(designer.editor).toContainText("# Theirs.");

    await goBack(designer);
    await designer.sees("mine.toml --seed 1");
    await designer.field("Height").fill("18");
    await designer.save();
    expect(designer.read("mine.toml")).toBe(`# Theirs.\n# Second.\n# First.\n${MINE.replace("width = 16", "width = 22").replace("height = 16", "height = 18")}`);
  });
}

test("an earlier map's text comes back when asked for, and replaces the file only when told to @desktop", async ({ designer, page }) => {
  await editMine(designer);
  const first = await designer.sees("mine.toml --seed 1");
  await designer.enter("Seed", "2");
  const theirs = MINE.replace("width = 16", "width = 20");
  designer.write("mine.toml", theirs);
  await designer.sees("mine.toml --seed 2");
  await designer.button("Previous map").click();
  await designer.button("Restore that map").click();
  await expect(designer.map).toHaveAttribute("data-digest", first.digest);
  await page.keyboard.press("ControlOrMeta+s");
  await expect(designer.alert).toContainText("was not saved");
  expect(designer.read("mine.toml")).toBe(theirs);
  await designer.button("Overwrite").click();
  await expect.poll(() => designer.read("mine.toml")).toBe(MINE);
});

test("a conflict outlives a reload, and Save does not end it @desktop", async ({ designer, page }) => {
  await editMine(designer);
  await designer.prepend("# Mine.");
  designer.write("mine.toml", `# Theirs.\n${MINE}`);
  await expect(page.getByText(CHANGED)).toBeVisible();
  await page.reload();
  await expect(page.getByText(CHANGED)).toBeVisible();
  await designer.button("Save").click();
  await expect(designer.alert).toContainText("was not saved");
  expect(designer.read("mine.toml")).toBe(`# Theirs.\n${MINE}`);

  await designer.button("Overwrite").click();
  await expect(designer.button("Save")).toBeDisabled();
  expect(designer.read("mine.toml")).toBe(`# Mine.\n${MINE}`);
  await expect(designer.alert).toHaveCount(0);
});

test("a failed save is still told when the next map has arrived @desktop", async ({ designer }) => {
  await editMine(designer);
  chmodSync(join(designer.folder, "mine.toml"), 0o444);
  await designer.prepend("# Unsaved.");
  await designer.button("Save").click();
  await expect(designer.alert).toContainText("cannot write");
  await designer.enter("Seed", "2");
  await designer.sees("mine.toml --seed 2");
  await expect(designer.alert).toContainText("cannot write");
});

test("a link's text does not replace a file that has changed since @desktop", async ({ designer, page }) => {
  await editMine(designer);
  await designer.prepend("# Linked.");
  await expect(page).toHaveURL(/Linked/);
  designer.write("mine.toml", `# Theirs.\n${MINE}`);
  const other = await designer.tab(page.url());
  await expect(other.editor).toContainText("# Linked.");
  await other.button("Save").click();
  await expect(other.alert).toContainText("was not saved");
  expect(designer.read("mine.toml")).toBe(`# Theirs.\n${MINE}`);
});

test("two tabs are two editors @desktop", async ({ designer }) => {
  await editMine(designer);
  const other = await designer.tab(designer.studio.address);
  await other.prepend("# Other tab.");
  await designer.prepend("# This tab.");
  await designer.save();
  await other.editor.press("ControlOrMeta+s");
  await expect(other.alert).toContainText("was not saved");
  await expect(other.editor).toContainText("# Other tab.");
  expect(designer.read("mine.toml")).toBe(`# This tab.\n${MINE}`);
});

const EDITORS = {
  "the studio's editor": (designer, text) => designer.retype(text),
  "another editor": (designer, text) => designer.write("mine.toml", text),
};

for (const [editor, write] of Object.entries(EDITORS)) {
  test(`a key that ${editor} changes after the form is shown and saved @desktop`, async ({ designer }) => {
    designer.run("mapwright new continents mine.toml");
    await designer.start("mine.toml", "--seed", "1", "--set", "width=48", "--set", "height=32");
    await designer.field("Players").fill("3");
    await designer.sees("mine.toml --seed 1 --set width=48 --set height=32 --set players=3");
    await write(designer, designer.read("mine.toml").replace(/^# players = \d+/m, "players = 5"));
    await expect(designer.field("Players")).toHaveValue("5");
    await designer.save();
    expect(designer.generate("mine.toml --seed 1").recipe).toMatchObject({ players: 5, width: 48, height: 32 });
  });
}

test("a setting stays through typing that leaves its key alone, and wins when it comes last @desktop", async ({ designer, page }) => {
  await editMine(designer);
  await designer.field("Width").fill("20");
  await designer.editor.press("ControlOrMeta+Home");
  await page.keyboard.type('symmetry = "none"\n');
  await designer.retype(`broken\n${MINE.replace("height = 16", "height = 17")}`);
  await expect(designer.alert).toBeVisible();
  await designer.field("Height").fill("18");
  await designer.retype(MINE.replace("height = 16", "height = 17"));
  await designer.save();
  expect(designer.generate("mine.toml --seed 1").recipe).toMatchObject({ width: 20, height: 18 });
});

const SYNTAXES = {
  "mine.json": (width) => `{ "extends": "arena", "width": ${width}, "height": 16 }`,
  "mine.txt": (width) => `MapType: SqrMap\nDimensions: ${width}x8\nProcAlgorithm: x + y\n`,
};

for (const [name, textOf] of Object.entries(SYNTAXES)) {
  test(`${name} takes a key back from the form @desktop`, async ({ designer }) => {
    designer.write(name, textOf(16));
    await designer.start(name, "--seed", "1");
    await designer.field("Width").fill("20");
    await designer.sees(`${name} --seed 1 --set width=20`);
    await designer.settled();
    designer.write(name, textOf(24));
    await designer.sees(`${name} --seed 1`);
    await expect(designer.button("Save")).toBeDisabled();
  });
}

test("Ctrl-S saves the value that is being typed @desktop", async ({ designer }) => {
  designer.write("mine.toml", 'kind = "rules"\nwidth = 8\nheight = 8\nalgorithm = "x"\n');
  await designer.start("mine.toml", "--seed", "1");
  await designer.field("Algorithm").fill("x + y");
  await designer.field("Algorithm").press("ControlOrMeta+s");
  await expect.poll(() => designer.read("mine.toml")).toContain('algorithm = "x + y"');
  await expect(designer.field("Algorithm")).toBeFocused();
});

test("what is typed during a save stays, and the next save follows it @desktop", async ({ designer, page }) => {
  await editMine(designer);
  const held = new Promise((resolve) => page.route("**/api/write-file", resolve, { times: 1 }));
  await designer.field("Width").fill("20");
  await page.keyboard.press("ControlOrMeta+s");
  const route = await held;
  await designer.prepend("# Meanwhile.");
  await page.keyboard.press("ControlOrMeta+s");
  await route.continue();
  await expect(designer.button("Save")).toBeDisabled();
  expect(designer.read("mine.toml")).toBe(`# Meanwhile.\n${MINE.replace("width = 16", "width = 20")}`);
  await expect(designer.alert).toHaveCount(0);
});

test("a file that is gone keeps its text through a reload, and Save makes it again @desktop", async ({ designer, page }) => {
  await editMine(designer);
  await designer.prepend("# Unsaved.");
  renameSync(join(designer.folder, "mine.toml"), join(designer.folder, "renamed.toml"));
  await page.reload();
  await expect(designer.editor).toContainText("# Unsaved.");
  await expect(page.getByText("The file was deleted or renamed")).toBeVisible();
  await designer.save();
  expect([designer.read("mine.toml"), designer.read("renamed.toml")]).toEqual([`# Unsaved.\n${MINE}`, MINE]);
});

test("a linked file stays a link, with its byte-order mark and line endings @desktop", async ({ designer }) => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  designer.write("real/arena.toml", windows(MINE));
  symlinkSync("real/arena.toml", join(designer.folder, "mine.toml"));
  await designer.start("mine.toml", "--seed", "1");
  await designer.field("Width").fill("20");
  await designer.save();
  expect(designer.read("real/arena.toml")).toBe(windows(MINE.replace("width = 16", "width = 20")));
  expect(lstatSync(join(designer.folder, "mine.toml")).isSymbolicLink()).toBe(true);
});

test("a page outlives its studio, and saves only into its own file @desktop", async ({ designer }) => {
  await editMine(designer);
  await designer.prepend("# Unsaved.");
  designer.write("elsewhere.toml", MINE);
  await designer.restart("elsewhere.toml");
  await (await designer.tab(designer.studio.address)).editor.waitFor();
  const { name, bytes } = await designer.saved(designer.button("Save"));
  expect([name, String(bytes), designer.read("elsewhere.toml")]).toEqual(["mine.toml", `# Unsaved.\n${MINE}`, MINE]);

  await designer.restart("mine.toml");
  await (await designer.tab(designer.studio.address)).editor.waitFor();
  await designer.save();
  expect(designer.read("mine.toml")).toBe(`# Unsaved.\n${MINE}`);
});
