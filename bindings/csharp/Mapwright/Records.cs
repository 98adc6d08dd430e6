// Generated from the records in crates/binding. Do not edit; run:
// INSTA_UPDATE=always cargo test --workspace --lib declarations

using System.Collections.Generic;

namespace Mapwright
{
    /// <summary>A biome or a terrain, and the rule that chose it.</summary>
    public sealed partial class ChosenZone : Record
    {
        ChosenZone(Value fields) : base(fields)
        {
            Name = fields["name"].Text;
            Rule = fields["rule"].Text;
            WrittenAt = fields["written_at"].Text;
            Because = fields["because"].ByKey(item0 => item0.Text);
        }

        internal static ChosenZone Of(Value fields) => fields.IsNull ? null : new ChosenZone(fields);

        /// <summary>Its id.</summary>
        public string Name { get; }

        /// <summary>The rule's key, such as `biomes.desert.when[1]`, unless the recipe has no rules.</summary>
        public string Rule { get; }

        /// <summary>The file and the line of the rule, as `FILE:LINE`.</summary>
        public string WrittenAt { get; }

        /// <summary>For each parameter that the rule tests, the category that passed.</summary>
        public IReadOnlyDictionary<string, string> Because { get; }
    }

    /// <summary>Something that is wrong with a stored chunk.</summary>
    public sealed partial class ChunkFault : Record
    {
        ChunkFault(Value fields) : base(fields)
        {
            Dimension = fields["dimension"].Text;
            Chunk = fields["chunk"].Each(item0 => (int)item0.Long);
            Fault = fields["fault"].Text;
        }

        internal static ChunkFault Of(Value fields) => fields.IsNull ? null : new ChunkFault(fields);

        public string Dimension { get; }

        /// <summary>Its x and z, in chunks.</summary>
        public int[] Chunk { get; }

        /// <summary>What is wrong, such as `is damaged`.</summary>
        public string Fault { get; }
    }

    /// <summary>Which chunk is meant. Its first column is at 16 times `scale` times `x` and `z`.</summary>
    public sealed partial class ChunkId : Record
    {
        ChunkId(Value fields) : base(fields)
        {
            Scale = (uint)fields["scale"].Long;
            X = (int)fields["x"].Long;
            Z = (int)fields["z"].Long;
        }

        internal static ChunkId Of(Value fields) => fields.IsNull ? null : new ChunkId(fields);

        /// <summary>The blocks along the side of a cell: 1 for a whole chunk, and 2 to 64 for a coarse one.</summary>
        public uint Scale { get; }

        /// <summary>Its place from west to east, among the chunks of that scale.</summary>
        public int X { get; }

        /// <summary>The same from north to south.</summary>
        public int Z { get; }
    }

    /// <summary>Something at one block of a world.</summary>
    public sealed partial class ChunkMarker : Record
    {
        ChunkMarker(Value fields) : base(fields)
        {
            Type = fields["type"].Text;
            At = new Place(fields["at"]);
        }

        internal static ChunkMarker Of(Value fields) => fields.IsNull ? null : new ChunkMarker(fields);

        /// <summary>What it is, such as `structure`.</summary>
        public string Type { get; }

        /// <summary>The world's x, y and z.</summary>
        public Place At { get; }
    }

    /// <summary>One cell of a coarse chunk: the column in its middle.</summary>
    public sealed partial class CoarseCell : Record
    {
        CoarseCell(Value fields) : base(fields)
        {
            Ground = (int)fields["ground"].Long;
            Water = (int)fields["water"].Long;
            Height = (int)fields["height"].Long;
            Top = (uint)fields["top"].Long;
            Biome = (uint)fields["biome"].Long;
        }

        internal static CoarseCell Of(Value fields) => fields.IsNull ? null : new CoarseCell(fields);

        /// <summary>The y of its top terrain block.</summary>
        public int Ground { get; }

        /// <summary>The y of the top water block above that, or the ground's where it is dry.</summary>
        public int Water { get; }

        /// <summary>The y of what is seen from above: a crown, the water or the ground.</summary>
        public int Height { get; }

        /// <summary>That block, as an index of the world's blocks.</summary>
        public uint Top { get; }

        /// <summary>The biome at the ground, as an index of the world's biomes.</summary>
        public uint Biome { get; }
    }

    /// <summary>A parameter at one block.</summary>
    public sealed partial class ParameterValue : Record
    {
        ParameterValue(Value fields) : base(fields)
        {
            Value = fields["value"].Number;
            Categories = fields["categories"].Each(item0 => item0.Text);
        }

