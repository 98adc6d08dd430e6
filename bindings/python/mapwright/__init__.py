"""Mapwright turns a recipe and a seed into a game map that keeps its promises.

>>> import mapwright
>>> map = mapwright.generate("continents", 7)
>>> map.layers["terrain"].values.shape
(52, 80)
"""

from . import _native
from ._errors import Error, InputError, Location, OutputError, UnkeptError
from ._map import Layer, Map, Outline, Picture, Volume, check_file, generate
from ._play import Fog, Progress, RouteNode, Routes
from ._recipe import Preset, Recipe, presets
from ._records import ChunkMarker, Entry, Link, Marker, Promise, Report
from ._save import Save, SavedWorld, Summary, Verification
from ._search import Found, Match, Survey, check_seeds, search, sheet
from ._settings import Drawing, Options, Seed
from ._world import Chunk, Destination, Located, World

__version__ = _native.VERSION

__all__ = [
    "Chunk",
    "ChunkMarker",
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
