using System;
using System.Collections.Generic;
using System.Threading;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>The files that recipes are loaded from, and the overrides that are applied to them.</summary>
    public sealed class Loader : Resource
    {
        Loader(IntPtr loader) : base(loader, mw_loader_free) { }

        /// <summary>A loader that sees the presets and the files that you add, and never the disk.</summary>
        public static Loader InMemory() => new Loader(mw_loader_in_memory());

        /// <summary>A loader that sees the presets and the disk.</summary>
        public static Loader OnDisk() => new Loader(mw_loader_on_disk());

        /// <summary>Gives a loader in memory a file. A path has `/` between its parts.</summary>
        public Loader AddFile(string path, byte[] bytes) =>
            After(mw_loader_add_file(Handle, Utf8(path), bytes, Size(bytes.Length)));

        /// <summary>Adds an override as `--set` takes it, such as "players=6".</summary>
        public Loader Set(string assignment) => After(mw_loader_set(Handle, Utf8(assignment)));

        /// <summary>Overrides a dotted key with a number, a flag, a text or an array of those.</summary>
        public Loader Set(string key, object value) =>
            Set(key + "=" + Json.Write(value ?? throw new ArgumentNullException(nameof(value))));

        /// <summary>Gives a required player option its default, for the first showing of a form.</summary>
        public Loader AcceptDefaults() => After(mw_loader_accept_defaults(Handle));

        /// <summary>Loads the preset with this name, or else the file with this path.</summary>
        public Recipe Load(string name) => new Recipe(mw_recipe_load(Handle, Utf8(name)));

        /// <summary>Loads TOML or JSON as if it were the file <paramref name="name"/>.</summary>
        public Recipe Parse(string name, string text) => new Recipe(mw_recipe_parse(Handle, Utf8(name), Utf8(text)));

        Loader After(byte success)
        {
            Require(success);
            return this;
        }
    }

    /// <summary>A resolved and checked recipe. Any thread may use one.</summary>
    public sealed class Recipe : Resource
    {
        internal Recipe(IntPtr recipe) : base(recipe, mw_recipe_free) { Info = RecipeInfo.Of(TakeValue(mw_recipe_info(Handle))); }

        /// <summary>Every built-in recipe.</summary>
        public static IReadOnlyList<Preset> Presets() => TakeValue(mw_presets()).Each(Preset.Of);

        /// <summary>Loads the preset with this name, or else the file with this path.</summary>
        public static Recipe Load(string name) => new Recipe(mw_recipe_load(Handle.Null, Utf8(name)));

        /// <summary>A recipe from TOML or JSON, which may extend a preset but names no file.</summary>
        public static Recipe Parse(string text)
        {
            using (var loader = Loader.InMemory()) return loader.Parse("recipe", text);
        }

        /// <summary>All that is known of it.</summary>
        public RecipeInfo Info { get; }

        public string Kind => Info.Kind;

        /// <summary>What it lets a player choose, as the rows of a form. Each one's Key is an override.</summary>
        public IReadOnlyList<PlayerOption> PlayerOptions => Info.PlayerOptions;

        /// <summary>Makes a map that keeps the promises. A null seed is the recipe's, or else is drawn.</summary>
        public Map Generate(
            string seed = null, Options options = null, CancellationToken cancellationToken = default(CancellationToken)) =>
            Cancellation.Run(cancellationToken, () => new Map(mw_generate(Handle, Utf8(seed), options?.ToJson())));

        /// <summary>The resolved recipe. It stands alone, and gives the same maps in every release.</summary>
        public string ToJson() => TakeText(mw_recipe_to_json(Handle));
    }
}
