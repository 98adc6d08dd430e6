using System.Collections.Generic;
using System.Linq;
using static Mapwright.Boundary;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>What one player has explored of one cave. Use it from one thread at a time.</summary>
    public sealed class Fog : Resource
    {
        const int UsualSight = 512;

        readonly int cells;

        /// <summary>A fog with nothing explored, or as <see cref="ToJson"/> saved it over this very map.</summary>
        public Fog(Map map, string saved = null) : base(mw_fog_new(map.Handle, Utf8(saved)), mw_fog_free)
        {
            cells = map.CellCount;
        }

        /// <summary>Explores all that is visible from a cell. Returns the cells that were dark before.</summary>
        public int[] Reveal(int cell) =>
            ReadArray<int>(VisibleFrom(cell).Length, (items, room) => mw_fog_reveal(Handle, cell, items, room));

        /// <summary>The cells that a player on this cell sees now.</summary>
        public int[] VisibleFrom(int cell) =>
            ReadArray<int>(UsualSight, (items, room) => mw_fog_visible_from(Handle, cell, items, room));

        /// <summary>The cells that have been seen.</summary>
        public int[] Explored() => ReadArray<int>(0, (items, room) => mw_fog_explored(Handle, items, room));

        /// <summary>How brightly to draw each cell: 0 unexplored, easing to 1 inside the soft edge.</summary>
        public float[] Light() => ReadArray<float>(cells, (items, room) => mw_fog_light(Handle, items, room));

        public string ToJson() => TakeText(mw_fog_to_json(Handle));
    }

    /// <summary>A player's way through a route map. Use it from one thread at a time.</summary>
    public sealed class Progress : Resource
    {
        /// <summary>A player at the start, or as <see cref="ToJson"/> saved them on this very map.</summary>
        public Progress(Map map, string saved = null) : base(mw_progress_new(map.Handle, Utf8(saved)), mw_progress_free)
        {
            Nodes = RoutesInfo.Of(TakeValue(mw_map_routes(map.Handle))).Nodes;
        }

        /// <summary>All of the map's nodes, by id.</summary>
        public IReadOnlyList<RouteNode> Nodes { get; }

        /// <summary>Where the player is.</summary>
        public RouteNode Node => Nodes[(int)Checked(mw_progress_node(Handle))];

        /// <summary>Where the player may move, from the left.</summary>
        public RouteNode[] Choices => WithIds(Node.Next);

        public RouteNode[] Visited =>
            WithIds(ReadArray<int>(0, (items, room) => mw_progress_visited(Handle, items, room)));

        public bool IsFinished => Node.Next.Length == 0;

        /// <summary>Moves to one of the choices. Any other move throws and changes nothing.</summary>
        public void MoveTo(RouteNode node) => Require(mw_progress_move_to(Handle, node.Id));

        public string ToJson() => TakeText(mw_progress_to_json(Handle));

        RouteNode[] WithIds(int[] ids) => ids.Select(id => Nodes[id]).ToArray();
    }
}
