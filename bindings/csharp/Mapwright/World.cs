using System;
using System.Collections.Generic;
using System.Threading;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>One dimension of an endless world. Any number of threads may ask it for chunks.</summary>
    public class World : Resource
    {
        const uint UsualRadius = 16384;

        /// <param name="recipe">A recipe of the kind `world`.</param>
        /// <param name="seed">Null is the recipe's, or else is drawn.</param>
        /// <param name="dimension">Null is the main one.</param>
        /// <param name="cache">Of about how many chunks half-made work is kept. It never changes a block.</param>
        public World(Recipe recipe, string seed = null, string dimension = null, int? cache = null)
            : this(mw_world_new(recipe.Handle, Utf8(seed), ToJson(dimension, cache))) { }

        internal World(IntPtr world) : base(world, mw_world_free)
        {
            var info = WorldInfo.Of(TakeValue(mw_world_info(Handle)));
            Seed = info.Seed;
            Dimension = info.Dimension;
            Weather = info.Weather;
            Bottom = info.Bottom;
            Top = info.Top;
            Wrap = info.Wrap;
            Blocks = info.Blocks;
            Biomes = info.Biomes;
            Terrains = info.Terrains;
        }

        public string Seed { get; }
        public string Dimension { get; }
        public IReadOnlyList<string> Weather { get; }

        /// <summary>The lowest y.</summary>
        public int Bottom { get; }

        /// <summary>The highest y.</summary>
        public int Top { get; }

        /// <summary>The blocks along x and along z after which it repeats, or 0 where it does not.</summary>
        public IReadOnlyList<uint> Wrap { get; }

        /// <summary>What a chunk's blocks index. The order changes with the recipe.</summary>
        public IReadOnlyList<Entry> Blocks { get; }
        public IReadOnlyList<Entry> Biomes { get; }
        public IReadOnlyList<Entry> Terrains { get; }

        /// <summary>The chunk whose first column is at x * 16, z * 16.</summary>
        public Chunk Chunk(int x, int z)
        {
            using (var chunk = new Handle(mw_world_chunk(Handle, x, z), mw_chunk_free)) return new Chunk(chunk, this);
        }

        /// <summary>That chunk with its light and its mesh; or at a scale of 2 to 64, a coarse chunk.</summary>
        public ChunkView View(int x, int z, uint scale = 1) => new ChunkView(mw_world_view(Handle, x, z, scale), this);

        /// <summary>A stream of its chunks. It makes none until it has viewers.</summary>
        public ChunkStream Stream(Streaming streaming = null) => new ChunkStream(this, streaming);

        /// <summary>The map of an area.</summary>
        public Map Map(Options options = null, CancellationToken cancellationToken = default(CancellationToken)) =>
            Cancellation.Run(cancellationToken, () => new Map(mw_world_map(Handle, options?.ToJson())));

        /// <summary>A safe place for a player's feet.</summary>
        public Located Spawn(CancellationToken cancellationToken = default(CancellationToken)) =>
            Located.Of(TakeValue(cancellationToken, () => mw_world_spawn(Handle)));

        /// <summary>The nearest block of a biome, or null if there is none within the radius.</summary>
        public Located LocateBiome(
            string name, long x = 0, long z = 0, uint radius = UsualRadius,
            CancellationToken cancellationToken = default(CancellationToken)) =>
            Located.Of(TakeValue(cancellationToken, () => mw_world_locate_biome(Handle, Utf8(name), x, z, radius)));

        /// <summary>The nearest structure of one kind, or null.</summary>
        public Located LocateStructure(
            string name, long x = 0, long z = 0, uint radius = UsualRadius,
            CancellationToken cancellationToken = default(CancellationToken)) =>
            Located.Of(TakeValue(cancellationToken, () => mw_world_locate_structure(Handle, Utf8(name), x, z, radius)));

        /// <summary>This dimension's nearest end of a gateway, or null.</summary>
        public Located LocateGateway(
            string name, long x = 0, long z = 0, uint radius = UsualRadius,
            CancellationToken cancellationToken = default(CancellationToken)) =>
            Located.Of(TakeValue(cancellationToken, () => mw_world_locate_gateway(Handle, Utf8(name), x, z, radius)));

        /// <summary>What is generated at a place, and the rules that chose it. It knows of no edit.</summary>
        public Description Describe(long x, int y, long z) => Description.Of(TakeValue(mw_world_describe(Handle, x, y, z)));

        static byte[] ToJson(string dimension, int? cache) =>
            Json.Table(new Dictionary<string, object> { ["dimension"] = dimension, ["cache"] = cache });
    }

    /// <summary>16 x 16 columns of a world, in managed arrays in which x runs fastest, then z, then y.</summary>
    public sealed class Chunk
    {
        public const int Side = 16;

        readonly World world;

        internal Chunk(Handle chunk, World world)
        {
            this.world = world;
            int columns = Side * Side, cells = columns * (world.Top - world.Bottom + 1);
            Blocks = ReadArray<ushort>(cells, (items, room) => mw_chunk_blocks(chunk, items, room));
            Biomes = ReadArray<ushort>(cells, (items, room) => mw_chunk_biomes(chunk, items, room));
            Terrains = ReadArray<ushort>(columns, (items, room) => mw_chunk_terrains(chunk, items, room));
            Ground = ReadArray<int>(columns, (items, room) => mw_chunk_ground(chunk, items, room));
            Water = ReadArray<int>(columns, (items, room) => mw_chunk_water(chunk, items, room));
            Markers = TakeValue(mw_chunk_markers(chunk)).Each(ChunkMarker.Of);
        }

        /// <summary>Every block, as an index of the world's blocks.</summary>
        public ushort[] Blocks { get; }

        /// <summary>Every block's biome, as an index of the world's biomes.</summary>
        public ushort[] Biomes { get; }

        /// <summary>Every column's terrain, as an index of the world's terrains.</summary>
        public ushort[] Terrains { get; }

        /// <summary>The y of each column's top terrain block.</summary>
        public int[] Ground { get; }

        /// <summary>The y of the top water block above that, or the ground's where it is dry.</summary>
        public int[] Water { get; }

        public ChunkMarker[] Markers { get; }

        /// <summary>The block at an x and a z from 0 to 15, and the world's y.</summary>
        public Entry Block(int x, int y, int z) => world.Blocks[Blocks[Index(x, y, z)]];

        /// <summary>The biome there.</summary>
        public Entry Biome(int x, int y, int z) => world.Biomes[Biomes[Index(x, y, z)]];

        int Index(int x, int y, int z)
        {
            if (x < 0 || x >= Side || z < 0 || z >= Side || y < world.Bottom || y > world.Top)
                throw new ArgumentOutOfRangeException(null, $"{x}, {y}, {z} lies outside the chunk.");
            return ((y - world.Bottom) * Side + z) * Side + x;
        }
    }
}
