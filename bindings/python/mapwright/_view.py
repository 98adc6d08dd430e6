"""Chunks with their light and their meshes, and streams of them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple, TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._chunk import SIDE, Chunk
from ._records import ChunkId, CoarseCell, FailedChunk, UpdateInfo, ViewInfo, WorldInfo

Number = TypeVar("Number", bound=np.generic)


class Streaming(TypedDict, total=False):
    """The settings of a stream."""

    radius: int
    """Chunks are whole within this many chunks of a viewer: 8."""
    distance: int
    """Coarse chunks reach this many blocks from a viewer: 4,096."""
    megabytes: int
    """The most memory for all that is shown: 1,024."""
    threads: int
    """0, the default, stands for all cores but one."""
    meshes: bool
    collisions: bool


class MeshPart(NamedTuple):
    """The triangles of one surface. Each array has a row for each corner, but for the indices."""

    positions: NDArray[np.float32]
    """The x and z from the chunk's first column, and the world's y."""
    normals: NDArray[np.float32]
    uvs: NDArray[np.float32]
    colors: NDArray[np.uint8]
    shades: NDArray[np.uint8]
    """Sky light, block light, how open the corner lies, and 255."""
    blocks: NDArray[np.uint16]
    flows: NDArray[np.float32]
    """East and south. Only a fluid has any."""
    indices: NDArray[np.uint32]
    """A row for each triangle, counterclockwise as seen from the front."""


class Collision(NamedTuple):
    """The outside of a chunk's solid blocks."""

    positions: NDArray[np.float32]
    indices: NDArray[np.uint32]


class ChunkView:
    """One chunk, whole or coarse, as an engine shows it. The arrays are read-only."""

    def __init__(self, native: _native.ChunkView, world: WorldInfo) -> None:
        self._native, self._world = native, world
        info = ViewInfo._read(json.loads(native.info()))
        self.id: ChunkId = info.id
        self._surfaces = info.surfaces

    def _rows(self, surface: str, name: str, kind: type[Number], width: int) -> NDArray[Number]:
        return np.frombuffer(self._native.buffer(surface, name), kind).reshape(-1, width)

    @cached_property
    def parts(self) -> dict[str, MeshPart]:
        """The mesh, by surface."""
        return {
            surface: MeshPart(
                self._rows(surface, "positions", np.float32, 3),
                self._rows(surface, "normals", np.float32, 3),
                self._rows(surface, "uvs", np.float32, 2),
                self._rows(surface, "colors", np.uint8, 4),
                self._rows(surface, "shades", np.uint8, 4),
                self._rows(surface, "blocks", np.uint16, 1).ravel(),
                self._rows(surface, "flows", np.float32, 2),
                self._rows(surface, "indices", np.uint32, 3),
            )
            for surface in self._surfaces
        }

    @cached_property
    def collision(self) -> Collision:
        positions = self._rows("collision", "positions", np.float32, 3)
        return Collision(positions, self._rows("collision", "indices", np.uint32, 3))

    @cached_property
    def light(self) -> NDArray[np.uint8] | None:
        """Of a whole chunk: 16 times the sky light plus the block light, indexed as its blocks."""
        levels = self._native.light()
        return None if levels is None else np.frombuffer(levels, np.uint8).reshape(-1, SIDE, SIDE)

    @cached_property
    def chunk(self) -> Chunk | None:
        """The blocks and markers of a whole chunk."""
        native = self._native.chunk()
        return None if native is None else Chunk(native, self._world, (self.id.x, self.id.z))

    @cached_property
    def cells(self) -> tuple[CoarseCell, ...]:
        """The 16 x 16 cells of a coarse chunk, with x running fastest."""
        return tuple(map(CoarseCell._read, json.loads(self._native.cells())))


class StreamUpdate(NamedTuple):
    """A change to what is shown. Made at once, it leaves no hole and no overlap."""

    hide: tuple[ChunkId, ...]
    show: tuple[ChunkView, ...]
    """Each takes the place of any with its id."""
    failed: tuple[FailedChunk, ...]


class Stream:
    """Makes the chunks that some viewers need, nearest first, on threads of its own.

    A loop over it waits for each update, and ends once all is shown.
    """

    def __init__(self, native: _native.Stream, world: WorldInfo) -> None:
        """These come from `World.stream`."""
        self._native, self._world = native, world

    def set_viewers(self, viewers: Iterable[tuple[int, int]]) -> None:
        """Says where the viewers are, each as an x and a z in blocks."""
        self._native.set_viewers(list(viewers))

    def poll(self) -> StreamUpdate | None:
        """The next update, if one is ready. It does not wait."""
        return self._next(waits=False)

    def __iter__(self) -> Iterator[StreamUpdate]:
        return iter(lambda: self._next(waits=True), None)

    @property
    def is_settled(self) -> bool:
        """Whether all that the viewers need has been handed over."""
        return self._native.is_settled()

    def refresh(self, x: int, z: int) -> None:
        """Reads a column again that another program has changed."""
        self._native.refresh(x, z)

    def _next(self, *, waits: bool) -> StreamUpdate | None:
        if (found := self._native.poll(waits)) is None:
            return None
        info = UpdateInfo._read(json.loads(found[0]))
        views = tuple(ChunkView(view, self._world) for view in found[1])
        return StreamUpdate(info.hide, views, info.failed)
