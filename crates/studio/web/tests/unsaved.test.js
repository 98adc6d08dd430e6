/** What has not been saved is kept, or asked about. */
import { MINE, editMine, expect, test } from "./designer.js";

async function change(designer) {
  await designer.prepend("# Unsaved.");
  await designer.field("Width").fill("20");
}

async function expectChanges(designer) {
  await expect(designer.editor).toContainText("# Unsaved.");
  await expect(designer.command).toContainText("width=20");
}

async function choose(designer, card) {
  await designer.page.getByTitle("All presets").click();
  await designer.field("Gallery").getByRole("button", { name: card, exact: true }).click();
}

test("Open, and a visit to a preset, keep each recipe's changes", async ({ designer, page }) => {
  await editMine(designer);
  await change(designer);
  await choose(designer, "Open mine.toml");
  await expectChanges(designer);
  await choose(designer, "trail");
  await designer.prepend("# Of the preset.");
  await page.reload();
  await designer.button("mine.toml").click();
  await expectChanges(designer);
  await choose(designer, "trail");
  await expect(designer.editor).toContainText("# Of the preset.");
});

test("Back and Forward keep the file's changes", async ({ designer, page }) => {
  await editMine(designer);
  await designer.enter("Seed", "2");
  await change(designer);
  await page.goBack();
  await designer.sees("mine.toml --seed 1 --set width=20");
  await expectChanges(designer);
  const question = designer.answer("dismiss");
  await designer.button("Restore that map").click();
  expect(await question).toContain("Discard your unsaved changes to mine.toml?");
  await page.goForward();
  await designer.sees("mine.toml --seed 2 --set width=20");
  await expectChanges(designer);
});

test("Back brings a preset's settings back, and never takes its edited text", async ({ designer, page }) => {
  await designer.start("arena", "--seed", "1", "--set", "width=16", "--set", "height=16");
  await designer.enter("Seed", "2");
  await designer.field("Width").fill("18");
  await page.goBack();
  await designer.sees("arena --seed 1 --set width=16 --set height=16");
  await designer.enter("Seed", "3");
  await change(designer);
  await page.goBack();
  await expect(designer.field("Seed")).toHaveValue("1");
  await expectChanges(designer);
});

test("a link that is entered in the tab does not replace its changes", async ({ designer, page }) => {
  await editMine(designer);
  await change(designer);
  await page.goto(new URL("#seed=5&set=height%3D18", page.url()).href);
  await expect(designer.field("Seed")).toHaveValue("5");
  await expectChanges(designer);
  await Promise.all([designer.answer("accept"), designer.button("Restore that map").click()]);
  await designer.sees("mine.toml --seed 5 --set height=18");
});

test("World Type leaves a file's text where it can be found again", async ({ designer }) => {
  designer.run("mapwright new superflat mine.toml");
  designer.write("mine.toml", designer.read("mine.toml").replace(/^extends = (".*")/m, "extends = [$1]"));
  await designer.start("mine.toml", "--seed", "1");
  await designer.prepend("# Unsaved.");
  await designer.button("Create").click();
  await designer.field("World Type").selectOption("single-biome");
  await expect(designer.command).toContainText("single-biome");
  await designer.button("mine.toml").click();
  await designer.save();
  expect(designer.read("mine.toml")).toMatch(/^# Unsaved\.\n/);
});

test("a file is a World Type of its own, and another type never changes it", async ({ designer }) => {
  designer.run("mapwright new islands mine.toml");
  const text = designer.read("mine.toml");
  await designer.start("mine.toml", "--seed", "1", "--set", "options.land_size=400");
  await designer.button("Create").click();
  await expect(designer.field("World Type").locator("option:checked")).toHaveText("mine.toml");
  await designer.field("World Type").selectOption("plains");
  await expect(designer.field("Creation command")).toHaveText("mapwright world create plains 'New world.save' --seed 1");
  await designer.field("World Type").selectOption({ label: "mine.toml" });
  await expect(designer.field("Creation command")).toContainText("mine.toml 'New world.save' --seed 1 --set options.land_size=400");
  expect(designer.read("mine.toml")).toBe(text);
});

test("closing the tab asks while something is unsaved, and only then", async ({ designer, page }) => {
  await editMine(designer);
  await designer.editor.click();
  await designer.field("Width").fill("20");
  const [question] = await Promise.all([designer.answer("dismiss"), page.close({ runBeforeUnload: true })]);
  expect(question).toContain("beforeunload");
  await designer.save();
  page.on("dialog", (dialog) => dialog.dismiss());
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
});

test("changes are discarded after a question", async ({ designer }) => {
  await editMine(designer);
  await change(designer);
  await Promise.all([designer.answer("dismiss"), designer.button("Discard all changes").click()]);
  await expectChanges(designer);
  await Promise.all([designer.answer("accept"), designer.button("Discard all changes").click()]);
  await expect(designer.editor).toHaveText(MINE.replaceAll("\n", ""));
  await expect(designer.button("Save")).toBeDisabled();
});

test("a browser that stores nothing still finds its unsaved text in the address", async ({ designer, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => { throw new Error("switched off"); } }));
  await editMine(designer);
  await change(designer);
  await expect(page).toHaveURL(/width%3D20/);
  await page.reload();
  await expectChanges(designer);
});
