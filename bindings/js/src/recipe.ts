import { optionsJson, type Seed, seedText, text } from "./arguments.js";
import type * as wasm from "./mapwright.js";
import { Handle, loaded } from "./module.js";
import type { Kind, PlayerOption, Preset } from "./records.js";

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

interface RecipeInfo {
  kind: Kind;
  seed: string | null;
  views: string[];
  warnings: string[];
  dimensions: string[];
  player_options: PlayerOption[];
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

  /** @internal */
  constructor(inner: wasm.Recipe) {
    super(inner);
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
}

/** The seed that was given, or else the recipe's, or else one that is drawn. */
export function seedFor(recipe: Recipe, seed: Seed | undefined): string {
  if (!(recipe instanceof Recipe)) throw new TypeError("expected a Recipe: use `Recipe.load`");
  if (seed !== undefined) return seedText(seed);
  return recipe.seed ?? String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function read(name: string, source: string | undefined, options: LoadOptions): Recipe {
  const { files = {}, acceptDefaults, ...others } = options;
  const settings = { ...others, accept_defaults: acceptDefaults };
  const { Files, Recipe: Inner } = loaded();
  const held = new Files();
  for (const [path, content] of Object.entries(files)) held.add(path, bytesOf(path, content));
  return new Recipe(new Inner(held, optionsJson(settings), name, source));
}

function bytesOf(path: string, content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (content instanceof Uint8Array) return content;
  throw new TypeError(`the file \`${path}\` must be a string, a Uint8Array or an ArrayBuffer`);
}
