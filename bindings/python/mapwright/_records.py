# Generated from the records in crates/binding. Do not edit; run:
# INSTA_UPDATE=always cargo test --workspace --lib declarations
"""The records that the native module returns."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, NotRequired, Self, TypeAlias, TypedDict

from ._fields import Record, WithFields
from ._settings import Place


class ChosenZone(TypedDict):
    """A biome or a terrain, and the rule that chose it."""

    name: str
    """Its id."""
    rule: str | None
    """The rule's key, such as `biomes.desert.when[1]`, unless the recipe has no rules."""
    written_at: str | None
    """The file and the line of the rule, as `FILE:LINE`."""
    because: dict[str, str]
    """For each parameter that the rule tests, the category that passed."""


class ChunkFault(TypedDict):
    """Something that is wrong with a stored chunk."""

    dimension: str
    chunk: list[int]
    """Its x and z, in chunks."""
    fault: str
    """What is wrong, such as `is damaged`."""


@dataclass(frozen=True)
class ChunkId:
    """Which chunk is meant. Its first column is at 16 times `scale` times `x` and `z`."""

    scale: int
    """The blocks along the side of a cell: 1 for a whole chunk, and 2 to 64 for a coarse one."""
    x: int
    """Its place from west to east, among the chunks of that scale."""
    z: int
    """The same from north to south."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("scale"),
            record.pop("x"),
            record.pop("z"),
        )


@dataclass(frozen=True)
class ChunkMarker(WithFields):
    """Something at one block of a world."""

    type: str
    """What it is, such as `structure`."""
    at: Place
    """The world's x, y and z."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("type"),
            tuple(record.pop("at")),
            fields=record,
        )


@dataclass(frozen=True)
class CoarseCell:
    """One cell of a coarse chunk: the column in its middle."""

    ground: int
    """The y of its top terrain block."""
    water: int
    """The y of the top water block above that, or the ground's where it is dry."""
    height: int
    """The y of what is seen from above: a crown, the water or the ground."""
    top: int
    """That block, as an index of the world's blocks."""
    biome: int
    """The biome at the ground, as an index of the world's biomes."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("ground"),
            record.pop("water"),
            record.pop("height"),
            record.pop("top"),
            record.pop("biome"),
        )


class ParameterValue(TypedDict):
    """A parameter at one block."""

    value: float
    """Its value."""
    categories: list[str]
    """Every category that holds the value."""


class Description(TypedDict):
    """One block of a world, and why it has its biome and terrain."""

    at: list[int]
    """Its x, y and z."""
    block: str | None
    """The block's name, unless it lies above or below the world."""
    ground: int
    """The y of its column's top terrain block."""
    water: int
    """The y of the top water block above that, or the ground's where it is dry."""
    biome: ChosenZone | None
    """Its biome, unless it lies above or below the world."""
    terrain: ChosenZone
    """Its column's terrain."""
    parameters: dict[str, ParameterValue]
    """Every parameter, by name."""


@dataclass(frozen=True)
class Destination:
    """Where a gateway leads."""

    dimension: str
    """The dimension's name."""
    at: Place
    """The x, y and z of a traveler's feet there."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("dimension"),
            tuple(record.pop("at")),
        )


class Distribution(TypedDict):
    """The spread of one metric over many maps."""

    min: float
    p5: float
    """The 5th percentile."""
    median: float
    mean: float
    p95: float
    """The 95th percentile."""
    max: float


@dataclass(frozen=True)
class Entry(WithFields):
    """One line of a legend."""

    name: str
    """The id that the recipe gives the thing."""
    color: str | None = None
    """As `#rrggbb`."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("name"),
            record.pop("color", None),
            fields=record,
        )


ErrorKind: TypeAlias = Literal["input", "unkept", "output", "canceled", "internal"]
"""What sort of thing went wrong."""