        internal static ParameterValue Of(Value fields) => fields.IsNull ? null : new ParameterValue(fields);

        /// <summary>Its value.</summary>
        public double Value { get; }

        /// <summary>Every category that holds the value.</summary>
        public string[] Categories { get; }
    }

    /// <summary>One block of a world, and why it has its biome and terrain.</summary>
    public sealed partial class Description : Record
    {
        Description(Value fields) : base(fields)
        {
            At = new Place(fields["at"]);
            Block = fields["block"].Text;
            Ground = (int)fields["ground"].Long;
            Water = (int)fields["water"].Long;
            Biome = Mapwright.ChosenZone.Of(fields["biome"]);
            Terrain = Mapwright.ChosenZone.Of(fields["terrain"]);
            Parameters = fields["parameters"].ByKey(item0 => Mapwright.ParameterValue.Of(item0));
        }

        internal static Description Of(Value fields) => fields.IsNull ? null : new Description(fields);

        /// <summary>Its x, y and z.</summary>
        public Place At { get; }

        /// <summary>The block's name, unless it lies above or below the world.</summary>
        public string Block { get; }

        /// <summary>The y of its column's top terrain block.</summary>
        public int Ground { get; }

        /// <summary>The y of the top water block above that, or the ground's where it is dry.</summary>
        public int Water { get; }

        /// <summary>Its biome, unless it lies above or below the world.</summary>
        public ChosenZone Biome { get; }

        /// <summary>Its column's terrain.</summary>
        public ChosenZone Terrain { get; }

        /// <summary>Every parameter, by name.</summary>
        public IReadOnlyDictionary<string, ParameterValue> Parameters { get; }
    }

    /// <summary>Where a gateway leads.</summary>
    public sealed partial class Destination : Record
    {
        Destination(Value fields) : base(fields)
        {
            Dimension = fields["dimension"].Text;
            At = new Place(fields["at"]);
        }

        internal static Destination Of(Value fields) => fields.IsNull ? null : new Destination(fields);

        /// <summary>The dimension's name.</summary>
        public string Dimension { get; }

        /// <summary>The x, y and z of a traveler's feet there.</summary>
        public Place At { get; }
    }

    /// <summary>One line of a legend.</summary>
    public sealed partial class Entry : Record
    {
        Entry(Value fields) : base(fields)
        {
            Name = fields["name"].Text;
            Color = fields["color"].Text;
        }

        internal static Entry Of(Value fields) => fields.IsNull ? null : new Entry(fields);

        /// <summary>The id that the recipe gives the thing.</summary>
        public string Name { get; }

        /// <summary>As `#rrggbb`.</summary>
        public string Color { get; }
    }

    /// <summary>A place in a file.</summary>
    public sealed partial class Location : Record
    {
        Location(Value fields) : base(fields)
        {
            File = fields["file"].Text;
            Line = (int)fields["line"].Long;
            Column = (int)fields["column"].Long;
        }

        internal static Location Of(Value fields) => fields.IsNull ? null : new Location(fields);

        /// <summary>The file's path, or `--set`.</summary>
        public string File { get; }

        /// <summary>The line, from 1.</summary>
        public int Line { get; }

        /// <summary>The column in characters, from 1.</summary>
        public int Column { get; }
    }

    /// <summary>Why something could not be done.</summary>
    public sealed partial class ErrorInfo : Record
    {
        ErrorInfo(Value fields) : base(fields)
        {
            Kind = fields["kind"].Text;
            Text = fields["text"].Text;
            Message = fields["message"].Text;
            Help = fields["help"].Text;
            Location = Mapwright.Location.Of(fields["location"]);
            Promise = fields["promise"].Text;
        }

        internal static ErrorInfo Of(Value fields) => fields.IsNull ? null : new ErrorInfo(fields);

        /// <summary>What sort of thing went wrong.</summary>
        public string Kind { get; }

        /// <summary>All of it, as the command line shows it.</summary>
        public string Text { get; }

        /// <summary>What is wrong, without the place or the advice.</summary>
        public string Message { get; }

        /// <summary>What to do about it.</summary>
        public string Help { get; }

        /// <summary>Where the fault is written.</summary>
        public Location Location { get; }

        /// <summary>The name of the promise that cannot be kept.</summary>
        public string Promise { get; }
    }

