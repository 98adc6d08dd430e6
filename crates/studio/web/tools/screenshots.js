/** Takes the pictures of the studio in `docs/images`. */
import { chromium } from "@playwright/test";
import { join } from "node:path";
import { LAUNCH_OPTIONS, settled, startStudio } from "./launch.js";

const IMAGES = join(import.meta.dirname, "../../../../docs/images");

const SCENES = {
  studio: ["preset=continents&seed=7", async () => {}],
  "studio-world": [
    "preset=overworld&seed=3",
    async (page) => {
      await page.getByLabel("Go to").fill("village");
      await page.keyboard.press("Enter");
      await page.getByLabel("Slice").selectOption("West to east");
    },
  ],
};

const [studio, browser] = [await startStudio("."), await chromium.launch(LAUNCH_OPTIONS)];
try {
  for (const [name, [address, arrange]] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 740 } });
    await page.goto(`${studio.address}&${address}`);
    await arrange(page);
    await settled(page);
    await page.screenshot({ path: join(IMAGES, `${name}.jpg`), quality: 82 });
    await page.close();
  }
} finally {
  await browser.close();
  studio.stop();
}
