/** A designer with a folder, a studio and a browser of their own. */
import { test as base, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MAPWRIGHT, settled, startStudio } from "../tools/launch.js";

class Designer {
  constructor(page, folder) {
    Object.assign(this, { page, folder });
    this.map = page.getByRole("application", { name: "Map" });
    this.editor = page.getByRole("textbox", { name: "Recipe" });
    this.command = page.getByRole("note", { name: "Command" });
    this.alert = page.getByRole("alert");
  }

  async start(...operands) {
    this.studio = await startStudio(this.folder, ...operands);
    await this.page.goto(this.studio.address);
  }

  /** Ends the studio, and starts another on its port. The page stays as it is. */
  async restart(...operands) {
    await this.studio.stop();
    this.studio = await startStudio(this.folder, ...operands, "--port", new URL(this.studio.address).port);
  }

  /** The same designer in another tab of the browser. */
  async tab(address) {
    const other = new Designer(await this.page.context().newPage(), this.folder);
    await other.page.goto(address);
    return other;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  async enter(name, value) {
    await this.field(name).fill(value);
    await this.field(name).press("Enter");
  }

  async retype(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Types a line above the recipe's text. */
  async prepend(line) {
    await this.editor.press("ControlOrMeta+Home");
    await this.page.keyboard.insertText(`${line}\n`);
  }

  async save() {
    await this.button("Save").click();
    await expect(this.button("Save")).toBeDisabled();
  }

  /** Answers the next question that the page asks, and gives its kind and its words. */
  answer(reply) {
    const asked = this.page.waitForEvent("dialog");
    return asked.then((dialog) => dialog[reply]().then(() => `${dialog.type()}: ${dialog.message()}`));
  }

  settled() {
    return settled(this.page);
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** Runs a line that begins with `mapwright`, in the folder. */
  run(line) {
    return execFileSync("sh", ["-c", line.replace(/^mapwright/, '"$0"'), MAPWRIGHT], { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
  }

  generate(operands) {
    return JSON.parse(this.run(`mapwright generate ${operands} -o -`));
  }

  /** The map that the page's command makes. */
  async commanded() {
    return JSON.parse(this.run((await this.command.textContent()).replace(/map\.png$/, "-")));
  }

  /** Waits until the page has drawn the map that the command line makes of these operands. */
  async sees(operands) {
    const map = this.generate(operands);
    await expect(this.map).toHaveAttribute("data-digest", map.digest);
    return map;
  }

  async saved(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), click.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async download(format) {
    await this.button("Download").click();
    return this.saved(this.field("Formats").getByRole("button", { name: format }));
  }

  /** The colour of a canvas at a share of its width and height. */
  pixel(canvas, across, down) {
    const read = (element, [x, y]) => [...element.getContext("2d").getImageData(element.width * x, element.height * y, 1, 1).data];
    return canvas.evaluate(read, [across, down]);
  }
}

/** Every test also holds that the page throws nothing and asks no other host. */
export const test = base.extend({
  designer: async ({ page }, use, info) => {
    const [designer, faults] = [new Designer(page, info.outputPath("maps")), []];
    mkdirSync(designer.folder, { recursive: true });
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url()) || faults.push(request.url()));
    await use(designer);
    await designer.studio?.stop();
    expect(faults).toEqual([]);
  },
});

/** A recipe whose maps take no time. */
export const MINE = 'extends = "arena"\nwidth = 16\nheight = 16\nplayers = 0\n';

export async function editMine(designer) {
  designer.write("mine.toml", MINE);
  await designer.start("mine.toml", "--seed", "1");
  await designer.sees("mine.toml --seed 1");
}

export { expect };
