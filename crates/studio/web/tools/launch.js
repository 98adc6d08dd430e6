/** A studio and a browser, for the tests, the benchmark and the screenshots. */
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

/** The command under test. */
export const MAPWRIGHT = resolve(process.env.MAPWRIGHT ?? join(import.meta.dirname, "../../../../target/release/mapwright"));

/** What a browser leaves of a small laptop's screen. */
export const LAPTOP = { width: 1366, height: 680 };

const installed = (...names) => names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find((path) => existsSync(path));

/** Without `CHROMIUM` or one on the PATH, Playwright looks for its own. */
export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

/** Any recent Firefox, driven over WebDriver BiDi. Playwright 1.65 and later send a command that Firefox ESR 153 lacks. */
export const FIREFOX = {
  executablePath: process.env.FIREFOX ?? installed("firefox", "firefox-esr"),
  downloadsPath: join(import.meta.dirname, `../test-results/downloads-${process.pid}`),
  firefoxUserPrefs: { "network.dns.disabled": true, "webgl.force-enabled": true },
};

/** Starts `mapwright studio` in a folder, on any free port unless the operands name one. */
export function startStudio(folder, ...operands) {
  const port = operands.includes("--port") ? [] : ["--port", "0"];
  return started(spawn(MAPWRIGHT, ["studio", ...operands, ...port, "--no-open"], { cwd: folder }));
}

/** The address that a studio's process prints, and a way to end it. */
export async function started(server) {
  const ended = new Promise((resolve) => server.once("close", resolve));
  let complaint = "";
  server.stderr.on("data", (text) => (complaint += text));
  const address = await new Promise((resolve, reject) => {
    createInterface(server.stdout).once("line", resolve);
    server.once("error", reject);
    server.once("close", () => reject(new Error(`the studio did not start: ${complaint}`)));
  });
  return { address, stop: () => (server.kill(), ended) };
}

/** Waits until the page has all that it asked for, and has drawn it. */
export function settled(page) {
  return page.evaluate(async () => {
    const isBusy = () => !document.querySelector("[role=progressbar][hidden]") || document.querySelector("[aria-busy=true]");
    for (let quietFrames = 0; quietFrames < 4; quietFrames = isBusy() ? 0 : quietFrames + 1) {
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 40));
    }
  });
}
