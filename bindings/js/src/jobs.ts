// What a worker can do. It imports none of the classes, which would import the worker in turn.
import type { OutputFile } from "./arrays.js";
import { MapwrightError } from "./error.js";
import * as wasm from "./mapwright.js";
import { borrow, plainUpdate } from "./plain.js";
import type { ErrorInfo } from "./records.js";

/** All that loads a recipe again, so that a worker's errors name the user's own files and lines. */
export interface RecipeSource {
  name: string;
  text: string | undefined;
  files: [path: string, bytes: Uint8Array][];
  settings: string;
}

export interface WorldSource {
  recipe: RecipeSource;
  seed: string;
  options: string;
}

export type Locate = "locate_biome" | "locate_structure" | "locate_gateway";
export type Query = [name: string, x: number, z: number, radius: number];

export function loadRecipe({ name, text, files, settings }: RecipeSource): wasm.Recipe {
  const held = new wasm.Files();
  for (const [path, bytes] of files) held.add(path, bytes);
  return new wasm.Recipe(held, settings, name, text);
}

export function exportFiles(
  map: wasm.GameMap,
  path: string,
  options: string,
  fog?: wasm.Fog,
): [OutputFile, ...OutputFile[]] {
  const files = fog ? map.export_in_fog(path, options, fog) : map.export(path, options);
  const plain = files.map((file) => borrow(file, ({ path, bytes }) => ({ path, bytes })));
  return plain as [OutputFile, ...OutputFile[]];
}

/** The stream of a worker that does nothing else. */
let stream: wasm.Stream | undefined;

/** Maps cross as their documents, and records as JSON. */
const JOBS = {
  generate: (source: RecipeSource, seed: string, options: string) =>
    borrow(loadRecipe(source), (recipe) =>
      documentOf(wasm.GameMap.generate(recipe, seed, options)),
    ),
  check: (document: string) => borrow(wasm.GameMap.from_json(document), (map) => map.check()),
  export: (document: string, path: string, options: string, fog: string | undefined) =>
    borrow(wasm.GameMap.from_json(document), (map) =>
      fog === undefined
        ? exportFiles(map, path, options)
        : borrow(new wasm.Fog(map, fog), (held) => exportFiles(map, path, options, held)),
    ),
  map: (source: WorldSource, options: string) =>
    inWorld(source, (world) => documentOf(world.map(options))),
  spawn: (source: WorldSource) => inWorld(source, (world) => world.spawn()),
  locate: (source: WorldSource, method: Locate, query: Query) =>
    inWorld(source, (world) => world[method](...query)),
  startStream(source: WorldSource, options: string) {
    stream = inWorld(source, (world) => world.stream(options));
  },
  nextUpdate(viewers: Int32Array) {
    stream?.set_viewers(viewers);
    const update = stream?.wait();
    return update && plainUpdate(update);
  },
};

export type Jobs = typeof JOBS;

export interface Request {
  module: WebAssembly.Module;
  job: keyof Jobs;
  given: unknown[];
}

export type Reply = { result: unknown } | { error: ErrorInfo } | { fault: string };

export async function answer({ module, job, given }: Request): Promise<Reply> {
  try {
    await wasm.default({ module_or_path: module });
    return { result: (JOBS[job] as (...given: unknown[]) => unknown)(...given) };
  } catch (error) {
    return error instanceof MapwrightError ? { error: error.info() } : { fault: String(error) };
  }
}

function inWorld<T>({ recipe, seed, options }: WorldSource, work: (world: wasm.World) => T): T {
  return borrow(loadRecipe(recipe), (held) => borrow(new wasm.World(held, seed, options), work));
}

function documentOf(map: wasm.GameMap): string {
  return borrow(map, () => map.to_json());
}
