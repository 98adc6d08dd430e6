/** Only the browser that was given the printed address is let in. */
import { spawn } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { MAPWRIGHT, startStudio, started } from "../tools/launch.js";
import { MINE, editMine, expect, test } from "./designer.js";

const LOCKED = "This browser needs the studio's token";

const tokenOf = ({ address }) => /#token=([0-9a-f]{32})\b/.exec(address)[1];

test("the token stays in no address, history entry, cookie or command, and links go on working @desktop", async ({ designer, page, context }) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url(), request.postData()));
  await editMine(designer);
  await designer.enter("Seed", "2");
  await designer.sees("mine.toml --seed 2");
  const { entries } = await (await context.newCDPSession(page)).send("Page.getNavigationHistory");
  const seen = [entries.map(({ url }) => url), await page.evaluate(() => history.state), await page.content(), await context.cookies(), asked];
  expect(JSON.stringify(seen)).not.toContain(tokenOf(designer.studio));

  await page.reload();
  await designer.sees("mine.toml --seed 2");
  await (await designer.tab(page.url())).sees("mine.toml --seed 2");
  const stale = await designer.tab(page.url().replace("#", "#token=0123&"));
  await stale.sees("mine.toml --seed 2");
  await stale.page.reload();
  await stale.sees("mine.toml --seed 2");
});

test("without the token the page says what to do, and shows the link's map once that is done @desktop", async ({ designer, page }) => {
  designer.write("mine.toml", MINE);
  designer.studio = await startStudio(designer.folder, "mine.toml");
  await page.goto(new URL("#seed=4", designer.studio.address).href);
  await expect(page.getByRole("heading")).toHaveText(LOCKED);
  await expect(page.locator("body")).not.toContainText("mine.toml");
  await designer.tab(designer.studio.address);
  await designer.sees("mine.toml --seed 4");
});

test("a new studio has a new token, which can be entered in the old tab @desktop", async ({ designer, page }) => {
  await editMine(designer);
  const old = tokenOf(designer.studio);
  await designer.restart("mine.toml", "--seed", "3");
  expect(tokenOf(designer.studio)).not.toBe(old);
  await designer.enter("Seed", "2");
  await expect(designer.alert).toContainText("the studio has a new token");
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText(LOCKED);
  await page.goto(designer.studio.address);
  await designer.sees("mine.toml --seed 3");
  expect(page.url()).not.toContain("token");
});

test("a studio on another port is sent no token @desktop", async ({ designer, page }) => {
  await editMine(designer);
  const [other, sent] = [await startStudio(designer.folder), []];
  page.on("request", (request) => request.url().startsWith(new URL("/", other.address).href) && sent.push(request.allHeaders()));
  try {
    await page.goto(new URL("/", other.address).href);
    await expect(page.getByRole("heading")).toHaveText(LOCKED);
    expect(JSON.stringify(await Promise.all(sent))).not.toContain(tokenOf(designer.studio));
  } finally {
    await other.stop();
  }
});

test("the browser is started with a file that leads in, and not with the token @desktop", async ({ designer, context }) => {
  test.skip(process.platform !== "linux", "only there is the browser started through the PATH");
  designer.write("mine.toml", MINE);
  designer.write("arguments", "");
  designer.write("bin/xdg-open", '#!/bin/sh\nprintf %s "$*" > arguments\n');
  chmodSync(join(designer.folder, "bin/xdg-open"), 0o755);
  const env = { ...process.env, PATH: `${join(designer.folder, "bin")}${delimiter}${process.env.PATH}` };
  designer.studio = await started(spawn(MAPWRIGHT, ["studio", "mine.toml", "--seed", 'a"&<b', "--port", "0"], { cwd: designer.folder, env }));
  await expect.poll(() => designer.read("arguments")).toMatch(/\.html$/);
  const file = designer.read("arguments");
  expect(file).not.toContain(tokenOf(designer.studio));

  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue('a"&<b');
  expect(existsSync(file)).toBe(false);
});