    /// <summary>A chunk that a save could not give.</summary>
    public sealed partial class FailedChunk : Record
    {
        FailedChunk(Value fields) : base(fields)
        {
            Id = Mapwright.ChunkId.Of(fields["id"]);
            Error = Mapwright.ErrorInfo.Of(fields["error"]);
        }

        internal static FailedChunk Of(Value fields) => fields.IsNull ? null : new FailedChunk(fields);

        /// <summary>Which it is.</summary>
        public ChunkId Id { get; }

        /// <summary>Why.</summary>
        public ErrorInfo Error { get; }
    }

    /// <summary>A value of the save's that stands in place of the new recipe's.</summary>
    public sealed partial class KeptSetting : Record
    {
        KeptSetting(Value fields) : base(fields)
        {
            Key = fields["key"].Text;
            Value = fields["value"];
            PassedOver = fields["passed_over"];
        }

        internal static KeptSetting Of(Value fields) => fields.IsNull ? null : new KeptSetting(fields);

        public string Key { get; }

        public Value Value { get; }

        /// <summary>The new recipe's value.</summary>
        public Value PassedOver { get; }
    }

    /// <summary>What is known of a layer, with other fields such as a rule map's `states`.</summary>
    public sealed partial class LayerInfo : Record
    {
        LayerInfo(Value fields) : base(fields)
        {
            Legend = fields["legend"].Each(item0 => Mapwright.Entry.Of(item0));
            Whole = fields["whole"].Flag;
        }

        internal static LayerInfo Of(Value fields) => fields.IsNull ? null : new LayerInfo(fields);

        /// <summary>What its numbers index; empty for a layer of plain numbers.</summary>
        public Entry[] Legend { get; }

        /// <summary>Whether all its numbers are whole.</summary>
        public bool Whole { get; }
    }

    /// <summary>Something that leads from one cell to another, or lies between them.</summary>
    public sealed partial class Link : Record
    {
        Link(Value fields) : base(fields)
        {
            Type = fields["type"].Text;
            From = (int)fields["from"].Long;
            To = (int)fields["to"].Long;
        }

        internal static Link Of(Value fields) => fields.IsNull ? null : new Link(fields);

        /// <summary>What it is, such as `river`.</summary>
        public string Type { get; }

        /// <summary>The first cell.</summary>
        public int From { get; }

        /// <summary>The second cell.</summary>
        public int To { get; }
    }

    /// <summary>Something that was found in a world.</summary>
    public sealed partial class Located : Record
    {
        Located(Value fields) : base(fields)
        {
            Name = fields["name"].Text;
            At = new Place(fields["at"]);
            Distance = (long)fields["distance"].Long;
            To = Mapwright.Destination.Of(fields["to"]);
        }

        internal static Located Of(Value fields) => fields.IsNull ? null : new Located(fields);

        /// <summary>What it is.</summary>
        public string Name { get; }

        /// <summary>Its x, y and z.</summary>
        public Place At { get; }

        /// <summary>The blocks over the ground from where the search began.</summary>
        public long Distance { get; }

        /// <summary>The other end, if it is a gateway.</summary>
        public Destination To { get; }
    }

    /// <summary>A box of a world's blocks.</summary>
    public sealed partial class VolumeInfo : Record
    {
        VolumeInfo(Value fields) : base(fields)
        {
            Origin = new Place(fields["origin"]);
            Size = fields["size"].Each(item0 => (uint)item0.Long);
            Legend = fields["legend"].Each(item0 => Mapwright.Entry.Of(item0));
        }

        internal static VolumeInfo Of(Value fields) => fields.IsNull ? null : new VolumeInfo(fields);

        /// <summary>The x, y and z of its lowest corner.</summary>
        public Place Origin { get; }

        /// <summary>Blocks along x, y and z.</summary>
        public uint[] Size { get; }

        /// <summary>What its blocks index.</summary>
        public Entry[] Legend { get; }
    }

    /// <summary>What is known of a map without reading its cells.</summary>
    public sealed partial class MapInfo : Record
    {
        MapInfo(Value fields) : base(fields)
        {
            Kind = fields["kind"].Text;
            Seed = fields["seed"].Text;
            Shape = fields["shape"].Text;
            Cells = (int)fields["cells"].Long;
            Size = fields["size"].IsNull ? default(uint[]) : fields["size"].Each(item0 => (uint)item0.Long);
            Wrap = fields["wrap"].Each(item0 => item0.Flag);
            Dimension = fields["dimension"].Text;
            Origin = fields["origin"].IsNull ? default(long[]) : fields["origin"].Each(item0 => (long)item0.Long);
            Scale = fields["scale"].IsNull ? default(uint?) : (uint)fields["scale"].Long;
            Layers = fields["layers"].Each(item0 => item0.Text);
            Formats = fields["formats"].Each(item0 => item0.Text);
            Warnings = fields["warnings"].Each(item0 => item0.Text);
            Volume = Mapwright.VolumeInfo.Of(fields["volume"]);
        }

