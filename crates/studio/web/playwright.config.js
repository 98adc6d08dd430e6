import { defineConfig } from "@playwright/test";
import { LAPTOP, LAUNCH_OPTIONS } from "./tools/launch.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // They end a hang on a slow machine, and measure nothing.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { viewport: LAPTOP, launchOptions: LAUNCH_OPTIONS, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
