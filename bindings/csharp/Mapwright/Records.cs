using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Mapwright
{
    /// <summary>A named view of a <see cref="Value"/>. Fields without a property are read by key.</summary>
    public abstract class Record
    {
        internal Record(Value fields) { Fields = fields; }

        public Value Fields { get; }

        public Value this[string key] => Fields[key];

        /// <summary>The `data` table that the recipe gives it, if any.</summary>
        public Value Data => Fields["data"];
    }

    /// <summary>One line of a legend.</summary>
    public sealed class Entry : Record
    {
        Entry(Value fields) : base(fields) { }

        internal static Entry Of(Value fields) => fields.IsNull ? null : new Entry(fields);

        public string Name => this["name"].Text;

        /// <summary>As "#rrggbb", or null.</summary>
        public string Color => this["color"].Text;
    }

    /// <summary>Something that sits on a cell, such as a `start`.</summary>
    public sealed class Marker : Record
    {
        internal Marker(Value fields) : base(fields) { }

        public string Type => this["type"].Text;
        public int Cell => this["cell"].Int;
    }

    /// <summary>Something that leads from one cell to another, or lies between them.</summary>
    public sealed class Link : Record
    {
        internal Link(Value fields) : base(fields) { }

        public string Type => this["type"].Text;
        public int From => this["from"].Int;
        public int To => this["to"].Int;
    }

    /// <summary>Something at one block of a world, such as a `structure`.</summary>
    public sealed class ChunkMarker : Record
    {
        internal ChunkMarker(Value fields) : base(fields) { }

        public string Type => this["type"].Text;
        public Place At => new Place(this["at"]);
    }

    /// <summary>Something that was found in a world. A gateway also has `to`.</summary>
    public sealed class Located : Record
    {
        Located(Value fields) : base(fields) { }

        internal static Located Of(Value fields) => fields.IsNull ? null : new Located(fields);

        public string Name => this["name"].Text;
        public Place At => new Place(this["at"]);

        /// <summary>The blocks over the ground from where the search began.</summary>
        public long Distance => this["distance"].Long;
    }

    /// <summary>A map's metrics, and its `promises`, each with `name`, `held` and `detail`.</summary>
    public sealed class Report : Record
    {
        internal Report(Value fields) : base(fields) { }

        public bool Passed => this["passed"].Flag;

        /// <summary>The names of the promises that do not hold.</summary>
        public IEnumerable<string> Broken =>
            this["promises"].Items.Where(promise => !promise["held"].Flag).Select(promise => promise["name"].Text);

        public double? Metric(string name) =>
            this["metrics"][name].IsNull ? (double?)null : this["metrics"][name].Number;
    }

    /// <summary>One closed border of one owner, who lies on its right as the map is drawn.</summary>
    public sealed class Outline
    {
        internal Outline(Value outline)
        {
            Owner = outline["owner"].Int;
            Points = outline["points"].Each(point => new Position(point));
        }

        public int Owner { get; }
        public IReadOnlyList<Position> Points { get; }
    }

    /// <summary>A point of a map. On a grid, neighbouring cells are 1 apart and Z is 0.</summary>
    public struct Position
    {
        public readonly double X, Y, Z;

        internal Position(double x, double y, double z) { X = x; Y = y; Z = z; }

        internal Position(Value at) : this(at[0].Number, at[1].Number, at[2].Number) { }
    }

    /// <summary>A place in a world, in blocks. Y is up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Place
    {
        public readonly long X, Y, Z;

        public Place(long x, long y, long z) { X = x; Y = y; Z = z; }

        internal Place(Value at) : this(at[0].Long, at[1].Long, at[2].Long) { }

        public override string ToString() => $"{X},{Y},{Z}";
    }
}
