using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>One chunk, whole or coarse, as an engine shows it. Its x is east, its y up and its z south.</summary>
    public sealed class ChunkView : Resource
    {
        readonly World world;

        internal ChunkView(IntPtr view, World world) : base(view, mw_view_free)
        {
            this.world = world;
            var info = ViewInfo.Of(TakeValue(mw_view_info(Handle)));
            Id = info.Id;
            Parts = info.Surfaces.ToDictionary(surface => surface, surface => new MeshPart(this, surface));
        }

        public ChunkId Id { get; }

        /// <summary>The triangles of each surface that has any: solid, cutout, plant, clear and fluid.</summary>
        public IReadOnlyDictionary<string, MeshPart> Parts { get; }

        /// <summary>The outside of its solid blocks. It has only positions and indices.</summary>
        public MeshPart Collision => new MeshPart(this, "collision");

        /// <summary>For every block of a whole chunk, 16 times its sky light plus its block light.</summary>
        public byte[] Light() =>
            ReadArray<byte>(256 * (world.Top - world.Bottom + 1), (items, room) => mw_view_light(Handle, items, room));

        /// <summary>The blocks and markers of a whole chunk.</summary>
        public Chunk Chunk()
        {
            using (var chunk = new Handle(mw_view_chunk(Handle), mw_chunk_free)) return new Chunk(chunk, world);
        }

        /// <summary>The 256 cells of a coarse chunk.</summary>
        public CoarseCell[] Cells() => TakeValue(mw_view_cells(Handle)).Each(CoarseCell.Of);
    }

    /// <summary>The triangles of one surface. Each call copies a buffer out of its view.</summary>
    public sealed class MeshPart
    {
        readonly ChunkView view;
        readonly string surface;

        internal MeshPart(ChunkView view, string surface) { this.view = view; this.surface = surface; }

        /// <summary>For each corner its x and z from the chunk's first column, and the world's y.</summary>
        public float[] Positions() => Copy<float>("positions", 4, Marshal.Copy);

        /// <summary>Three numbers a corner.</summary>
        public float[] Normals() => Copy<float>("normals", 4, Marshal.Copy);

        /// <summary>Two numbers a corner, which repeat with each block. The v runs downward.</summary>
        public float[] Uvs() => Copy<float>("uvs", 4, Marshal.Copy);

        /// <summary>Red, green, blue and alpha for each corner.</summary>
        public byte[] Colors() => Copy<byte>("colors", 1, Marshal.Copy);

        /// <summary>For each corner: sky light, block light, how open it lies, and 255.</summary>
        public byte[] Shades() => Copy<byte>("shades", 1, Marshal.Copy);

        /// <summary>Each corner's block, as an index of the world's blocks.</summary>
        public ushort[] Blocks() => Array.ConvertAll(Copy<short>("blocks", 2, Marshal.Copy), id => unchecked((ushort)id));

        /// <summary>For each corner of a fluid, the way that it runs as east and south.</summary>
        public float[] Flows() => Copy<float>("flows", 4, Marshal.Copy);

        /// <summary>Three corners a triangle, counterclockwise as seen from the front.</summary>
        public int[] Indices() => Copy<int>("indices", 4, Marshal.Copy);

        T[] Copy<T>(string name, int size, Action<IntPtr, T[], int, int> copy)
        {
            var bytes = new UIntPtr[1];
            var isHeld = false;
            try
            {
                view.Handle.DangerousAddRef(ref isHeld);
                var start = Checked(mw_view_buffer(view.Handle, Utf8(surface), Utf8(name), bytes));
                var items = new T[(long)bytes[0] / size];
                copy(start, items, 0, items.Length);
                return items;
            }
            finally { if (isHeld) view.Handle.DangerousRelease(); }
        }
    }
}
