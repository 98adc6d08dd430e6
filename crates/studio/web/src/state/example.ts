/** The example of a recipe with `collapse`, and the parts of its map that are pinned. */
import { batch } from "@preact/signals";
import { type Grid, type MapDocument, Refusal, type Table, isTable, tableAt } from "../engine/types";
import { tomlKey, tomlValue } from "../form/toml";
import { set } from "./work";

/** More would make a picture no example, and the page slow. */
const MOST = { colors: 52, pixels: 256 * 256 };
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export interface Paint {
  name: string;
  symbol: string;
  value: number;
  color: string;
}

/** The states that have a symbol, and the digits of a drawing. */
export function paintsOf(recipe: Table): Paint[] {
  const tint = (value: number) => `hsl(${value * 137} 40% 55%)`;
  const named = Object.entries(tableAt(recipe, "states")).flatMap(([name, state]) => {
    const { symbol = [...name].length === 1 ? name : null, value, color } = isTable(state) ? state : {};
    return typeof symbol === "string" ? [{ name, symbol, value: Number(value), color: typeof color === "string" ? color : tint(Number(value)) }] : [];
  });
  const digits = [...new Set(exampleOf(recipe).flat())].filter((it) => /\d/.test(it) && named.every(({ symbol }) => symbol !== it));
  return [...named, ...digits.map((digit) => ({ name: digit, symbol: digit, value: Number(digit), color: tint(Number(digit)) }))];
}

/** As the engine reads a drawing: without its indent, and with short rows filled. */
export function rowsOf(drawing: string): string[][] {
  const lines = drawing.trimEnd().replace(/^(\s*\n)+/, "").split("\n").map((line) => line.trimEnd());
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const rows = lines.map((line) => [...line.slice(indent)]);
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? " "));
}

export function exampleOf(recipe: Table): string[][] {
  const { drawing } = tableAt(recipe, "collapse");
  return typeof drawing === "string" ? rowsOf(drawing) : [];
}

function written(rows: string[][]): string {
  return rows.map((row) => `${row.join("")}\n`).join("");
}

export function setExample(rows: string[][]): void {
  set("collapse.drawing", tomlValue(written(rows)));
}

/** A PNG image or a text file becomes the example. A color that no state has gets a state. */
export async function takeExample(file: File, recipe: Table): Promise<void> {
  if (/\.txt$/i.test(file.name)) return setExample(rowsOf(await file.text()));
  const refuse = (message: string) => new Refusal(`\`${file.name}\` ${message}`, "drop a small PNG of few colors or a .txt file, or name a Tiled map as `collapse.example`");
  const image = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => Promise.reject(refuse("is no image")));
  const { width, height } = image;
  if (width * height > MOST.pixels) throw refuse(`has ${width} × ${height} pixels, as a photograph has`);
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const bytes = context?.getImageData(0, 0, width, height).data ?? [];
  const colorAt = (at: number) => `#${[0, 1, 2].map((channel) => (bytes[4 * at + channel] ?? 0).toString(16).padStart(2, "0")).join("")}`;
  const [colors, paints] = [Array.from({ length: width * height }, (_, at) => colorAt(at)), paintsOf(recipe)];
  const fresh = [...new Set(colors)].filter((color) => paints.every((paint) => paint.color !== color));
  const spare = LETTERS.filter((letter) => paints.every(({ symbol }) => symbol !== letter));
  if (fresh.length > Math.min(MOST.colors, spare.length)) throw refuse(`has ${fresh.length} new colors, as a photograph has`);
  const values = Object.values(tableAt(recipe, "states")).map((state) => (isTable(state) ? Number(state.value) : 0));
  const added = fresh.map((color, rank) => ({ color, symbol: spare[rank] ?? "", value: Math.floor(Math.max(-1, ...values)) + 1 + rank }));
  const symbols = colors.map((color) => [...paints, ...added].find((paint) => paint.color === color)?.symbol ?? "");
  batch(() => {
    for (const state of added) set(tomlKey(["states", `color_${state.color.slice(1)}`]), tomlValue(state));
    setExample(Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width)));
  });
}

export interface Pin extends Table {
  at: [column: number, row: number];
  drawing: string;
}

export function pinsOf({ recipe }: MapDocument): Pin[] {
  const { paint } = tableAt(recipe, "collapse");
  return Array.isArray(paint) ? (paint as Pin[]) : [];
}

/** Keeps the box between two cells as it is. */
export function pin(map: MapDocument, { width }: Grid, corners: number[]): void {
  const [columns, rows] = [corners.map((cell) => cell % width), corners.map((cell) => Math.floor(cell / width))];
  const [left, top, paints] = [Math.min(...columns), Math.min(...rows), paintsOf(map.recipe)];
  const symbol = (cell: number) => paints.find(({ value }) => value === map.layers.state?.cells[cell])?.symbol.trim() || "*";
  const row = (y: number) => Array.from({ length: Math.max(...columns) - left + 1 }, (_, x) => symbol((top + y) * width + left + x));
  const drawing = written(Array.from({ length: Math.max(...rows) - top + 1 }, (_, y) => row(y)));
  set("collapse.paint", tomlValue([...pinsOf(map), { at: [left, top], drawing }]));
}
