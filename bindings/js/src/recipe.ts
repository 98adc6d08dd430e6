import { optionsJson, type Seed, seedText, text } from "./arguments.js";
import { loadRecipe, type RecipeSource } from "./jobs.js";
import type * as wasm from "./mapwright.js";
import { Handle, loaded } from "./module.js";
import type { Kind, PlayerOption, Preset, RecipeInfo } from "./records.js";

/** What a key of a recipe can hold. */
export type Value = string | number | bigint | boolean | Value[] | { [key: string]: Value };

export interface LoadOptions {
  /** The files that the recipe may name, by path. A pack is the files under a folder. */
  files?: Record<string, string | Uint8Array | ArrayBuffer>;
  /** Overrides and pack options by dotted key, or a list as `--set` takes them. */
  set?: Record<string, Value> | string[];
  /** Gives a required option its default in place of an error, for the first showing of a form. */
  acceptDefaults?: boolean;
}

/** Every built-in recipe. */
export function presets(): Preset[] {
  return JSON.parse(loaded().presets()) as Preset[];
}

/** A resolved and checked recipe. */
export class Recipe extends Handle<wasm.Recipe> {
  readonly kind: Kind;
  /** The seed that it states, if any. */
  readonly seed: string | null;
  /** The views in which its maps can be drawn, the usual one first. */
  readonly views: readonly string[];
  /** What the user should know, though it stops nothing. */
  readonly warnings: readonly string[];
  /** The names of a world's dimensions, the main one first. */
  readonly dimensions: readonly string[];
  /** What it lets a player choose. */
  readonly playerOptions: readonly PlayerOption[];
  readonly #source: RecipeSource | undefined;

  /** @internal */
  constructor(inner: wasm.Recipe, source?: RecipeSource) {
    super(inner);
    this.#source = source;
    const info = JSON.parse(inner.info()) as RecipeInfo;
    this.kind = info.kind;
    this.seed = info.seed;
    this.views = info.views;
    this.warnings = info.warnings;
    this.dimensions = info.dimensions;
    this.playerOptions = info.player_options;
  }

  /** The preset with this name, or else the file with this path among `files`. */
  static load(name: string, options: LoadOptions = {}): Recipe {
    return read(text("the name", name), undefined, options);
  }

  /** A recipe from TOML or JSON, such as what `toJson` gave. */
  static parse(source: string, options: LoadOptions = {}): Recipe {
    return read("recipe", text("the recipe", source), options);
  }

  /** The resolved recipe. It stands alone, and with a seed gives the same map in every release. */
  toJson(): string {
    return this.inner.to_json();
  }

  /** @internal What a worker loads it from. */
  source(): RecipeSource {
    const { inner } = this;
    return this.#source ?? { name: "recipe", text: inner.to_json(), files: [], settings: "{}" };
  }
}

/** The seed that was given, or else the recipe's, or else one that is drawn. */
export function seedFor(recipe: Recipe, seed: Seed | undefined): string {
  if (!(recipe instanceof Recipe)) throw new TypeError("expected a Recipe: use `Recipe.load`");
  if (seed !== undefined) return seedText(seed);
  return recipe.seed ?? String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function read(name: string, text: string | undefined, options: LoadOptions): Recipe {
  const { files = {}, acceptDefaults, ...others } = options;
  loaded();
  const source: RecipeSource = {
    name,
    text,
    files: Object.entries(files).map(([path, content]) => [path, bytesOf(path, content)]),
    settings: optionsJson({ ...others, accept_defaults: acceptDefaults }),
  };
  return new Recipe(loadRecipe(source), source);
}

/** A copy, which a worker may read after the caller has changed the original. */
function bytesOf(path: string, content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content.slice(0));
  if (content instanceof Uint8Array) return new Uint8Array(content);
  throw new TypeError(`the file \`${path}\` must be a string, a Uint8Array or an ArrayBuffer`);
}
