using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Mapwright
{
    /// <summary>A typed view of a <see cref="Value"/>. Fields without a property are read by key.</summary>
    public abstract class Record
    {
        internal Record(Value fields) { Fields = fields; }

        public Value Fields { get; }

        public Value this[string key] => Fields[key];

        /// <summary>The `data` table that the recipe gives it, if any.</summary>
        public Value Data => Fields["data"];

        public static implicit operator Value(Record record) => record?.Fields;
    }

    public sealed partial class Report
    {
        /// <summary>The names of the promises that do not hold.</summary>
        public IEnumerable<string> Broken => Promises.Where(promise => !promise.Held).Select(promise => promise.Name);

        public double? Metric(string name) => Metrics.TryGetValue(name, out var value) ? value : (double?)null;
    }

    /// <summary>A point of a map. On a grid, neighboring cells are 1 apart and Z is 0.</summary>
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
