export type { Seed } from "./arguments.js";
export { type ErrorKind, type Location, MapwrightError } from "./error.js";
export { Fog } from "./fog.js";
export { type ExportOptions, GameMap, generate, type MapOptions } from "./map.js";
export { init, type WasmSource } from "./module.js";
export { type LoadOptions, presets, Recipe, type Value } from "./recipe.js";
export type * from "./records.js";
export { Progress, Routes } from "./routes.js";
export { type LocateOptions, World, type WorldOptions } from "./world.js";
