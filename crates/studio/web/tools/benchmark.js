/**
 * Times a change to a standard hex map in the page, beside generating and drawing it from the command line.
 *
 *     MAPWRIGHT=path/to/mapwright npm run benchmark [ROUNDS]
 */
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAPTOP, LAUNCH_OPTIONS, MAPWRIGHT, settled, startStudio } from "./launch.js";

const GOAL = 2;
const rounds = Number(process.argv[2] ?? 15);
const folder = mkdtempSync(join(tmpdir(), "mapwright-"));

/** From the input event to the frame after the one in which the new map was drawn. */
function change(field, share) {
  return new Promise((resolve) => {
    const canvas = document.querySelector("canvas[data-digest]");
    const [before, start] = [canvas.dataset.digest, performance.now()];
    const watch = () => (canvas.dataset.digest === before ? requestAnimationFrame(watch) : resolve(performance.now() - start));
    field.value = share;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    watch();
  });
}

function generate(share, ...flags) {
  const start = performance.now();
  execFileSync(MAPWRIGHT, ["generate", "continents", "--seed", "7", "--set", `land.share=${share}`, ...flags, "-o", "map.png"], { cwd: folder, stdio: "pipe" });
  return performance.now() - start;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const [studio, browser] = [await startStudio(folder, "continents", "--seed", "7"), await chromium.launch(LAUNCH_OPTIONS)];
try {
  const page = await browser.newPage({ viewport: LAPTOP });
  const drawn = page.waitForRequest("**/api/picture");
  await page.goto(studio.address);
  const { pixels } = (await drawn).postDataJSON().look;
  const times = { page: [], usual: [], same: [] };
  for (let round = 0; round < rounds; round++) {
    // Each round's map is new, so no cache has it.
    const share = (0.3005 + round / 1000).toFixed(4);
    await settled(page);
    times.page.push(await page.locator('[id="setting:land.share"]').evaluate(change, share));
    await settled(page);
    times.usual.push(generate(share));
    times.same.push(generate(share, "--pixels", String(pixels)));
  }
  console.log(`continents, 80 x 52, 8 players; the median of ${rounds} changes to land.share`);
  console.log(`the page, at ${pixels} pixels a tile: ${median(times.page).toFixed(0)} ms`);
  for (const [title, peer] of [["as it usually draws", times.usual], [`at ${pixels} pixels a tile`, times.same]]) {
    const ratio = median(times.page) / median(peer);
    console.log(`the command line, ${title}: ${median(peer).toFixed(0)} ms; ratio ${ratio.toFixed(2)} (goal: at most ${GOAL})`);
  }
} finally {
  await browser.close();
  studio.stop();
  rmSync(folder, { recursive: true });
}