class Location(NamedTuple):
    """A place in a file."""

    file: str
    """The file's path, or `--set`."""
    line: int
    """The line, from 1."""
    column: int
    """The column in characters, from 1."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("file"),
            record.pop("line"),
            record.pop("column"),
        )


@dataclass(frozen=True)
class ErrorInfo:
    """Why something could not be done."""

    kind: ErrorKind
    """What sort of thing went wrong."""
    text: str
    """All of it, as the command line shows it."""
    message: str
    """What is wrong, without the place or the advice."""
    help: str | None
    """What to do about it."""
    location: Location | None
    """Where the fault is written."""
    promise: str | None
    """The name of the promise that cannot be kept."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("kind"),
            record.pop("text"),
            record.pop("message"),
            record.pop("help"),
            Location._read(it) if (it := record.pop("location")) else None,
            record.pop("promise"),
        )


@dataclass(frozen=True)
class FailedChunk:
    """A chunk that a save could not give."""

    id: ChunkId
    """Which it is."""
    error: ErrorInfo
    """Why."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            ChunkId._read(record.pop("id")),
            ErrorInfo._read(record.pop("error")),
        )


class FailedSeed(TypedDict):
    """A seed that gave no map that keeps its promises."""

    seed: str
    """The seed."""
    reason: str
    """Why it failed."""


class KeptSetting(TypedDict):
    """A value of the save's that stands in place of the new recipe's."""

    key: str
    value: Any
    passed_over: Any
    """The new recipe's value."""


Kind: TypeAlias = Literal["cave", "dungeon", "hex", "route", "rules", "world"]
"""The name of a generator."""


@dataclass(frozen=True)
class LayerInfo(WithFields):
    """What is known of a layer, with other fields such as a rule map's `states`."""

    legend: tuple[Entry, ...]
    """What its numbers index; empty for a layer of plain numbers."""
    whole: bool
    """Whether all its numbers are whole."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            tuple(Entry._read(it) for it in record.pop("legend")),
            record.pop("whole"),
            fields=record,
        )


@dataclass(frozen=True)
class Link(WithFields):
    """Something that leads from one cell to another, or lies between them."""

    type: str
    """What it is, such as `river`."""
    from_cell: int
    """The first cell."""
    to_cell: int
    """The second cell."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("type"),
            record.pop("from"),
            record.pop("to"),
            fields=record,
        )


@dataclass(frozen=True)
class Located:
    """Something that was found in a world."""

    name: str
    """What it is."""
    at: Place
    """Its x, y and z."""
    distance: int
    """The blocks over the ground from where the search began."""
    to: Destination | None = None
    """The other end, if it is a gateway."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("name"),
            tuple(record.pop("at")),
            record.pop("distance"),
            Destination._read(it) if (it := record.pop("to", None)) else None,
        )


Shape: TypeAlias = Literal["square", "hex", "flat_hex", "graph"]
"""How a map's cells lie."""


@dataclass(frozen=True)
class VolumeInfo:
    """A box of a world's blocks."""

    origin: Place
    """The x, y and z of its lowest corner."""
    size: tuple[int, int, int]
    """Blocks along x, y and z."""
    legend: tuple[Entry, ...]
    """What its blocks index."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            tuple(record.pop("origin")),
            tuple(record.pop("size")),
            tuple(Entry._read(it) for it in record.pop("legend")),
        )


class MapInfo:
    """What is known of a map without reading its cells."""

    kind: Kind
    """The generator that made it."""
    seed: str
    """The seed that it was made from."""
    shape: Shape
    """How its cells lie."""
    cell_count: int
    """How many cells it has."""
    size: tuple[int, int] | None
    """A grid's width and height."""
    wrap: tuple[bool, bool]
    """Whether its east edge meets the west, and its south edge the north."""
    dimension: str | None
    """In a world, the name of its dimension."""
    origin: tuple[int, int] | None
    """In a world, the x and z of the first cell."""
    scale: int | None
    """In a world, the blocks along one side of a cell."""
    _layer_names: list[str]
    """The names of its layers."""
    formats: list[str]
    """The formats that it can be exported in."""
    warnings: list[str]
    """What its generator found odd about it, though no promise is broken."""
    _volume: VolumeInfo | None
    """Where a world's blocks lie, if they were asked for."""

    def _take(self, record: Record) -> None:
        self.kind = record.pop("kind")
        self.seed = record.pop("seed")
        self.shape = record.pop("shape")
        self.cell_count = record.pop("cells")
        self.size = tuple(it) if (it := record.pop("size")) else None
        self.wrap = tuple(record.pop("wrap"))
        self.dimension = record.pop("dimension")
        self.origin = tuple(it) if (it := record.pop("origin")) else None
        self.scale = record.pop("scale")
        self._layer_names = record.pop("layers")
        self.formats = record.pop("formats")
        self.warnings = record.pop("warnings")
        self._volume = VolumeInfo._read(it) if (it := record.pop("volume")) else None


