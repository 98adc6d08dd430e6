"""Endless worlds and their chunks."""

from __future__ import annotations

import json
from functools import cached_property
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._map import Map
from ._recipe import AnyRecipe, native_recipe
from ._records import ChunkMarker, Description, Entry, Located, WorldInfo
from ._settings import Options, Seed, optional_seed, to_json

SIDE = 16
USUAL_RADIUS = 16_384


def _perhaps_located(document: str) -> Located | None:
    return Located._read(found) if (found := json.loads(document)) else None


class World(WorldInfo):
    """One dimension of an endless world. Any number of threads may ask it for chunks."""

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
        self._native = native
        self._take(json.loads(native.info()))

    def chunk(self, x: int, z: int) -> Chunk:
        """The chunk whose first column is at `x * 16`, `z * 16`."""
        return Chunk(self._native.chunk(x, z), self, (x, z))

    def map(self, **options: Unpack[Options]) -> Map:
        """The map of an area."""
        return Map(self._native.map(to_json(options)))

    def spawn(self) -> Located:
        """A safe place for a player's feet."""
        return Located._read(json.loads(self._native.spawn()))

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

    def describe(self, x: int, y: int, z: int) -> Description:
        """What is generated at a place, and the rules that chose it. It knows of no edit."""
        description: Description = json.loads(self._native.describe(x, y, z))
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
        return tuple(map(ChunkMarker._read, json.loads(self._native.markers())))

    def block(self, x: int, y: int, z: int) -> Entry:
        """The block at an x and a z from 0 to 15, and the world's y."""
        world = self._world
        if not (0 <= x < SIDE and 0 <= z < SIDE and world.bottom <= y <= world.top):
            limits = f"x and z run from 0 to 15, and y from {world.bottom} to {world.top}"
            raise IndexError(f"{x}, {y}, {z} lies outside the chunk: {limits}")
        return world.blocks[int(self.blocks[y - world.bottom, z, x])]

    def __repr__(self) -> str:
        return f"<Chunk {self.position}>"