        internal static MapInfo Of(Value fields) => fields.IsNull ? null : new MapInfo(fields);

        /// <summary>The generator that made it.</summary>
        public string Kind { get; }

        /// <summary>The seed that it was made from.</summary>
        public string Seed { get; }

        /// <summary>How its cells lie.</summary>
        public string Shape { get; }

        /// <summary>How many cells it has.</summary>
        public int Cells { get; }

        /// <summary>A grid's width and height.</summary>
        public uint[] Size { get; }

        /// <summary>Whether its east edge meets the west, and its south edge the north.</summary>
        public bool[] Wrap { get; }

        /// <summary>In a world, the name of its dimension.</summary>
        public string Dimension { get; }

        /// <summary>In a world, the x and z of the first cell.</summary>
        public long[] Origin { get; }

        /// <summary>In a world, the blocks along one side of a cell.</summary>
        public uint? Scale { get; }

        /// <summary>The names of its layers.</summary>
        public string[] Layers { get; }

        /// <summary>The formats that it can be exported in.</summary>
        public string[] Formats { get; }

        /// <summary>What its generator found odd about it, though no promise is broken.</summary>
        public string[] Warnings { get; }

        /// <summary>Where a world's blocks lie, if they were asked for.</summary>
        public VolumeInfo Volume { get; }
    }

    /// <summary>Something that sits on a cell.</summary>
    public sealed partial class Marker : Record
    {
        Marker(Value fields) : base(fields)
        {
            Type = fields["type"].Text;
            Cell = (int)fields["cell"].Long;
        }

        internal static Marker Of(Value fields) => fields.IsNull ? null : new Marker(fields);

        /// <summary>What it is, such as `start`.</summary>
        public string Type { get; }

        /// <summary>Where it is.</summary>
        public int Cell { get; }
    }

    /// <summary>One entry of a choice.</summary>
    public sealed partial class OptionChoice : Record
    {
        OptionChoice(Value fields) : base(fields)
        {
            Id = fields["id"].Text;
            Label = fields["label"].Text;
        }

        internal static OptionChoice Of(Value fields) => fields.IsNull ? null : new OptionChoice(fields);

        /// <summary>The option's value when it is chosen.</summary>
        public string Id { get; }

        /// <summary>Its name for players.</summary>
        public string Label { get; }
    }

    /// <summary>One closed border of one owner, who lies on its right as the map is drawn.</summary>
    public sealed partial class Outline : Record
    {
        Outline(Value fields) : base(fields)
        {
            Owner = (int)fields["owner"].Long;
            Points = fields["points"].Each(item0 => new Position(item0));
        }

        internal static Outline Of(Value fields) => fields.IsNull ? null : new Outline(fields);

        /// <summary>The number that the cells inside have.</summary>
        public int Owner { get; }

        /// <summary>The x and y of each corner, in the units of the cells' positions.</summary>
        public Position[] Points { get; }
    }

    /// <summary>Something that a recipe lets a player choose: one row of a form.</summary>
    public sealed partial class PlayerOption : Record
    {
        PlayerOption(Value fields) : base(fields)
        {
            Id = fields["id"].Text;
            Key = fields["key"].Text;
            Label = fields["label"].Text;
            Description = fields["description"].Text;
            Required = fields["required"].Flag;
            Type = fields["type"].Text;
            Default = fields["default"];
            Value = fields["value"];
            Min = fields["min"].IsNull ? default(double?) : fields["min"].Number;
            Max = fields["max"].IsNull ? default(double?) : fields["max"].Number;
            Choices = fields["choices"].Each(item0 => Mapwright.OptionChoice.Of(item0));
        }

        internal static PlayerOption Of(Value fields) => fields.IsNull ? null : new PlayerOption(fields);

        /// <summary>Its name in recipes.</summary>
        public string Id { get; }

        /// <summary>The key that sets it, in a recipe and in an override.</summary>
        public string Key { get; }

        /// <summary>Its name for players.</summary>
        public string Label { get; }

        /// <summary>What it does. This may be empty.</summary>
        public string Description { get; }

