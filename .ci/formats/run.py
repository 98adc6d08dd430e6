"""Runs the named checks, or all, each in an empty folder."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir

import dungeons
import editors
import freeciv
import luanti
import minecraft
import models
import own_tiles
import tiled_objects

CHECKS: dict[str, Callable[[], str]] = {
    "tiled": editors.check_tiled,
    "ldtk": editors.check_ldtk,
    "godot": editors.check_godot,
    "tiled-objects": tiled_objects.check,
    "own-tiles": own_tiles.check,
    "terrains": dungeons.check_terrains,
    "dungeon-objects": dungeons.check_objects,
    "gltf": models.check_gltf,
    "schem": models.check_schem,
    "anvil": minecraft.check,
    "luanti": luanti.check,
    "luanti-world": luanti.check_whole_world,
    "freeciv": freeciv.check_game,
    "scenarios": freeciv.check_scenarios,
}

# These need a file that no package holds, and run only when they are named.
OUTSIDE: dict[str, Callable[[], str]] = {"ldtk-schema": editors.check_ldtk_schema}

for name in sys.argv[1:] or CHECKS:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        print(f"{name}: {(CHECKS | OUTSIDE)[name]()}", flush=True)
