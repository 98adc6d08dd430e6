"""The blocks of one chunk."""

from __future__ import annotations

import json
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._records import ChunkMarker, Entry, WorldInfo

SIDE = 16


class Chunk:
    """16 x 16 columns of a world, from its bottom to its top. The arrays are read-only."""

    position: tuple[int, int]

    def __init__(self, native: _native.Chunk, world: WorldInfo, position: tuple[int, int]) -> None:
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