        /// <summary>Whether it must be set. Its default is then only what a form shows first.</summary>
        public bool Required { get; }

        public string Type { get; }

        public Value Default { get; }

        public Value Value { get; }

        public double? Min { get; }

        public double? Max { get; }

        public OptionChoice[] Choices { get; }
    }

    /// <summary>A built-in recipe.</summary>
    public sealed partial class Preset : Record
    {
        Preset(Value fields) : base(fields)
        {
            Name = fields["name"].Text;
            Kind = fields["kind"].Text;
            Description = fields["description"].Text;
            Text = fields["text"].Text;
        }

        internal static Preset Of(Value fields) => fields.IsNull ? null : new Preset(fields);

        /// <summary>The name that loads it.</summary>
        public string Name { get; }

        /// <summary>The generator that it is for.</summary>
        public string Kind { get; }

        /// <summary>What it makes, in one line.</summary>
        public string Description { get; }

        /// <summary>The recipe as TOML, with its comments.</summary>
        public string Text { get; }
    }

    /// <summary>One thing that must be true of a map.</summary>
    public sealed partial class Promise : Record
    {
        Promise(Value fields) : base(fields)
        {
            Name = fields["name"].Text;
            Held = fields["held"].Flag;
            Detail = fields["detail"].Text;
        }

        internal static Promise Of(Value fields) => fields.IsNull ? null : new Promise(fields);

        /// <summary>Its name, such as `fair_starts`.</summary>
        public string Name { get; }

        /// <summary>Whether it is true of this map.</summary>
        public bool Held { get; }

        /// <summary>What was measured, or what is wrong and where.</summary>
        public string Detail { get; }
    }

    /// <summary>What is known of a recipe.</summary>
    public sealed partial class RecipeInfo : Record
    {
        RecipeInfo(Value fields) : base(fields)
        {
            Kind = fields["kind"].Text;
            Seed = fields["seed"].Text;
            Stages = fields["stages"].Each(item0 => item0.Text);
            Views = fields["views"].Each(item0 => item0.Text);
            Warnings = fields["warnings"].Each(item0 => item0.Text);
            Dimensions = fields["dimensions"].Each(item0 => item0.Text);
            PlayerOptions = fields["player_options"].Each(item0 => Mapwright.PlayerOption.Of(item0));
        }

        internal static RecipeInfo Of(Value fields) => fields.IsNull ? null : new RecipeInfo(fields);

        /// <summary>The generator that it is for.</summary>
        public string Kind { get; }

        /// <summary>The seed that it states, if any.</summary>
        public string Seed { get; }

        /// <summary>The stages that its `[seeds]` may name.</summary>
        public string[] Stages { get; }

        /// <summary>The views in which its maps can be drawn, the usual one first.</summary>
        public string[] Views { get; }

        /// <summary>What the user should know, though it stops nothing.</summary>
        public string[] Warnings { get; }

        /// <summary>The names of a world's dimensions, the main one first.</summary>
        public string[] Dimensions { get; }

        /// <summary>What it lets a player choose, as the rows of a form.</summary>
        public PlayerOption[] PlayerOptions { get; }
    }

    /// <summary>A damaged chunk that was made again.</summary>
    public sealed partial class RepairedChunk : Record
    {
        RepairedChunk(Value fields) : base(fields)
        {
            Dimension = fields["dimension"].Text;
            Chunk = fields["chunk"].Each(item0 => (int)item0.Long);
            Edited = fields["edited"].IsNull ? default(bool?) : fields["edited"].Flag;
            Blocks = (long)fields["blocks"].Long;
            Others = (long)fields["others"].Long;
            Low = fields["low"].IsNull ? default(Place?) : new Place(fields["low"]);
            High = fields["high"].IsNull ? default(Place?) : new Place(fields["high"]);
        }

        internal static RepairedChunk Of(Value fields) => fields.IsNull ? null : new RepairedChunk(fields);

        public string Dimension { get; }

        /// <summary>Its x and z, in chunks.</summary>
        public int[] Chunk { get; }

        /// <summary>Whether it had edits, which are lost; unless the damage hides that.</summary>
        public bool? Edited { get; }

        /// <summary>How many changes of blocks are recorded among those.</summary>
        public long Blocks { get; }

        /// <summary>The same for biomes, markers and data.</summary>
        public long Others { get; }

        /// <summary>The least x, y and z of the recorded ones.</summary>
        public Place? Low { get; }

        /// <summary>The greatest.</summary>
        public Place? High { get; }
    }

