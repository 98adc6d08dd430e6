using System;
using System.Collections.Generic;
using System.Linq;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>The type of a <see cref="Value"/>.</summary>
    public enum ValueKind { Null, Flag, Number, Text, List, Table }

    /// <summary>
    /// A record, a list or a plain value, shaped like JSON, such as a recipe's `data`. What is absent
    /// or of another kind reads as false, 0, null or empty, so <c>marker.Data["gold"].Int</c> is safe.
    /// </summary>
    public sealed class Value
    {
        static readonly Value Nothing = new Value(IntPtr.Zero);

        readonly Value[] items;
        readonly string[] keys;

        internal Value(IntPtr value)
        {
            Kind = (ValueKind)mw_value_type(value);
            Flag = mw_value_flag(value) != 0;
            Number = mw_value_number(value);
            Long = mw_value_integer(value);
            Text = Kind == ValueKind.Text ? ReadText(mw_value_text(value)) : null;
            var indices = Enumerable.Range(0, (int)mw_value_count(value)).Select(index => Size(index));
            items = indices.Select(index => new Value(mw_value_at(value, index))).ToArray();
            keys = Kind == ValueKind.Table
                ? indices.Select(index => ReadText(mw_value_key(value, index))).ToArray()
                : Array.Empty<string>();
        }

        public ValueKind Kind { get; }
        public bool IsNull => Kind == ValueKind.Null;
        public bool Flag { get; }
        public double Number { get; }
        public long Long { get; }
        public int Int => checked((int)Long);
        public string Text { get; }

        /// <summary>A list's or a table's values.</summary>
        public IReadOnlyList<Value> Items => items;

        /// <summary>A table's keys, in the order of its items.</summary>
        public IReadOnlyList<string> Keys => keys;

        public Value this[int index] => index >= 0 && index < items.Length ? items[index] : Nothing;

        public Value this[string key] => this[Array.IndexOf(keys, key)];

        internal T[] Each<T>(Func<Value, T> read) => items.Select(read).ToArray();

        internal Dictionary<string, T> ByKey<T>(Func<Value, T> read) =>
            Enumerable.Range(0, keys.Length).ToDictionary(index => keys[index], index => read(items[index]));

        internal string[] Texts => Each(item => item.Text);
    }
}