@dataclass(frozen=True)
class Marker(WithFields):
    """Something that sits on a cell."""

    type: str
    """What it is, such as `start`."""
    cell: int
    """Where it is."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("type"),
            record.pop("cell"),
            fields=record,
        )


@dataclass(frozen=True)
class Match:
    """A seed that was found."""

    seed: str
    """The seed."""
    metrics: dict[str, float] = field(repr=False)
    """Its map's figures."""
    score: float | None = None
    """The value that it was ranked by."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("seed"),
            record.pop("metrics"),
            record.pop("score", None),
        )


class OptionChoice(TypedDict):
    """One entry of a choice."""

    id: str
    """The option's value when it is chosen."""
    label: str
    """Its name for players."""


class Outline(TypedDict):
    """One closed border of one owner, who lies on its right as the map is drawn."""

    owner: int
    """The number that the cells inside have."""
    points: list[list[float]]
    """The x and y of each corner, in the units of the cells' positions."""


class PlayerOption(TypedDict):
    """Something that a recipe lets a player choose: one row of a form."""

    id: str
    """Its name in recipes."""
    key: str
    """The key that sets it, in a recipe and in an override."""
    label: str
    """Its name for players."""
    description: str
    """What it does. This may be empty."""
    required: bool
    """Whether it must be set. Its default is then only what a form shows first."""
    type: str
    default: Any
    value: Any
    min: NotRequired[float]
    max: NotRequired[float]
    choices: NotRequired[list[OptionChoice]]


@dataclass(frozen=True)
class Preset:
    """A built-in recipe."""

    name: str
    """The name that loads it."""
    kind: Kind
    """The generator that it is for."""
    description: str
    """What it makes, in one line."""
    text: str = field(repr=False)
    """The recipe as TOML, with its comments."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("name"),
            record.pop("kind"),
            record.pop("description"),
            record.pop("text"),
        )


@dataclass(frozen=True)
class Promise:
    """One thing that must be true of a map."""

    name: str
    """Its name, such as `fair_starts`."""
    held: bool
    """Whether it is true of this map."""
    detail: str = ""
    """What was measured, or what is wrong and where."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("name"),
            record.pop("held"),
            record.pop("detail", ""),
        )


class RecipeInfo:
    """What is known of a recipe."""

    kind: Kind
    """The generator that it is for."""
    seed: str | None
    """The seed that it states, if any."""
    stages: list[str]
    """The stages that its `[seeds]` may name."""
    views: list[str]
    """The views in which its maps can be drawn, the usual one first."""
    warnings: list[str]
    """What the user should know, though it stops nothing."""
    dimensions: list[str]
    """The names of a world's dimensions, the main one first."""
    player_options: list[PlayerOption]
    """What it lets a player choose, as the rows of a form."""

    def _take(self, record: Record) -> None:
        self.kind = record.pop("kind")
        self.seed = record.pop("seed")
        self.stages = record.pop("stages")
        self.views = record.pop("views")
        self.warnings = record.pop("warnings")
        self.dimensions = record.pop("dimensions")
        self.player_options = record.pop("player_options")