    /// <summary>What a repair did.</summary>
    public sealed partial class Repair : Record
    {
        Repair(Value fields) : base(fields)
        {
            Kept = fields["kept"].Text;
            Chunks = fields["chunks"].Each(item0 => Mapwright.RepairedChunk.Of(item0));
        }

        internal static Repair Of(Value fields) => fields.IsNull ? null : new Repair(fields);

        /// <summary>The file in which the damaged save is kept. A sound save has none.</summary>
        public string Kept { get; }

        /// <summary>The chunks that were made again.</summary>
        public RepairedChunk[] Chunks { get; }
    }

    /// <summary>Rows of figures.</summary>
    public sealed partial class ReportTable : Record
    {
        ReportTable(Value fields) : base(fields)
        {
            Name = fields["name"].Text;
            Columns = fields["columns"].Each(item0 => item0.Text);
            Rows = fields["rows"].Each(item0 => item0.Each(item1 => item1));
        }

        internal static ReportTable Of(Value fields) => fields.IsNull ? null : new ReportTable(fields);

        /// <summary>Its name, such as `players`.</summary>
        public string Name { get; }

        /// <summary>The name of each column.</summary>
        public string[] Columns { get; }

        /// <summary>Numbers or texts, one for each column.</summary>
        public Value[][] Rows { get; }
    }

    /// <summary>A map's metrics, and whether it keeps each promise.</summary>
    public sealed partial class Report : Record
    {
        Report(Value fields) : base(fields)
        {
            Passed = fields["passed"].Flag;
            Promises = fields["promises"].Each(item0 => Mapwright.Promise.Of(item0));
            Metrics = fields["metrics"].ByKey(item0 => item0.Number);
            Tables = fields["tables"].Each(item0 => Mapwright.ReportTable.Of(item0));
        }

        internal static Report Of(Value fields) => fields.IsNull ? null : new Report(fields);

        /// <summary>Whether every promise holds.</summary>
        public bool Passed { get; }

        /// <summary>In the order in which they were checked.</summary>
        public Promise[] Promises { get; }

        /// <summary>Figures by name.</summary>
        public IReadOnlyDictionary<string, double> Metrics { get; }

        /// <summary>Figures that come in rows, such as one for each player.</summary>
        public ReportTable[] Tables { get; }
    }

    /// <summary>One node of a route map.</summary>
    public sealed partial class RouteNode : Record
    {
        RouteNode(Value fields) : base(fields)
        {
            Id = (int)fields["id"].Long;
            Row = (int)fields["row"].Long;
            Column = (int)fields["column"].Long;
            Position = new Position(fields["position"]);
            Type = Mapwright.Entry.Of(fields["type"]);
            Encounter = Mapwright.Entry.Of(fields["encounter"]);
            Act = Mapwright.Entry.Of(fields["act"]);
            Seed = (uint)fields["seed"].Long;
            Next = fields["next"].Each(item0 => (int)item0.Long);
            Routes = fields["routes"].Text;
        }

        internal static RouteNode Of(Value fields) => fields.IsNull ? null : new RouteNode(fields);

        /// <summary>Its cell in the map.</summary>
        public int Id { get; }

        /// <summary>Its row; the start lies in row 0.</summary>
        public int Row { get; }

        /// <summary>Its column, from 0.</summary>
        public int Column { get; }

        /// <summary>Where to draw it, in columns and rows from the top left.</summary>
        public Position Position { get; }

        /// <summary>What it is, such as a shop.</summary>
        public Entry Type { get; }

        /// <summary>Its encounter, if its type has a table.</summary>
        public Entry Encounter { get; }

        /// <summary>Its act, if the recipe has acts.</summary>
        public Entry Act { get; }

        /// <summary>A seed that no other node of the map has, for whatever the game rolls there.</summary>
        public uint Seed { get; }

        /// <summary>The ids of the nodes that it leads to, from the left.</summary>
        public int[] Next { get; }

        /// <summary>How many routes lead from it to the final node, unless they are 2^128 or more.</summary>
        public string Routes { get; }
    }

    /// <summary>A route map's nodes and the ways between them.</summary>
    public sealed partial class RoutesInfo : Record
    {
        RoutesInfo(Value fields) : base(fields)
        {
            Start = (int)fields["start"].Long;
            Final = (int)fields["final"].Long;
            Nodes = fields["nodes"].Each(item0 => Mapwright.RouteNode.Of(item0));
        }

        internal static RoutesInfo Of(Value fields) => fields.IsNull ? null : new RoutesInfo(fields);

