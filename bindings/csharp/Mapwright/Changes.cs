using System.Collections.Generic;

namespace Mapwright
{
    /// <summary>
    /// One edit of a saved world. Data is made of numbers, texts, flags, lists and dictionaries. Chunks are dropped
    /// first; then come blocks, data, the markers that go, and those that come.
    /// </summary>
    public sealed class Changes
    {
        readonly Dictionary<string, object> lists = new Dictionary<string, object>();

        /// <summary>Puts a block at a place, by its index among the saved world's blocks.</summary>
        public Changes Block(Place at, int id) => Add("blocks", new object[] { Numbers(at), id });

        /// <summary>Stores a game's own data with a block. Null takes it away.</summary>
        public Changes BlockData(Place at, object data) => Add("block_data", new[] { Numbers(at), data });

        /// <summary>The same for a chunk.</summary>
        public Changes ChunkData(int x, int z, object data) => Add("chunk_data", new[] { new[] { x, z }, data });

        /// <summary>Adds a marker.</summary>
        public Changes AddMarker(string type, Place at, IDictionary<string, object> fields = null) =>
            Add("add_markers", Marker(type, at, fields));

        /// <summary>Takes away the markers of one type at a place.</summary>
        public Changes RemoveMarkers(string type, Place at) => Add("remove_markers", Marker(type, at, null));

        /// <summary>Forgets a chunk with all its edits, to have it made again.</summary>
        public Changes DropChunk(int x, int z) => Add("drop_chunks", new[] { x, z });

        internal byte[] ToJson() => Json.Table(lists);

        static object Numbers(Place at) => new[] { at.X, at.Y, at.Z };

        static object Marker(string type, Place at, IDictionary<string, object> fields) =>
            new Dictionary<string, object>(fields ?? new Dictionary<string, object>()) { { "type", type }, { "at", Numbers(at) } };

        Changes Add(string list, object item)
        {
            if (!lists.ContainsKey(list)) lists[list] = new List<object>();
            ((List<object>)lists[list]).Add(item);
            return this;
        }
    }
}
