using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Mapwright
{
    /// <summary>A rectangle of a world's blocks from its north-west corner.</summary>
    public struct Area
    {
        public readonly long X, Z;
        public readonly uint Width, Depth;

        public Area(long x, long z, uint width, uint depth) { X = x; Z = z; Width = width; Depth = depth; }

        internal long[] Numbers => new[] { X, Z, Width, Depth };
    }

    /// <summary>A rectangle of a grid's cells from its top left corner.</summary>
    public struct Window
    {
        public readonly uint Column, Row, Width, Height;

        public Window(uint column, uint row, uint width, uint height) { Column = column; Row = row; Width = width; Height = height; }

        internal long[] Numbers => new long[] { Column, Row, Width, Height };
    }

    /// <summary>How to generate, and which part of a world.</summary>
    public sealed class Options
    {
        /// <summary>0 stands for all cores. It never changes a map.</summary>
        public int Threads { get; set; }
        public string Dimension { get; set; }
        public Area? Area { get; set; }

        /// <summary>Blocks along the side of one cell.</summary>
        public int? Scale { get; set; }

        /// <summary>Whether the map gets every block of its area.</summary>
        public bool Blocks { get; set; }

        /// <summary>The recipe's parameters that become layers.</summary>
        public string[] Parameters { get; set; }

        internal byte[] ToJson() => Json.Table(new Dictionary<string, object>
        {
            ["threads"] = Threads, ["dimension"] = Dimension, ["area"] = Area?.Numbers,
            ["scale"] = Scale, ["blocks"] = Blocks, ["parameters"] = Parameters,
        });
    }

    /// <summary>What an export shows.</summary>
    public sealed class Export
    {
        /// <summary>A format's name, in place of the one that the extension picks.</summary>
        public string Format { get; set; }
        public string View { get; set; }
        public string Layer { get; set; }

        /// <summary>Pixels across one cell.</summary>
        public int? Pixels { get; set; }

        /// <summary>Only these cells of a grid.</summary>
        public Window? Window { get; set; }

        /// <summary>Only what was explored of a cave.</summary>
        public Fog Fog { get; set; }

        internal byte[] ToJson() => Json.Table(new Dictionary<string, object>
        {
            ["format"] = Format, ["view"] = View, ["layer"] = Layer, ["pixels"] = Pixels, ["window"] = Window?.Numbers,
        });
    }

    /// <summary>Unity has no JSON writer for tables.</summary>
    static class Json
    {
        public static byte[] Table(Dictionary<string, object> table) => Boundary.Utf8(Write(table));

        /// <summary>All but null and dictionaries are also TOML.</summary>
        public static string Write(object value)
        {
            if (value == null) return "null";
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is string) return '"' + string.Concat(((string)value).Select(Escape)) + '"';
            if (value is IDictionary table)
                return "{" + string.Join(",", table.Keys.Cast<object>().Select(key => $"{Write(key.ToString())}:{Write(table[key])}")) + "}";
            if (value is IEnumerable)
                return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Write)) + "]";
            var format = value is double || value is float ? "R" : null;
            return ((IFormattable)value).ToString(format, CultureInfo.InvariantCulture);
        }

        static string Escape(char letter) =>
            char.IsControl(letter) || letter == '"' || letter == '\\' ? $"\\u{(int)letter:x4}" : letter.ToString();
    }
}