        /// <summary>The id of the node where every route begins.</summary>
        public int Start { get; }

        /// <summary>The id of the node where every route ends.</summary>
        public int Final { get; }

        /// <summary>Every node, by its id.</summary>
        public RouteNode[] Nodes { get; }
    }

    /// <summary>A key whose value changes. Null stands for a key that is absent.</summary>
    public sealed partial class SettingChange : Record
    {
        SettingChange(Value fields) : base(fields)
        {
            Key = fields["key"].Text;
            Old = fields["old"];
            New = fields["new"];
        }

        internal static SettingChange Of(Value fields) => fields.IsNull ? null : new SettingChange(fields);

        public string Key { get; }

        public Value Old { get; }

        public Value New { get; }
    }

    /// <summary>The chunks that one recipe made in one dimension.</summary>
    public sealed partial class StoredChunks : Record
    {
        StoredChunks(Value fields) : base(fields)
        {
            Dimension = fields["dimension"].Text;
            RecipeVersion = (uint)fields["recipe_version"].Long;
            Chunks = (long)fields["chunks"].Long;
            Edited = (long)fields["edited"].Long;
        }

        internal static StoredChunks Of(Value fields) => fields.IsNull ? null : new StoredChunks(fields);

        public string Dimension { get; }

        public uint RecipeVersion { get; }

        public long Chunks { get; }

        public long Edited { get; }
    }

    /// <summary>What a save holds.</summary>
    public sealed partial class Summary : Record
    {
        Summary(Value fields) : base(fields)
        {
            Seed = fields["seed"].Text;
            RecipeVersion = (uint)fields["recipe_version"].Long;
            Dimensions = fields["dimensions"].Each(item0 => item0.Text);
            Chunks = (long)fields["chunks"].Long;
            Edited = (long)fields["edited"].Long;
            Stored = fields["stored"].Each(item0 => Mapwright.StoredChunks.Of(item0));
            Warnings = fields["warnings"].Each(item0 => item0.Text);
        }

        internal static Summary Of(Value fields) => fields.IsNull ? null : new Summary(fields);

        /// <summary>Its world's seed.</summary>
        public string Seed { get; }

        /// <summary>1 until the first upgrade.</summary>
        public uint RecipeVersion { get; }

        /// <summary>The names of its dimensions, the main one first.</summary>
        public string[] Dimensions { get; }

        /// <summary>The stored chunks of all dimensions.</summary>
        public long Chunks { get; }

        /// <summary>How many of them a game has changed.</summary>
        public long Edited { get; }

        /// <summary>The same counts, by dimension and recipe version.</summary>
        public StoredChunks[] Stored { get; }

        /// <summary>What opening it brought to light, such as a side file of another save.</summary>
        public string[] Warnings { get; }
    }

    /// <summary>What an update of a stream holds beside its views.</summary>
    public sealed partial class UpdateInfo : Record
    {
        UpdateInfo(Value fields) : base(fields)
        {
            Hide = fields["hide"].Each(item0 => Mapwright.ChunkId.Of(item0));
            Views = (uint)fields["views"].Long;
            Failed = fields["failed"].Each(item0 => Mapwright.FailedChunk.Of(item0));
        }

        internal static UpdateInfo Of(Value fields) => fields.IsNull ? null : new UpdateInfo(fields);

        /// <summary>The chunks to take away.</summary>
        public ChunkId[] Hide { get; }

        /// <summary>How many views it has.</summary>
        public uint Views { get; }

        /// <summary>The chunks that are left out.</summary>
        public FailedChunk[] Failed { get; }
    }

    /// <summary>What another recipe changes in a save.</summary>
    public sealed partial class Upgrade : Record
    {
        Upgrade(Value fields) : base(fields)
        {
            Settings = fields["settings"].Each(item0 => item0.Text);
            Changes = fields["changes"].Each(item0 => Mapwright.SettingChange.Of(item0));
            Kept = fields["kept"].Each(item0 => Mapwright.KeptSetting.Of(item0));
            Added = fields["added"].Each(item0 => item0.Text);
            Dropped = fields["dropped"].Each(item0 => item0.Text);
            Renamed = fields["renamed"].Each(item0 => item0.Each(item1 => item1.Text));
            ChunksKept = (long)fields["chunks_kept"].Long;
            ChunksEdited = (long)fields["chunks_edited"].Long;
            ChunksToFinish = (long)fields["chunks_to_finish"].Long;
            Blend = (uint)fields["blend"].Long;
        }