@dataclass(frozen=True)
class RepairedChunk:
    """A damaged chunk that was made again."""

    dimension: str
    chunk: tuple[int, int]
    """Its x and z, in chunks."""
    edited: bool | None
    """Whether it had edits, which are lost; unless the damage hides that."""
    blocks: int
    """How many changes of blocks are recorded among those."""
    others: int
    """The same for biomes, markers and data."""
    low: Place | None
    """The least x, y and z of the recorded ones."""
    high: Place | None
    """The greatest."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("dimension"),
            tuple(record.pop("chunk")),
            record.pop("edited"),
            record.pop("blocks"),
            record.pop("others"),
            tuple(it) if (it := record.pop("low")) else None,
            tuple(it) if (it := record.pop("high")) else None,
        )


@dataclass(frozen=True)
class Repair:
    """What a repair did."""

    kept: str | None
    """The file in which the damaged save is kept. A sound save has none."""
    chunks: tuple[RepairedChunk, ...]
    """The chunks that were made again."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("kept"),
            tuple(RepairedChunk._read(it) for it in record.pop("chunks")),
        )


@dataclass(frozen=True)
class ReportTable:
    """Rows of figures."""

    name: str
    """Its name, such as `players`."""
    columns: list[str]
    """The name of each column."""
    rows: list[list[Any]]
    """Numbers or texts, one for each column."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("name"),
            record.pop("columns"),
            record.pop("rows"),
        )


@dataclass(frozen=True)
class Report:
    """A map's metrics, and whether it keeps each promise."""

    passed: bool
    """Whether every promise holds."""
    promises: tuple[Promise, ...]
    """In the order in which they were checked."""
    metrics: dict[str, float]
    """Figures by name."""
    tables: tuple[ReportTable, ...] = ()
    """Figures that come in rows, such as one for each player."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("passed"),
            tuple(Promise._read(it) for it in record.pop("promises")),
            record.pop("metrics"),
            tuple(ReportTable._read(it) for it in record.pop("tables", ())),
        )


@dataclass(frozen=True)
class RouteNode:
    """One node of a route map."""

    id: int
    """Its cell in the map."""
    row: int
    """Its row; the start lies in row 0."""
    column: int
    """Its column, from 0."""
    position: tuple[float, float]
    """Where to draw it, in columns and rows from the top left."""
    type: Entry
    """What it is, such as a shop."""
    encounter: Entry | None
    """Its encounter, if its type has a table."""
    act: Entry | None
    """Its act, if the recipe has acts."""
    seed: int
    """A seed that no other node of the map has, for whatever the game rolls there."""
    next: tuple[int, ...]
    """The ids of the nodes that it leads to, from the left."""
    routes: int | None
    """How many routes lead from it to the final node, unless they are 2^128 or more."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("id"),
            record.pop("row"),
            record.pop("column"),
            tuple(record.pop("position")),
            Entry._read(record.pop("type")),
            Entry._read(it) if (it := record.pop("encounter")) else None,
            Entry._read(it) if (it := record.pop("act")) else None,
            record.pop("seed"),
            tuple(record.pop("next")),
            int(it) if (it := record.pop("routes")) else None,
        )


