// Stands in for the few Unity types that docs/start/unity.md uses, and plays its scene.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Threading;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace UnityEngine
{
    public class Sprite { }

    public struct Color
    {
        internal string Html;

        public static Color red => new Color { Html = "red" };
    }

    public static class ColorUtility
    {
        public static bool TryParseHtmlString(string htmlString, out Color color)
        {
            var isValid = Regex.IsMatch(htmlString, "^#[0-9a-f]{6}$");
            color = new Color { Html = isValid ? htmlString : null };
            return isValid;
        }
    }

    public struct Vector3Int
    {
        public int x, y, z;

        public Vector3Int(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }
    }

    public class ScriptableObject
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class MonoBehaviour
    {
        internal object Component;

        public T GetComponent<T>() => (T)Component;
    }
}

namespace UnityEngine.Tilemaps
{
    public class Tile : ScriptableObject
    {
        public Sprite sprite { get; set; }
        public Color color { get; set; }
    }

    public class Tilemap
    {
        internal readonly Dictionary<Vector3Int, Tile> Tiles = new Dictionary<Vector3Int, Tile>();

        public void SetTile(Vector3Int position, Tile tile) => Tiles[position] = tile;
    }
}

/// <summary>As in Unity, a script goes on on the main thread after an await.</summary>
class Scene : SynchronizationContext
{
    readonly BlockingCollection<Action> pending = new BlockingCollection<Action>();

    public override void Post(SendOrPostCallback callback, object state) => pending.Add(() => callback(state));

    public override void OperationCompleted() => pending.CompleteAdding();

    static void Main()
    {
        var scene = new Scene();
        SetSynchronizationContext(scene);
        var tilemap = new Tilemap();
        var view = new BoardView { hexagon = new Sprite(), Component = tilemap };
        typeof(BoardView).GetMethod("Start", BindingFlags.Instance | BindingFlags.NonPublic).Invoke(view, null);
        foreach (var step in scene.pending.GetConsumingEnumerable()) step();

        var drawn = tilemap.Tiles.Values.Where(tile => tile.sprite != null && tile.color.Html != null).ToList();
        Console.WriteLine($"{drawn.Count} tiles, {drawn.Count(tile => tile.color.Html == "red")} starts");
    }
}