        internal static Upgrade Of(Value fields) => fields.IsNull ? null : new Upgrade(fields);

        /// <summary>The keys whose values change.</summary>
        public string[] Settings { get; }

        /// <summary>The same, with their values.</summary>
        public SettingChange[] Changes { get; }

        /// <summary>The player's choices that stand in place of the new recipe's.</summary>
        public KeptSetting[] Kept { get; }

        /// <summary>The names that the new recipe brings.</summary>
        public string[] Added { get; }

        /// <summary>The names that it lacks.</summary>
        public string[] Dropped { get; }

        /// <summary>Each renamed block's old and new name.</summary>
        public string[][] Renamed { get; }

        /// <summary>The stored chunks, which stay.</summary>
        public long ChunksKept { get; }

        /// <summary>How many of them a game has changed.</summary>
        public long ChunksEdited { get; }

        /// <summary>The chunks that the old recipe must still make, for structures and gateways that are begun.</summary>
        public long ChunksToFinish { get; }

        /// <summary>The most blocks over which new land blends into stored land.</summary>
        public uint Blend { get; }
    }

    /// <summary>What reading a whole save found.</summary>
    public sealed partial class Verification : Record
    {
        Verification(Value fields) : base(fields)
        {
            Passed = fields["passed"].Flag;
            Chunks = (long)fields["chunks"].Long;
            Compared = (long)fields["compared"].Long;
            Digest = fields["digest"].Text;
            Faults = fields["faults"].Each(item0 => Mapwright.ChunkFault.Of(item0));
        }

        internal static Verification Of(Value fields) => fields.IsNull ? null : new Verification(fields);

        /// <summary>Whether nothing is wrong.</summary>
        public bool Passed { get; }

        /// <summary>How many chunks were read.</summary>
        public long Chunks { get; }

        /// <summary>How many of them were generated again.</summary>
        public long Compared { get; }

        /// <summary>It is equal for equal saves.</summary>
        public string Digest { get; }

        /// <summary>What is wrong.</summary>
        public ChunkFault[] Faults { get; }
    }

    /// <summary>What is known of the view of a chunk.</summary>
    public sealed partial class ViewInfo : Record
    {
        ViewInfo(Value fields) : base(fields)
        {
            Id = Mapwright.ChunkId.Of(fields["id"]);
            Surfaces = fields["surfaces"].Each(item0 => item0.Text);
        }

        internal static ViewInfo Of(Value fields) => fields.IsNull ? null : new ViewInfo(fields);

        /// <summary>Which chunk it shows.</summary>
        public ChunkId Id { get; }

        /// <summary>The surfaces of its mesh that have triangles.</summary>
        public string[] Surfaces { get; }
    }

    /// <summary>What is known of one dimension of a world.</summary>
    public sealed partial class WorldInfo : Record
    {
        WorldInfo(Value fields) : base(fields)
        {
            Seed = fields["seed"].Text;
            Dimension = fields["dimension"].Text;
            Weather = fields["weather"].Each(item0 => item0.Text);
            Bottom = (int)fields["bottom"].Long;
            Top = (int)fields["top"].Long;
            Wrap = fields["wrap"].Each(item0 => (uint)item0.Long);
            Blocks = fields["blocks"].Each(item0 => Mapwright.Entry.Of(item0));
            Biomes = fields["biomes"].Each(item0 => Mapwright.Entry.Of(item0));
            Terrains = fields["terrains"].Each(item0 => Mapwright.Entry.Of(item0));
        }

        internal static WorldInfo Of(Value fields) => fields.IsNull ? null : new WorldInfo(fields);

        /// <summary>The seed that it is made from.</summary>
        public string Seed { get; }

        /// <summary>The dimension's name.</summary>
        public string Dimension { get; }

        /// <summary>The tags that tell a game what weather the dimension has.</summary>
        public string[] Weather { get; }

        /// <summary>The lowest y.</summary>
        public int Bottom { get; }

        /// <summary>The highest y.</summary>
        public int Top { get; }

        /// <summary>The blocks along x and along z after which it repeats, or 0 where it does not.</summary>
        public uint[] Wrap { get; }

        /// <summary>What a chunk's blocks index. The order changes with the recipe, so store a block's name.</summary>
        public Entry[] Blocks { get; }

        /// <summary>What a chunk's biomes index.</summary>
        public Entry[] Biomes { get; }

        /// <summary>What a chunk's terrains index.</summary>
        public Entry[] Terrains { get; }
    }
}
