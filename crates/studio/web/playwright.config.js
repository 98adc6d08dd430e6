import { defineConfig } from "@playwright/test";
import { FIREFOX, LAPTOP, LAUNCH_OPTIONS } from "./tools/launch.js";

/**
 * A test is for both studios, unless it has the tag `@desktop` or `@site`. One with `@chromium` needs that browser's controls.
 * The desktop's tests run in Chromium and the site's in Firefox. Those with `@core` run in the other browser too, as all do with THOROUGH=1.
 */
function project(studio, browser, use) {
  const [isSite, isFirefox] = [studio === "site", browser === "firefox"];
  return {
    name: `${studio}-${browser}`,
    grep: isSite === isFirefox || process.env.THOROUGH === "1" ? /./ : /@core/,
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
