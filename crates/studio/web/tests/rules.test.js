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
  await designer.button("Undo last setting").click();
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

test("changes made while the engine is busy collapse into the last", async ({ designer, page }) => {
  await designer.start("arena", "--seed", "1");
  await designer.sees("arena --seed 1");
  const [asked, held] = [[], []];
  await page.route("**/api/map", (route) => {
    asked.push(route.request().postDataJSON().seed);
    return asked.at(-1) === "6" ? route.continue() : held.push(route);
  });
  for (const seed of ["2", "3"]) {
    await designer.enter("Seed", seed);
    await expect.poll(() => asked).toContain(seed);
  }
  for (const seed of ["4", "5", "6"]) await designer.enter("Seed", seed);
  await held[1].continue();
  const last = await designer.sees("arena --seed 6");
  await held[0].continue();
  await designer.settled();
  await expect(designer.map).toHaveAttribute("data-digest", last.digest);
  expect(asked).toEqual(["2", "3", "6"]);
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
