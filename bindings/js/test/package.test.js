// The tarball as a user gets it: installed outside the checkout, with the example beside it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { mapwright, path } from "./common.js";

const folder = mkdtempSync(join(tmpdir(), "mapwright-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();

writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
run(
  "npm",
  "install",
  "--silent",
  "--offline",
  run("npm", "pack", "--silent", "--ignore-scripts", path("..")),
);
cpSync(path("../example"), folder, { recursive: true });

test("a strict TypeScript project compiles against it, and runs", () => {
  const source = `
    import { generate, init, Recipe } from "mapwright";
    await init();
    const map = generate(Recipe.load("trail"), 7n);
    // @ts-expect-error: an area has four numbers
    void (() => generate(map.recipe(), 7, { area: [0, 0] }));
    console.log(map.layer("type").legend[0]?.name.length !== 0 && map.digest());`;
  writeFileSync(join(folder, "game.ts"), source);
  run(
    process.execPath,
    path("../node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "game.ts",
  );
  const { digest } = JSON.parse(mapwright(["generate", "trail", "--seed=7", "-o", "-"]).stdout);
  assert.equal(run(process.execPath, "game.js"), digest);
});

test(
  "the browser makes the server's cave from the recipe and the seed",
  { timeout: 180_000 },
  async (context) => {
    const server = spawn(process.execPath, ["server.js", "0"], {
      cwd: folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    context.after(() => server.kill());
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    const executablePath = process.env.CHROMIUM ?? run("which", "chromium");
    const browser = await chromium.launch({
      executablePath,
      args: ["--disable-gpu", "--disable-quic"],
    });
    context.after(() => browser.close());

    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const address = (await lines.next()).value;
    await page.goto(address);
    const status = await page.getByText("the server").textContent({ timeout: 120_000 });
    const digest = /^a player has the cave (\w{32})$/.exec((await lines.next()).value)[1];
    assert.match(status, new RegExp(`digest ${digest}: the server agrees`));
    assert.deepEqual(Object.keys(await (await fetch(`${address}game`)).json()), ["recipe", "seed"]);
    assert.equal(
      (await fetch(`${address}join`, { method: "POST", body: "0".repeat(32) })).status,
      409,
    );

    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const pictures = new Set([await picture()]);
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
      await page.keyboard.press(key);
      pictures.add(await picture());
    }
    assert.ok(pictures.size > 1, "the player walks");

    const outcomes = await page.evaluate(async () => {
      const { generateAsync, Recipe } = await import("mapwright");
      const vast = { area: [0, 0, 2048, 2048], scale: 1, signal: AbortSignal.timeout(500) };
      const error = await generateAsync(Recipe.load("overworld"), 7, vast).catch((error) => error);
      return [error.name, (await generateAsync(Recipe.load("trail"), 7)).kind];
    });
    assert.deepEqual(outcomes, ["TimeoutError", "route"]);
    assert.deepEqual(errors, []);
  },
);
