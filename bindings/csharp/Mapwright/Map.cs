using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>
    /// A generated or loaded map. Cells are numbered from 0, on a grid row by row from the top left.
    /// Each method copies what it returns, so keep the result.
    /// </summary>
    public sealed class Map : Resource
    {
        const int UsualNeighbours = 6;

        internal Map(IntPtr map) : base(map, mw_map_free) { Info = MapInfo.Of(TakeValue(mw_map_info(Handle))); }

        /// <summary>Reads a map document.</summary>
        public static Map FromJson(string json) => new Map(mw_map_from_json(Utf8(json)));

        /// <summary>All that is known of it without reading its cells.</summary>
        public MapInfo Info { get; }

        public string Kind => Info.Kind;
        public string Seed => Info.Seed;
        public int CellCount => Info.Cells;

        /// <summary>A grid's cells across, or 0.</summary>
        public int Width => (int)(Info.Size?[0] ?? 0);

        /// <summary>A grid's cells down, or 0.</summary>
        public int Height => (int)(Info.Size?[1] ?? 0);

        public string[] LayerNames => Info.Layers;

        /// <summary>The fingerprint of its content. Two machines that agree on it have the same map.</summary>
        public string Digest() => TakeText(mw_map_digest(Handle));

        public string ToJson() => TakeText(mw_map_to_json(Handle));

        /// <summary>The recipe that it was made from.</summary>
        public Recipe Recipe() => new Recipe(mw_map_recipe(Handle));

        /// <summary>A grid's cell in a column and a row, continued across a wrap, or null outside the map.</summary>
        public int? Cell(int column, int row)
        {
            var cell = mw_map_cell(Handle, column, row);
            return cell < 0 ? (int?)null : cell;
        }

        public int[] Neighbours(int cell) =>
            ReadArray<int>(UsualNeighbours, (items, room) => mw_map_neighbours(Handle, cell, items, room));

        /// <summary>Each cell's middle.</summary>
        public Position[] Positions()
        {
            var all = ReadArray<double>(3L * CellCount, (items, room) => mw_map_positions(Handle, items, room));
            return Enumerable.Range(0, CellCount)
                .Select(cell => new Position(all[3 * cell], all[3 * cell + 1], all[3 * cell + 2])).ToArray();
        }

        /// <summary>A layer's number for each cell.</summary>
        public double[] Layer(string name) =>
            ReadArray<double>(CellCount, (items, room) => mw_map_layer(Handle, Utf8(name), items, room));

        /// <summary>The same as integers, such as the indices of a legend. A fraction throws.</summary>
        public int[] LayerIntegers(string name) =>
            ReadArray<int>(CellCount, (items, room) => mw_map_layer_integers(Handle, Utf8(name), items, room));

        /// <summary>What a layer's numbers index; empty for a layer of plain numbers.</summary>
        public Entry[] Legend(string name) => TakeValue(mw_map_legend(Handle, Utf8(name))).Each(Entry.Of);

        /// <summary>Whether a layer's numbers are all `whole`, and others such as a rule map's `states`.</summary>
        public LayerInfo LayerInfo(string name) => Mapwright.LayerInfo.Of(TakeValue(mw_map_layer_info(Handle, Utf8(name))));

        public Marker[] Markers() => TakeValue(mw_map_markers(Handle)).Each(Marker.Of);

        public Link[] Links() => TakeValue(mw_map_links(Handle)).Each(Link.Of);

        /// <summary>A world's blocks as indices of <see cref="BlockLegend"/>, in a chunk's order.</summary>
        public ushort[] Blocks()
        {
            var count = Info.Volume?.Size.Aggregate(1L, (product, side) => product * side) ?? 0;
            return ReadArray<ushort>(count, (items, room) => mw_map_blocks(Handle, items, room));
        }

        public Entry[] BlockLegend() => Info.Volume?.Legend ?? Array.Empty<Entry>();

        /// <summary>The report that came with it.</summary>
        public Report Report() => Mapwright.Report.Of(TakeValue(mw_map_report(Handle)));

        /// <summary>Measures it afresh against the recipe that it carries.</summary>
        public Report Check(CancellationToken cancellationToken = default(CancellationToken)) =>
            Mapwright.Report.Of(TakeValue(cancellationToken, () => mw_map_check(Handle)));

        /// <summary>The borders on a hex map, given each cell's owner, or a negative number for nobody.</summary>
        public Outline[] Outlines(int[] owners) =>
            TakeValue(mw_map_outlines(Handle, owners, Size(owners.Length))).Each(Outline.Of);

        /// <summary>The file for a path and any that its format needs beside it, by path. Nothing is written.</summary>
        public Dictionary<string, byte[]> Export(
            string path, Export export = null, CancellationToken cancellationToken = default(CancellationToken))
        {
            using (var files = Files(path, export, cancellationToken))
            {
                var paths = TakeValue(mw_output_paths(files)).Texts;
                return Enumerable.Range(0, paths.Length).ToDictionary(
                    index => paths[index],
                    index => ReadArray<byte>(0, (items, room) => mw_output_bytes(files, Size(index), items, room)));
            }
        }

        /// <summary>Writes the files of <see cref="Export"/>, all of them or none.</summary>
        public void Save(
            string path, Export export = null, CancellationToken cancellationToken = default(CancellationToken))
        {
            using (var files = Files(path, export, cancellationToken)) Require(mw_output_write(files));
        }

        Handle Files(string path, Export export, CancellationToken token)
        {
            var fog = export?.Fog?.Handle ?? Handle.Null;
            return Cancellation.Run(
                token, () => new Handle(mw_map_export(Handle, Utf8(path), export?.ToJson(), fog), mw_output_free));
        }
    }
}
