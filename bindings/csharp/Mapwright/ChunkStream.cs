using System;
using System.Collections.Generic;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>The settings of a stream. What is not set keeps its default.</summary>
    public sealed class Streaming
    {
        /// <summary>Chunks are whole within this many chunks of a viewer: 8.</summary>
        public int? Radius { get; set; }

        /// <summary>Coarse chunks reach this many blocks from a viewer: 4,096.</summary>
        public int? Distance { get; set; }

        /// <summary>The most memory for all that is shown: 1,024.</summary>
        public int? Megabytes { get; set; }

        /// <summary>0 stands for all cores but one.</summary>
        public int? Threads { get; set; }

        public bool? Meshes { get; set; }
        public bool? Collisions { get; set; }

        internal byte[] ToJson() => Json.Table(new Dictionary<string, object>
        {
            ["radius"] = Radius, ["distance"] = Distance, ["megabytes"] = Megabytes,
            ["threads"] = Threads, ["meshes"] = Meshes, ["collisions"] = Collisions,
        });
    }

    /// <summary>A change to what is shown. Made within one frame, it leaves no hole and no overlap.</summary>
    public sealed class StreamUpdate
    {
        internal StreamUpdate(Handle update, World world)
        {
            var info = UpdateInfo.Of(TakeValue(mw_update_info(update)));
            var views = new ChunkView[info.Views];
            for (var index = 0; index < views.Length; index++) views[index] = new ChunkView(mw_update_take_view(update), world);
            Hide = info.Hide;
            Show = views;
            Failed = info.Failed;
        }

        /// <summary>The chunks to take away.</summary>
        public IReadOnlyList<ChunkId> Hide { get; }

        /// <summary>The chunks to show, each in place of any with its id. Dispose of each once it is uploaded.</summary>
        public IReadOnlyList<ChunkView> Show { get; }

        /// <summary>Those that a save could not give.</summary>
        public IReadOnlyList<FailedChunk> Failed { get; }
    }

    /// <summary>Makes the chunks that some viewers need, nearest first, on threads of its own.</summary>
    public sealed class ChunkStream : Resource
    {
        readonly World world;

        internal ChunkStream(World world, Streaming streaming)
            : base(mw_stream_new(world.Handle, streaming?.ToJson()), mw_stream_free) { this.world = world; }

        /// <summary>Whether all that the viewers need has been handed over.</summary>
        public bool IsSettled => mw_stream_is_settled(Handle) != 0;

        /// <summary>Says where the viewers are: an x and a z for each, in blocks.</summary>
        public void SetViewers(params int[] places)
        {
            if (places.Length % 2 != 0) throw new ArgumentException("Each viewer has an x and a z.");
            Require(mw_stream_set_viewers(Handle, places, Size(places.Length / 2)));
        }

        /// <summary>The next update, or null if none is ready. It does not wait.</summary>
        public StreamUpdate Poll() => Take(mw_stream_poll(Handle, false));

        /// <summary>Waits for the next update. It gives null once all is shown.</summary>
        public StreamUpdate Wait() => Take(mw_stream_poll(Handle, true));

        /// <summary>Reads a column again that another program has changed.</summary>
        public void Refresh(int x, int z) => Require(mw_stream_refresh(Handle, x, z));

        StreamUpdate Take(IntPtr pointer)
        {
            if (pointer == IntPtr.Zero) return null;
            using (var update = new Handle(pointer, mw_update_free)) return new StreamUpdate(update, world);
        }
    }

    /// <summary>Two ids of one chunk are equal, so an id can be a dictionary's key.</summary>
    public sealed partial class ChunkId
    {
        public override bool Equals(object other) => other is ChunkId id && id.Scale == Scale && id.X == X && id.Z == Z;

        public override int GetHashCode() => unchecked((int)((X * 92821 + Z) * 131 + Scale));
    }
}
