"""Mapwright turns a recipe and a seed into a game map that keeps its promises.

>>> import mapwright
>>> map = mapwright.generate("continents", 7)
>>> map.layers["terrain"].values.shape
(52, 80)
"""

from . import _native
from ._errors import Error, InputError, OutputError, UnkeptError
from ._map import Layer, Map, Outline, Picture, Volume, check_file, generate
from ._play import Fog, Progress, Routes
from ._recipe import Recipe, presets
from ._records import (
    ChunkMarker,
    Description,
    Destination,
    Entry,
    Link,
    Located,
    Location,
    Marker,
    Match,
    PlayerOption,
    Preset,
    Promise,
    RouteNode,
    Summary,
    Upgrade,
    Verification,
)
from ._report import Report
from ._save import Save, SavedWorld
from ._search import Found, Survey, check_seeds, search, sheet
from ._settings import Drawing, Options, Seed
from ._world import Chunk, World

__version__ = _native.VERSION

__all__ = [
    "Chunk",
    "ChunkMarker",
    "Description",
    "Destination",
    "Drawing",
    "Entry",
    "Error",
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
    "Options",
    "Outline",
    "OutputError",
    "Picture",
    "PlayerOption",
    "Preset",
    "Progress",
    "Promise",
    "Recipe",
    "Report",
    "RouteNode",
    "Routes",
    "Save",
    "SavedWorld",
    "Seed",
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
