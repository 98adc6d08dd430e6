using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>
    /// A world in one file: its seed, its resolved recipe, and the chunks made so far. A file has one
    /// writer and any number of readers, and disposing closes it.
    /// </summary>
    public sealed class Save : Resource
    {
        Save(IntPtr save) : base(save, mw_save_free) { }

        /// <summary>Makes a save with no chunks yet, and opens it. It never replaces a file.</summary>
        public static Save Create(string path, Recipe recipe, string seed = null) =>
            new Save(mw_save_create(Utf8(path), recipe.Handle, Utf8(seed)));

        /// <summary>A reader generates the chunks that the save lacks, and stores nothing.</summary>
        public static Save Open(string path, bool readOnly = false) => new Save(mw_save_open(Utf8(path), readOnly));

        /// <summary>A dimension, or else the main one. It works until the save is closed or upgraded.</summary>
        public SavedWorld World(string dimension = null) =>
            new SavedWorld(mw_save_world(Handle, Utf8(dimension)), this);

        /// <summary>The recipe that makes new chunks.</summary>
        public Recipe Recipe() => new Recipe(mw_save_recipe(Handle));

        /// <summary>Makes the damaged chunks of a save again, which no program may have open.</summary>
        public static Repair Repair(string path, CancellationToken cancellationToken = default(CancellationToken)) =>
            Mapwright.Repair.Of(TakeValue(cancellationToken, () => mw_save_repair(Utf8(path))));

        /// <summary>Waits until every edit so far is on the disk.</summary>
        public void Flush() => Require(mw_save_flush(Handle));

        /// <summary>Writes it as it is now into a new file, even while it is being written.</summary>
        public void Backup(string path) => Require(mw_save_backup(Handle, Utf8(path)));

        /// <summary>Stores every edit and closes the file. Disposing does so too, but cannot tell of a full disk.</summary>
        public void Close() => Require(mw_save_close(Handle));

        /// <summary>What it holds.</summary>
        public Summary Summary() => Mapwright.Summary.Of(TakeValue(mw_save_summary(Handle)));

        /// <summary>Reads every chunk, and generates a sample again to compare.</summary>
        public Verification Verify(CancellationToken cancellationToken = default(CancellationToken)) =>
            Verification.Of(TakeValue(cancellationToken, () => mw_save_verify(Handle)));

        /// <summary>What another recipe changes.</summary>
        /// <param name="recipe">The next recipe.</param>
        /// <param name="apply">Whether it makes the new chunks from now on. Stored chunks stay.</param>
        /// <param name="renames">Blocks' new names by their old ones.</param>
        /// <param name="cancellationToken">Stops it, and leaves the save with its old recipe.</param>
        public Upgrade Upgrade(
            Recipe recipe, bool apply, IDictionary<string, string> renames = null,
            CancellationToken cancellationToken = default(CancellationToken))
        {
            using (var names = new PinnedTexts())
            {
                var pairs = (renames ?? new Dictionary<string, string>())
                    .Select(pair => new Rename { From = names.Pin(pair.Key), To = names.Pin(pair.Value) }).ToArray();
                return Mapwright.Upgrade.Of(TakeValue(
                    cancellationToken, () => mw_save_upgrade(Handle, recipe.Handle, pairs, Size(pairs.Length), apply)));
            }
        }
    }

    /// <summary>One dimension of a save. A chunk is loaded, or else generated and stored.</summary>
    public sealed class SavedWorld : World
    {
        internal SavedWorld(IntPtr world, Save save) : base(world) { Save = save; }

        /// <summary>Its save, which the garbage collector therefore leaves open.</summary>
        public Save Save { get; }

        /// <summary>Stores blocks, such as "oak_log[axis=x]", all or none. Each call waits for the disk.</summary>
        public void SetBlocks(IEnumerable<KeyValuePair<Place, string>> blocks)
        {
            using (var names = new PinnedTexts())
            {
                var edits = blocks.Select(pair => new Edit { At = pair.Key, Block = names.Pin(pair.Value) }).ToArray();
                Require(mw_world_set_blocks(Handle, edits, Size(edits.Length)));
            }
        }

        /// <summary>The index among its blocks of one that is named as a recipe names it.</summary>
        public int BlockId(string name) => (int)Checked(mw_world_block_id(Handle, Utf8(name)));

        /// <summary>Makes all of the changes or none, and does not wait for the disk.</summary>
        public void Apply(Changes changes) => Require(mw_world_apply(Handle, changes.ToJson()));

        /// <summary>Gives every block of a box this biome. Both corners belong to the box.</summary>
        public void SetBiome(Place corner, Place opposite, string biome) =>
            Require(mw_world_set_biome(Handle, corner, opposite, Utf8(biome)));

        /// <summary>Stores every chunk that an area touches and the save lacks, and says how many.</summary>
        public long Pregenerate(
            Area area, uint threads = 0, CancellationToken cancellationToken = default(CancellationToken)) =>
            Cancellation.Run(
                cancellationToken,
                () => Checked(mw_world_pregenerate(Handle, area.X, area.Z, area.Width, area.Depth, threads)));
    }
}
