// Tests FIXTURES SCRATCH, with the catalog on standard input and $MAPWRIGHT set to the command.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Mapwright;

static class Tests
{
    static string fixtures, scratch;

    static string Moor => Path.Combine(fixtures, "moor.toml");

    static void Main(string[] arguments)
    {
        fixtures = arguments[0];
        scratch = arguments[1];
        foreach (var test in typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            test.Invoke(null, null);
            Console.WriteLine($"ok  {test.Name}");
        }
    }

    static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new Exception($"{actual} is not {expected}");
    }

    static void True(bool claim) => Equal(claim, true);

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T expected) { return expected; }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    static int StartOf(Map map) => map.Markers().First(marker => marker.Type == "start").Cell;

    public static void EveryImportIsInTheLibrary() => Marshal.PrelinkAll(typeof(Native));

    public static void ADigestOfEachKindIsTheCatalogues()
    {
        var kinds = Recipe.Presets().ToDictionary(preset => preset["name"].Text, preset => preset["kind"].Text);
        var lines = Console.In.ReadToEnd().TrimEnd().Split('\n').Select(line => line.Split('\t'))
            .GroupBy(line => kinds[line[0]], (kind, all) => all.First()).ToList();
        var world = new Options { Area = new Area(-40, -24, 64, 48), Scale = 1, Blocks = true };
        Equal(lines.Count, 6);
        Parallel.ForEach(lines, line =>
        {
            var recipe = line.Skip(3).Aggregate(Loader.InMemory(), (loader, set) => loader.Set(set)).Load(line[0]);
            var map = recipe.Generate(line[1], recipe.Kind == "world" ? world : null);
            Equal($"{line[0]} {map.Digest()}", $"{line[0]} {line[2]}");
        });
    }

    public static void ABadRecipeThrowsTheCommandLinesMessage()
    {
        var path = Path.Combine(fixtures, "misspelt.toml");
        var command = new ProcessStartInfo(Environment.GetEnvironmentVariable("MAPWRIGHT"), $"generate \"{path}\"")
        {
            UseShellExecute = false, RedirectStandardError = true,
        };
        var error = Throws<MapwrightException>(() => Recipe.Load(path));
        Equal($"error: {error.Message}\n", Process.Start(command).StandardError.ReadToEnd());
        Equal(error.Kind, ErrorKind.Input);
        Equal(error.Info["location"]["line"].Int, 2);
    }

    public static void ARecipeLoadsFromMemoryWithOptions()
    {
        var loader = Loader.InMemory().AddFile("wörlds/moor.toml", File.ReadAllBytes(Moor)).AcceptDefaults();
        var recipe = loader.Set("height", 12).Set("seed", "a \"fen\" \\ 沼").Load("wörlds/moor.toml");
        Equal(recipe.PlayerOptions.Single()["value"].Int, 12);
        var world = new World(Recipe.Parse(recipe.ToJson()), recipe.Info["seed"].Text);
        Equal(world.Seed, "a \"fen\" \\ 沼");
        var peat = world.Blocks.Single(block => block.Name == "peat");
        Equal(peat.Data["names"][0].Text, "tørv");
        True(peat.Data["absent"][3].IsNull);
    }

    public static void AHexMapIsReadCheckedOutlinedAndExported()
    {
        var map = Recipe.Parse("extends = 'pangaea'\nwidth = 24\nheight = 16\nplayers = 2").Generate("7");
        var start = StartOf(map);
        Equal(map.Cell(start % map.Width, start / map.Width), start);
        Equal(map.Cell(0, map.Height), null);
        Equal(map.Legend("water")[map.LayerIntegers("water")[start]].Name, "land");
        Equal(map.Layer("walkable")[start], 1);
        var positions = map.Positions();
        Equal(positions[start + 1].X - positions[start].X, 1);
        True(map.Neighbours(start).Contains(start + 1));
        Equal(map.Outlines(map.LayerIntegers("homeland")).Select(outline => outline.Owner).Distinct().Count(), 2);
        True(map.Report().Metric("start_spread") <= 0.05 && Map.FromJson(map.ToJson()).Check().Passed);

        var path = Path.Combine(scratch, "map.tmj");
        var files = map.Export(path);
        map.Save(path);
        Equal(files.Count, 2);
        True(files.All(file => File.ReadAllBytes(file.Key).SequenceEqual(file.Value)));

        map.Dispose();
        Throws<ObjectDisposedException>(() => map.Digest());
    }

    public static void FogLiftsAndIsRestored()
    {
        var map = Loader.InMemory().Set("width", 48).Set("height", 48).Load("caves").Generate("7");
        var fog = new Fog(map);
        var minimap = new Export { View = "minimap", Pixels = 1, Fog = fog };
        var dark = map.Export("m.png", minimap)["m.png"];
        var seen = fog.Reveal(StartOf(map));
        True(seen.Length > 9 && fog.Reveal(StartOf(map)).Length == 0);
        True(new Fog(map, fog.ToJson()).Explored().SequenceEqual(seen) && fog.Light()[StartOf(map)] > 0.9);
        True(!map.Export("m.png", minimap)["m.png"].SequenceEqual(dark));
    }

    public static void ARouteIsWalkedAndRestored()
    {
        var map = Recipe.Load("spire").Generate("7");
        var progress = new Progress(map);
        Equal(map.Links().Length, progress.Nodes.Sum(node => node.Next.Length));
        Throws<MapwrightException>(() => progress.MoveTo(progress.Node));
        while (!progress.IsFinished) progress.MoveTo(progress.Choices[0]);
        Equal(new Progress(map, progress.ToJson()).Visited.Last().Type.Name, "boss");
    }

    public static void AWorldGivesChunksAndPlaces()
    {
        var recipe = Recipe.Load("overworld");
        var world = new World(recipe, "7");
        Func<Place, Chunk> around = at => world.Chunk((int)(at.X >> 4), (int)(at.Z >> 4));
        var feet = world.Spawn().At;
        Equal(around(feet).Block((int)feet.X & 15, (int)feet.Y, (int)feet.Z & 15).Name, "air");
        var village = world.LocateStructure("village").At;
        True(around(village).Markers.Any(marker => marker["name"].Text == "village" && marker.At.Equals(village)));
        var desert = world.LocateBiome("desert").At;
        Equal(world.Describe(desert.X, (int)desert.Y, desert.Z)["biome"]["name"].Text, "desert");
        Equal(new World(recipe, "7", "sky").LocateGateway("cloud_gate")["to"]["dimension"].Text, "overworld");
    }

    public static void RecordsHaveTypedFieldsAndKeys()
    {
        var recipe = Recipe.Load(Moor);
        var option = recipe.PlayerOptions.Single();
        Equal($"{option.Key} {option.Type} {option.Max} {option.Choices.Length}", "options.height integer 20 0");
        foreach (Value row in recipe.PlayerOptions) Equal(row["id"].Text, "height");
        var described = new World(recipe, "fen").Describe(3, 500, -4);
        Equal(described.At, new Place(3, 500, -4));
        True(described.Biome == null && described.Parameters["density"].Value < 0);
        var info = Recipe.Load("trail").Generate("7").Info;
        True(info.Size == null && info.Scale == null && info.Shape == "graph");
    }

    // Each job far outlasts the wait for its token, and throws only if it is stopped.
    public static void ATokenStopsAJobAndNotTheNext()
    {
        Action<Action<CancellationToken>> stops = job =>
        {
            var token = new CancellationTokenSource(300).Token;
            Equal(Throws<OperationCanceledException>(() => job(token)).CancellationToken, token);
        };
        var overworld = Recipe.Load("overworld");
        stops(token => overworld.Generate("7", new Options { Area = new Area(0, 0, 2048, 2048), Scale = 1 }, token));
        using (var save = Save.Create(Path.Combine(scratch, "canceled.save"), Recipe.Load(Moor), "fen"))
        {
            stops(token => save.World().Pregenerate(new Area(0, 0, 1000000, 1000000), cancellationToken: token));
            True(save.Verify().Passed);
        }
        var unkept = Recipe.Load(Path.Combine(fixtures, "unkept.toml"));
        var error = Throws<MapwrightException>(() => unkept.Generate("7", null, new CancellationTokenSource().Token));
        Equal(error.Kind, ErrorKind.Unkept);
    }

    public static void AStreamShowsAnEditWhichABackupKeeps()
    {
        var copy = Path.Combine(scratch, "backup.save");
        var at = new Place(-1, 30, 0);
        using (var save = Save.Create(Path.Combine(scratch, "streamed.save"), Recipe.Load(Moor), "fen"))
        using (var stream = save.World().Stream(new Streaming { Radius = 0, Distance = 0 }))
        {
            var world = save.World();
            stream.SetViewers(-8, 8);
            var first = stream.Wait().Show[0].Id;
            True(stream.Wait() == null && stream.IsSettled);
            var data = new Dictionary<string, object> { ["owner"] = "Åsa \"7\"" };
            world.Apply(new Changes().Block(at, world.BlockId("peat")).BlockData(at, data).AddMarker("flag", at));
            var view = stream.Wait().Show[0];
            Equal(view.Id, first);
            Equal(view.Parts["solid"].Positions().Where((y, index) => index % 3 == 1 && y >= 30).Count(), 24);
            Equal(view.Light()[45 * 256 + 15], (byte)(14 << 4));
            True(view.Collision.Indices().Length > 36 && world.View(0, 0, 8).Cells().Length == 256);
            save.Backup(copy);
            save.Close();
        }
        Equal(Save.Repair(copy).Kept, null);
        using (var save = Save.Open(copy))
            Equal(save.World().Chunk(-1, 0).Markers[0].Data["owner"].Text, "Åsa \"7\"");
    }

    public static void ASaveKeepsEditsThroughAnUpgrade()
    {
        var path = Path.Combine(scratch, "mōor.save");
        var at = new Place(-1, 30, 2);
        using (var save = Save.Create(path, Recipe.Load(Moor), "fen"))
        {
            var world = save.World();
            world.SetBlocks(new Dictionary<Place, string> { [at] = "peat" });
            world.SetBiome(at, new Place(-4, 0, 9), "blighted");
            Equal(world.Pregenerate(new Area(-16, 0, 32, 32)), 3);
            var next = Loader.OnDisk().Set("blocks.turf={}").Load(Moor);
            save.Upgrade(next, true, new Dictionary<string, string> { ["peat"] = "turf" });
        }
        using (var save = Save.Open(path, readOnly: true))
        {
            var chunk = save.World().Chunk(-1, 0);
            Equal($"{chunk.Block(15, 30, 2).Name} {chunk.Biome(15, 30, 2).Name}", "turf blighted");
            var blighted = save.World().LocateBiome("blighted", radius: 32).At;
            Equal($"{blighted.X} {blighted.Z}", "-1 2");
            var map = save.World().Map(new Options { Area = new Area(-1, 2, 1, 1), Blocks = true });
            Equal(map.BlockLegend()[map.Blocks()[30 + 16]].Name, "turf");
            True(save.Verify()["passed"].Flag && save.Summary()["edited"].Int == 1);
        }
    }
}