@dataclass(frozen=True)
class RoutesInfo:
    """A route map's nodes and the ways between them."""

    start: int
    """The id of the node where every route begins."""
    final: int
    """The id of the node where every route ends."""
    nodes: tuple[RouteNode, ...]
    """Every node, by its id."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("start"),
            record.pop("final"),
            tuple(RouteNode._read(it) for it in record.pop("nodes")),
        )


class SettingChange(TypedDict):
    """A key whose value changes. Null stands for a key that is absent."""

    key: str
    old: Any
    new: Any


class StoredChunks(TypedDict):
    """The chunks that one recipe made in one dimension."""

    dimension: str
    recipe_version: int
    chunks: int
    edited: int


@dataclass(frozen=True)
class Summary:
    """What a save holds."""

    seed: str
    """Its world's seed."""
    recipe_version: int
    """1 until the first upgrade."""
    dimensions: list[str]
    """The names of its dimensions, the main one first."""
    chunks: int
    """The stored chunks of all dimensions."""
    edited: int
    """How many of them a game has changed."""
    stored: list[StoredChunks]
    """The same counts, by dimension and recipe version."""
    warnings: list[str]
    """What opening it brought to light, such as a side file of another save."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("seed"),
            record.pop("recipe_version"),
            record.pop("dimensions"),
            record.pop("chunks"),
            record.pop("edited"),
            record.pop("stored"),
            record.pop("warnings"),
        )


@dataclass(frozen=True)
class Survey:
    """How a recipe fared on many seeds."""

    passed: bool
    """Whether every seed's map keeps every promise."""
    tried: int
    """How many seeds were tried."""
    failures: list[FailedSeed]
    """The seeds that failed."""
    metrics: dict[str, Distribution]
    """Each metric's spread, by name."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("passed"),
            record.pop("tried"),
            record.pop("failures"),
            record.pop("metrics"),
        )


@dataclass(frozen=True)
class UpdateInfo:
    """What an update of a stream holds beside its views."""

    hide: tuple[ChunkId, ...]
    """The chunks to take away."""
    views: int
    """How many views it has."""
    failed: tuple[FailedChunk, ...]
    """The chunks that are left out."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            tuple(ChunkId._read(it) for it in record.pop("hide")),
            record.pop("views"),
            tuple(FailedChunk._read(it) for it in record.pop("failed")),
        )


class Upgrade(TypedDict):
    """What another recipe changes in a save."""

    settings: list[str]
    """The keys whose values change."""
    changes: list[SettingChange]
    """The same, with their values."""
    kept: list[KeptSetting]
    """The player's choices that stand in place of the new recipe's."""
    added: list[str]
    """The names that the new recipe brings."""
    dropped: list[str]
    """The names that it lacks."""
    renamed: list[list[str]]
    """Each renamed block's old and new name."""
    chunks_kept: int
    """The stored chunks, which stay."""
    chunks_edited: int
    """How many of them a game has changed."""
    chunks_to_finish: int
    """The chunks that the old recipe must still make, for structures and gateways that are begun."""
    blend: int
    """The most blocks over which new land blends into stored land."""


@dataclass(frozen=True)
class Verification:
    """What reading a whole save found."""

    passed: bool
    """Whether nothing is wrong."""
    chunks: int
    """How many chunks were read."""
    compared: int
    """How many of them were generated again."""
    digest: str
    """It is equal for equal saves."""
    faults: list[ChunkFault]
    """What is wrong."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            record.pop("passed"),
            record.pop("chunks"),
            record.pop("compared"),
            record.pop("digest"),
            record.pop("faults"),
        )


@dataclass(frozen=True)
class ViewInfo:
    """What is known of the view of a chunk."""

    id: ChunkId
    """Which chunk it shows."""
    surfaces: list[str]
    """The surfaces of its mesh that have triangles."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(
            ChunkId._read(record.pop("id")),
            record.pop("surfaces"),
        )


class WorldInfo:
    """What is known of one dimension of a world."""

    seed: str
    """The seed that it is made from."""
    dimension: str
    """The dimension's name."""
    weather: list[str]
    """The tags that tell a game what weather the dimension has."""
    bottom: int
    """The lowest y."""
    top: int
    """The highest y."""
    wrap: tuple[int, int]
    """The blocks along x and along z after which it repeats, or 0 where it does not."""
    blocks: tuple[Entry, ...]
    """What a chunk's blocks index. The order changes with the recipe, so store a block's name."""
    biomes: tuple[Entry, ...]
    """What a chunk's biomes index."""
    terrains: tuple[Entry, ...]
    """What a chunk's terrains index."""

    def _take(self, record: Record) -> None:
        self.seed = record.pop("seed")
        self.dimension = record.pop("dimension")
        self.weather = record.pop("weather")
        self.bottom = record.pop("bottom")
        self.top = record.pop("top")
        self.wrap = tuple(record.pop("wrap"))
        self.blocks = tuple(Entry._read(it) for it in record.pop("blocks"))
        self.biomes = tuple(Entry._read(it) for it in record.pop("biomes"))
        self.terrains = tuple(Entry._read(it) for it in record.pop("terrains"))
