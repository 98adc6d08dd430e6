import { deflateSync, inflateSync } from "fflate";
import { MINE, editMine, expect, test } from "./designer.js";

/** A link with some of its fields changed. */
function changed(link, change) {
  const address = new URL(link);
  const fields = new URLSearchParams(address.hash.slice(1));
  change(fields);
  return Object.assign(address, { hash: fields.toString() }).href;
}

async function shared(designer) {
  await designer.button("Share").click();
  await expect(designer.field("Link")).toHaveValue(/resolved=/);
  const link = await designer.field("Link").inputValue();
  await designer.page.keyboard.press("Escape");
  return link;
}

test("a shared link holds the view, and keeps its map after the preset has changed", async ({ designer }) => {
  await designer.start("arena", "--seed", "4");
  const map = await designer.sees("arena --seed 4");
  for (const key of ["+", "+", "ArrowLeft", "ArrowLeft", "ArrowUp", "Enter"]) await designer.map.press(key);
  const cell = await designer.field("Inspector").getByRole("heading").textContent();
  const link = await shared(designer);

  const friend = await designer.tab(link);
  await expect(friend.map).toHaveAttribute("data-digest", map.digest);
  await friend.map.press("Enter");
  await expect(friend.field("Inspector").getByRole("heading")).toHaveText(cell);
  await expect(friend.command).toContainText("generate arena --seed 4");

  // As a link from the days when the preset was narrower.
  const narrower = (fields) => {
    const recipe = JSON.parse(Buffer.from(inflateSync(Buffer.from(fields.get("resolved"), "base64url"))));
    fields.set("resolved", Buffer.from(deflateSync(Buffer.from(JSON.stringify({ ...recipe, width: 40 })))).toString("base64url"));
  };
  const later = await designer.tab(changed(link, narrower));
  await later.sees("arena --seed 4 --set width=40");
  await expect(later.page.getByRole("status").filter({ hasText: "own copy of the recipe" })).toBeVisible();

  const copied = await designer.tab(changed(designer.page.url(), (fields) => fields.set("edition", "00000000")));
  await expect(copied.page.getByText("its map may differ")).toBeVisible();
  const cut = await designer.tab(link.slice(0, -40));
  await expect(cut.alert).toContainText("cut short");
});

test("a file's link says so where the file is not, and a shared one needs no file @core", async ({ designer, page }) => {
  await editMine(designer);
  const [link, { digest }] = [await shared(designer), designer.generate("mine.toml --seed 1")];
  const elsewhere = (link) => changed(link, (fields) => fields.set("file", "theirs.toml"));
  await expect(page).toHaveURL(/file=mine.toml&seed=1/);

  const without = await designer.tab(elsewhere(page.url()));
  await expect(without.page.getByText("This link is to the file theirs.toml, which this studio does not have")).toBeVisible();
  const whole = await designer.tab(elsewhere(link));
  await expect(whole.map).toHaveAttribute("data-digest", digest);
  expect(designer.read("mine.toml")).toBe(MINE);
});

test("Back and Forward bring each preset back where it was looked at", async ({ designer, page }) => {
  await designer.start("superflat", "--seed", "1");
  await designer.enter("Go to", "90000, 70000");
  await expect(page).toHaveURL(/at=90000_70000/);
  await page.getByTitle("All presets").click();
  await designer.button("arena").click();
  const arena = await designer.sees("arena --seed 7");

  await designer.button("Previous map").click();
  await expect(designer.map).toHaveAttribute("data-missing", "0");
  await designer.map.press("Enter");
  await expect(designer.field("Inspector")).toContainText("x 90000, z 70000");
  await designer.button("Next map").click();
  await expect(designer.map).toHaveAttribute("data-digest", arena.digest);
  expect((await designer.pixel(designer.map, 0.5, 0.5))[3]).toBe(255);
});
