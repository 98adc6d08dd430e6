// The tarball as a user gets it: installed outside the checkout, as docs/start/web.md says.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { mapwright, path } from "./common.js";

/** The code in one language on a page of the manual. */
function blocks(page, language) {
  const text = readFileSync(path(`../../../docs/${page}.md`), "utf8");
  return [...text.matchAll(new RegExp(`^\`{3}${language}\n([^]*?)^\`{3}`, "gm"))].map(
    ([, code]) => code,
  );
}

const work = mkdtempSync(join(tmpdir(), "mapwright-"));
after(() => rmSync(work, { recursive: true }));
const [checkout, folder] = [join(work, "mapwright"), join(work, "my-game")];
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();

// The check has installed the tools and built the package, so the guide's commands only pack it.
const [, install, serve] = blocks("start/web", "sh");
mkdirSync(checkout);
symlinkSync(path("../.."), join(checkout, "bindings"));
const npm = {
  npm_config_ignore_scripts: "true",
  npm_config_offline: "true",
  npm_config_loglevel: "error",
};
execFileSync("sh", ["-ec", install], { cwd: checkout, env: { ...process.env, ...npm } });
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
cpSync(path("../example"), join(folder, "example"), { recursive: true });

/** Starts a server for the length of a test, and gives the lines that it prints. */
function startServer(context, program, args, log = "inherit") {
  const server = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, PYTHONUNBUFFERED: "1" },
    stdio: ["ignore", "pipe", log],
  });
  context.after(() => server.kill());
  return createInterface(server.stdout)[Symbol.asyncIterator]();
}

async function openPage(context) {
  const executablePath = process.env.CHROMIUM ?? run("which", "chromium");
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  return { page, errors };
}

async function assertThePlayerWalks(page) {
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const pictures = new Set([await picture()]);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
    await page.keyboard.press(key);
    pictures.add(await picture());
  }
  assert.ok(pictures.size > 1, "the player walks");
}

test("the manual's examples run", () => {
  writeFileSync(join(folder, "manual.js"), blocks("javascript", "js").join(""));
  assert.match(
    run(process.execPath, "manual.js"),
    /^(player \d starts on \w+\n){2}true\n(?!air)\S+(\nremove 0, add \d+)+$/,
  );
});

test("the guide's game can be played", { timeout: 180_000 }, async (context) => {
  writeFileSync(join(folder, "index.html"), blocks("start/web", "html")[0]);
  writeFileSync(join(folder, "main.js"), blocks("start/web", "js")[0]);
  const [program, ...args] = serve.trim().replace("8000", "0").split(" ");
  const { value: greeting } = await startServer(context, program, args, "ignore").next();
  const { page, errors } = await openPage(context);
  await page.goto(/http:\/\/127\.0\.0\.1:\d+/.exec(greeting)[0]);
  const showsThePlayer = () => {
    const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 960, 576);
    return new Uint32Array(data.buffer).includes(0xff0000ff);
  };
  await page.waitForFunction(showsThePlayer, null, { timeout: 120_000, polling: 200 });
  await assertThePlayerWalks(page);
  assert.deepEqual(errors, []);
});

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
    const lines = startServer(context, process.execPath, ["example/server.js", "0"]);
    const { page, errors } = await openPage(context);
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

    await assertThePlayerWalks(page);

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
