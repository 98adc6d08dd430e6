/** A designer with a folder, a studio and a browser of their own. */
import { test as base, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { hostSite } from "../tools/host.js";
import { FIREFOX, MAPWRIGHT, settled, startStudio } from "../tools/launch.js";

class Designer {
  constructor(page, folder, isSite) {
    Object.assign(this, { page, folder, isSite, written: new Set() });
    this.isFirefox = page.context().browser().browserType().name() === "firefox";
    this.map = page.getByRole("application", { name: "Map" });
    this.editor = page.getByRole("textbox", { name: "Recipe" });
    this.command = page.getByRole("note", { name: "Command", exact: true });
    this.alert = page.getByRole("alert");
  }

  async start(...operands) {
    if (this.isSite) return this.visit(operands);
    this.studio = await startStudio(this.folder, ...operands);
    await this.page.goto(this.studio.address);
  }

  /** The site with what the command's operands ask for. A file is dropped on it, with all that was written. */
  async visit(args) {
    const options = { seed: { type: "string" }, set: { type: "string", multiple: true, default: [] } };
    const { positionals: [recipe], values: { seed, set } } = parseArgs({ args, options, allowPositionals: true });
    const site = await hostSite();
    if (recipe?.includes(".")) {
      await this.page.goto(site.address);
      await this.drop([...new Set([...this.written, recipe])]);
      await this.page.goto("about:blank");
    }
    const fields = [[recipe?.includes(".") ? "file" : "preset", recipe], ["seed", seed], ...set.map((pair) => ["set", pair])];
    await this.page.goto(`${site.address}#${new URLSearchParams(fields.filter(([, value]) => value !== undefined))}`);
    this.studio = site;
  }

  /** Drops files of the folder on the page, and waits until it has them. */
  async drop(names) {
    const files = this.page.getByRole("group", { name: "Your files", includeHidden: true });
    await files.waitFor({ state: "attached" });
    await this.page.evaluate((dropped) => {
      const transfer = { types: ["Files"], items: [], files: dropped.map(([name, bytes]) => new File([new Uint8Array(bytes)], name)) };
      dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer: transfer }));
    }, names.map((name) => [name, [...this.bytes(name)]]));
    await expect(files).toContainText(names.at(-1));
  }

  /** Ends the studio, and starts another on its port. The page stays as it is. */
  async restart(...operands) {
    await this.studio.stop();
    this.studio = await startStudio(this.folder, ...operands, "--port", new URL(this.studio.address).port);
  }

  /** The same designer in another tab of the browser. */
  async tab(address) {
    const other = new Designer(await this.page.context().newPage(), this.folder, this.isSite);
    await other.page.goto(address);
    return other;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** In Firefox, Playwright's own `fill` appends to a number and sends no `change`. */
  field(name, within = this.page) {
    const field = within.getByLabel(name, { exact: true });
    const own = field.fill.bind(field);
    const fill = async (text) => {
      if ((await field.getAttribute("type")) === "range") return own(text);
      await field.press("ControlOrMeta+a");
      await this.page.evaluate((text) => document.execCommand("insertText", false, text), text);
    };
    return this.isFirefox ? Object.assign(field, { fill }) : field;
  }

  async enter(name, value) {
    await this.field(name).fill(value);
    await this.field(name).press("Enter");
  }

  paste(text) {
    return this.editor.evaluate((editor, text) => editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => text } })), text);
  }

  async retype(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.paste(text);
  }

  /** Types a line above the recipe's text. */
  async prepend(line) {
    await this.editor.press("ControlOrMeta+Home");
    await this.paste(`${line}\n`);
  }

  async save() {
    if (this.isSite) await this.saved(this.button("Save")).then(({ name, bytes }) => writeFileSync(join(this.folder, name), bytes));
    else await this.button("Save").click();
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
    this.written.add(name);
  }

  /** Writes a file for the open studio. */
  async give(name, text) {
    this.write(name, text);
    if (this.isSite) await this.drop([name]);
  }

  bytes(name) {
    return readFileSync(join(this.folder, name));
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

  /** Firefox does not tell Playwright of a download that the page has made itself. */
  async savedByFirefox(click) {
    const folder = FIREFOX.downloadsPath;
    mkdirSync(folder, { recursive: true });
    await click.click();
    const isWhole = (name) => !name.endsWith(".part") && statSync(join(folder, name), { throwIfNoEntry: false })?.size > 0;
    await expect.poll(() => readdirSync(folder).map(isWhole)).toEqual([true]);
    const [name] = readdirSync(folder);
    const bytes = readFileSync(join(folder, name));
    rmSync(join(folder, name));
    return { name, bytes };
  }

  async saved(click) {
    if (this.isFirefox) return this.savedByFirefox(click);
    const [download] = await Promise.all([this.page.waitForEvent("download"), click.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async download(format) {
    await this.button("Download").click();
    return this.saved(this.field("Formats").getByRole("button", { name: format }));
  }

  async unzipped(format) {
    return unzipSync((await this.download(format)).bytes);
  }

  /** The color of a canvas at a share of its width and height. */
  pixel(canvas, across, down) {
    const read = (element, [x, y]) => [...element.getContext("2d").getImageData(element.width * x, element.height * y, 1, 1).data];
    return canvas.evaluate(read, [across, down]);
  }
}

/** Every test also holds that the page throws nothing and asks no other host. */
export const test = base.extend({
  isSite: [false, { option: true }],
  designer: async ({ page, isSite }, use, info) => {
    const [designer, faults] = [new Designer(page, info.outputPath("maps"), isSite), []];
    mkdirSync(designer.folder, { recursive: true });
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:|^data:|^about:blank/.test(request.url()) || faults.push(request.url()));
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
