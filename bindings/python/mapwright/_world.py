"""Endless worlds."""

from __future__ import annotations

import json
from typing import Unpack

from . import _native
from ._chunk import Chunk
from ._map import Map
from ._recipe import AnyRecipe, native_recipe
from ._records import Description, Located, WorldInfo
from ._settings import Options, Seed, optional_seed, to_json
from ._view import ChunkView, Stream, Streaming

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

    def view(self, x: int, z: int, scale: int = 1) -> ChunkView:
        """That chunk with its light and its mesh; or at a scale of 2 to 64, a coarse chunk."""
        return ChunkView(self._native.view(x, z, scale), self)

    def stream(self, **settings: Unpack[Streaming]) -> Stream:
        """A stream of its chunks. It makes none until it has viewers."""
        return Stream(self._native.stream(to_json(settings)), self)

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
