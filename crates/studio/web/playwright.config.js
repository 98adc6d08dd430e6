import { defineConfig } from "@playwright/test";
import { FIREFOX, LAPTOP, LAUNCH_OPTIONS } from "./tools/launch.js";

/**
 * A test is for both studios, unless it has the tag `@desktop` or `@site`. One with `@chromium` needs that browser's controls.
 * The page is the same in both, so all tests run on the desktop in Chromium, and those with `@core` or `@site` everywhere.
 * With THOROUGH=1 all run everywhere.
 */
function project(studio, browser, use) {
  const [isSite, isFirefox] = [studio === "site", browser === "firefox"];
  return {
    name: `${studio}-${browser}`,
    grep: (!isSite && !isFirefox) || process.env.THOROUGH === "1" ? /./ : /@core|@site/,
    grepInvert: [isSite ? /@desktop/ : /@site/, ...(isFirefox ? [/@chromium/] : [])],
    use: { ...use, isSite },
  };
}

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // They end a hang on a slow machine, and measure nothing.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { viewport: LAPTOP, actionTimeout: 30_000, screenshot: "only-on-failure" },
  projects: ["desktop", "site"].flatMap((studio) => [
    project(studio, "chromium", { launchOptions: LAUNCH_OPTIONS }),
    project(studio, "firefox", { browserName: "firefox", channel: "moz-firefox", launchOptions: FIREFOX }),
  ]),
});
