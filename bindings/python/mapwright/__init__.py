"""Mapwright turns a recipe and a seed into a game map that keeps its promises.

>>> import mapwright
>>> map = mapwright.generate("continents", 7)
>>> map.layers["terrain"].values.shape
(52, 80)

A signal handler that raises, as Ctrl-C's does, stops a long call on the main thread with its
exception. Recipes, maps and errors can be pickled.
"""

from . import _native
from ._chunk import Chunk
from ._errors import Error, InputError, OutputError, UnkeptError
from ._map import Layer, Map, Outline, Picture, Volume, check_file, generate
from ._play import Fog, Progress, Routes
from ._recipe import Recipe, presets
from ._records import (
    ChunkId,
    ChunkMarker,
    CoarseCell,
    Description,
    Destination,
    Entry,
    FailedChunk,
    Link,
    Located,
    Location,
    Marker,
    Match,
    PlayerOption,
    Preset,
    Promise,
    Repair,
    RouteNode,
    Summary,
    Upgrade,
    Verification,
)
from ._report import Report
from ._save import Save, SavedWorld
from ._search import Found, Survey, check_seeds, search, sheet
from ._settings import Drawing, Options, Seed
from ._view import ChunkView, Collision, MeshPart, Stream, Streaming, StreamUpdate
from ._world import World

__version__ = _native.VERSION

__all__ = [
    "Chunk",
    "ChunkId",
    "ChunkMarker",
    "ChunkView",
    "CoarseCell",
    "Collision",
    "Description",
    "Destination",
    "Drawing",
    "Entry",
    "Error",
    "FailedChunk",
    "Fog",
    "Found",
    "InputError",
    "Layer",
    "Link",
    "Located",
    "Location",
    "Map",
    "Marker",
    "Match",
    "MeshPart",
    "Options",
    "Outline",
    "OutputError",
    "Picture",
    "PlayerOption",
    "Preset",
    "Progress",
    "Promise",
    "Recipe",
    "Repair",
    "Report",
    "RouteNode",
    "Routes",
    "Save",
    "SavedWorld",
    "Seed",
    "Stream",
    "StreamUpdate",
    "Streaming",
    "Summary",
    "Survey",
    "UnkeptError",
    "Upgrade",
    "Verification",
    "Volume",
    "World",
    "check_file",
    "check_seeds",
    "generate",
    "presets",
    "search",
    "sheet",
]
