/** Maps as files, through the browser's downloads. */
import { zipSync } from "fflate";
import { engine } from "../engine";
import type { Format, Look, Region } from "../engine/types";
import { blocksInView, shown, visible } from "./focus";
import type { Result } from "./result";
import { name, preset } from "./work";

export function offer(download: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(download), download: download.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether a world goes into this format block by block, as the 3D tab shows it. */
export function takesBlocks(format: Format): boolean {
  return format.blocks || format.name === "glb";
}

/** What is on the screen, as far as the format can hold it. */
function subject({ job }: Result, format: Format): [Region | undefined, Look] {
  const { view, layer, parameter } = shown.value;
  const isPicture = ["png", "svg"].includes(format.name);
  const look = isPicture || ["csv", "text"].includes(format.name) ? { view: isPicture ? view : undefined, layer: layer ?? parameter } : {};
  if (!job.region) return [undefined, look];
  return [takesBlocks(format) ? blocksInView() : { ...(visible.value ?? job.region), parameter }, look];
}

/** One file as it is, or several in an archive. */
export async function download(result: Result, format: Format): Promise<void> {
  const recipe = preset.value ?? name.value.replace(/^.*\/|\.\w+$/g, "");
  const stem = `${recipe}-${result.job.seed.slice(0, 24)}`.replace(/[^\w-]+/g, "_");
  const [region, look] = subject(result, format);
  const files = await engine.export({ ...result.job, region }, look, `${stem}.${format.extension}`);
  if (files.length === 1 && files[0]) return offer(files[0]);
  const entries = await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const));
  offer(new File([zipSync(Object.fromEntries(entries), { level: 0 })], `${stem}-${format.name}.zip`));
}
