"""Endless worlds and their chunks."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._map import Map
from ._recipe import AnyRecipe, native_recipe
from ._records import ChunkMarker, Entry, Record, read_legend
from ._settings import Options, Place, Seed, optional_seed, to_json

SIDE = 16
USUAL_RADIUS = 16_384


@dataclass(frozen=True)
class Destination:
    """Where a gateway leads."""

    dimension: str
    at: Place


@dataclass(frozen=True)
class Located:
    """Something that was found in a world."""

    name: str
    at: Place
    distance: int
    """The blocks over the ground from where the search began."""
    to: Destination | None = None
    """Only a gateway has one."""


def _located(found: Record) -> Located:
    to = found.get("to")
    leads = to and Destination(to["dimension"], tuple(to["at"]))
    return Located(found["name"], tuple(found["at"]), found["distance"], leads)


def _perhaps_located(document: str) -> Located | None:
    return _located(found) if (found := json.loads(document)) else None


class World:
    """One dimension of an endless world. Any number of threads may ask it for chunks."""

    seed: str
    dimension: str
    weather: list[str]
    """The tags that tell a game what weather the dimension has."""
    bottom: int
    """The lowest y."""
    top: int
    """The highest y."""
    blocks: tuple[Entry, ...]
    """What a chunk's `blocks` index. The order changes with the recipe."""
    biomes: tuple[Entry, ...]
    terrains: tuple[Entry, ...]

    def __init__(
        self,
        recipe: AnyRecipe,
        seed: Seed | None = None,
        *,
        dimension: str | None = None,
        cache: int | None = None,
    ) -> None:
        """`cache` is of about how many chunks half-made work is kept. It never changes a block."""
        options = to_json({"dimension": dimension, "cache": cache})
        self._adopt(_native.World(native_recipe(recipe), optional_seed(seed), options))

    def _adopt(self, native: _native.World) -> None:
        self._native, info = native, json.loads(native.info())
        legends = {key: read_legend(info[key]) for key in ("blocks", "biomes", "terrains")}
        vars(self).update(info | legends)

    def chunk(self, x: int, z: int) -> Chunk:
        """The chunk whose first column is at `x * 16`, `z * 16`."""
        return Chunk(self._native.chunk(x, z), self, (x, z))

    def map(self, **options: Unpack[Options]) -> Map:
        """The map of an area."""
        return Map(self._native.map(to_json(options)))

    def spawn(self) -> Located:
        """A safe place for a player's feet."""
        return _located(json.loads(self._native.spawn()))

    def locate_biome(
        self, name: str, near: tuple[int, int] = (0, 0), radius: int = USUAL_RADIUS
    ) -> Located | None:
        """The nearest block of a biome within `radius` blocks of an x and a z."""
        return _perhaps_located(self._native.locate_biome(name, near, radius))

    def locate_structure(
        self, name: str, near: tuple[int, int] = (0, 0), radius: int = USUAL_RADIUS
    ) -> Located | None:
        """The nearest structure of one kind."""
        return _perhaps_located(self._native.locate_structure(name, near, radius))

    def locate_gateway(
        self, name: str, near: tuple[int, int] = (0, 0), radius: int = USUAL_RADIUS
    ) -> Located | None:
        """This dimension's nearest end of a gateway."""
        return _perhaps_located(self._native.locate_gateway(name, near, radius))

    def describe(self, x: int, y: int, z: int) -> Record:
        """What is generated at a place, and the rules that chose it. It knows of no edit."""
        description: Record = json.loads(self._native.describe(x, y, z))
        return description

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.dimension}, seed {self.seed}>"


class Chunk:
    """16 x 16 columns of a world, from its bottom to its top. The arrays are read-only."""

    position: tuple[int, int]

    def __init__(self, native: _native.Chunk, world: World, position: tuple[int, int]) -> None:
        self._native, self._world, self.position = native, world, position

    @cached_property
    def blocks(self) -> NDArray[np.uint16]:
        """Indices of the world's `blocks`, as `blocks[y - world.bottom, z, x]`."""
        return np.frombuffer(self._native.blocks(), np.uint16).reshape(-1, SIDE, SIDE)

    @cached_property
    def biomes(self) -> NDArray[np.uint16]:
        """Indices of the world's `biomes`, in the same order."""
        return np.frombuffer(self._native.biomes(), np.uint16).reshape(-1, SIDE, SIDE)

    @cached_property
    def terrains(self) -> NDArray[np.uint16]:
        """Indices of the world's `terrains`, as `terrains[z, x]`."""
        return np.frombuffer(self._native.terrains(), np.uint16).reshape(SIDE, SIDE)

    @cached_property
    def ground(self) -> NDArray[np.int32]:
        """The y of each column's top terrain block, as `ground[z, x]`."""
        return np.frombuffer(self._native.ground(), np.int32).reshape(SIDE, SIDE)

    @cached_property
    def water(self) -> NDArray[np.int32]:
        """The y of the top water block above that, or the ground's where it is dry."""
        return np.frombuffer(self._native.water(), np.int32).reshape(SIDE, SIDE)

    @cached_property
    def markers(self) -> tuple[ChunkMarker, ...]:
        records = json.loads(self._native.markers())
        return tuple(ChunkMarker(r.pop("type"), tuple(r.pop("at")), fields=r) for r in records)

    def block(self, x: int, y: int, z: int) -> Entry:
        """The block at an x and a z from 0 to 15, and the world's y."""
        world = self._world
        if not (0 <= x < SIDE and 0 <= z < SIDE and world.bottom <= y <= world.top):
            limits = f"x and z run from 0 to 15, and y from {world.bottom} to {world.top}"
            raise IndexError(f"{x}, {y}, {z} lies outside the chunk: {limits}")
        return world.blocks[int(self.blocks[y - world.bottom, z, x])]

    def __repr__(self) -> str:
        return f"<Chunk {self.position}>"
