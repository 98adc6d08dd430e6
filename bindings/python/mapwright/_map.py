"""Generating, reading and exporting maps."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native, _records
from ._fields import Record
from ._recipe import AnyRecipe, Recipe, native_recipe
from ._records import Entry, LayerInfo, Link, MapInfo, Marker
from ._report import Report
from ._settings import Drawing, FilePath, Options, Place, Seed, optional_seed, to_json

if TYPE_CHECKING:
    from ._play import Fog


def generate(recipe: AnyRecipe, seed: Seed | None = None, **options: Unpack[Options]) -> Map:
    """Makes a map that keeps the recipe's promises, or raises `UnkeptError`.

    Without a seed it takes the recipe's, or else draws one.
    """
    return Map(_native.generate(native_recipe(recipe), optional_seed(seed), to_json(options)))


def check_file(path: FilePath) -> Report:
    """Checks a map document, or measures a Freeciv scenario or a Tiled map."""
    return Report._read(*_native.check_file(path))


@dataclass(frozen=True)
class Picture:
    """A PNG file, which a notebook shows."""

    png: bytes = field(repr=False)

    def _repr_png_(self) -> bytes:
        return self.png


@dataclass(frozen=True, eq=False)
class Outline:
    """One closed border of one owner, who lies on its right as the map is drawn."""

    owner: int
    points: NDArray[np.float64]
    """The x and y of each corner, in the units of `Map.positions`."""


@dataclass(frozen=True, eq=False)
class Volume:
    """A box of a world's blocks."""

    origin: Place
    """The x, y and z of its lowest corner."""
    blocks: NDArray[np.uint16]
    """Indices of the legend, as `blocks[y, z, x]`."""
    legend: tuple[Entry, ...]


class Layer:
    """One number a cell. NumPy takes a layer as its `values`, and a notebook draws it."""

    name: str
    values: NDArray[Any]
    """Read-only, by row and column on a grid: `int32` if all are whole, or else `float64`."""
    legend: tuple[Entry, ...]
    """What the numbers stand for; empty for a layer of plain numbers."""
    fields: Record
    """All else that is known of it, such as a rule map's `states`."""

    def __init__(self, native: _native.Map, name: str, shape: tuple[int, ...]) -> None:
        document, numbers = native.layer(name)
        info = LayerInfo._read(json.loads(document))
        self._native, self.name, self.legend, self.fields = native, name, info.legend, info.fields
        self.values = np.frombuffer(numbers, np.int32 if info.whole else np.float64).reshape(shape)

    def entry(self, cell: int) -> Entry:
        """The legend's entry for a cell."""
        if not self.legend:
            raise ValueError(f"the layer `{self.name}` holds plain numbers, and has no legend")
        return self.legend[int(self.values.flat[cell])]

    def mask(self, *names: str) -> NDArray[np.bool_]:
        """Where the layer has any of these entries."""
        known = [entry.name for entry in self.legend]
        for name in names:
            if name not in known:
                raise ValueError(f"the layer `{self.name}` has no `{name}`: its legend is {known}")
        return np.isin(self.values, [known.index(name) for name in names])

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.values, dtype) if copy else np.asarray(self.values, dtype)

    def __repr__(self) -> str:
        return f"<Layer {self.name}, of the shape {self.values.shape}>"

    def _repr_png_(self) -> bytes:
        return Map(self._native).picture(layer=self.name).png


class Map(MapInfo):
    """A generated or loaded map. It can be pickled, and a notebook draws it.

    Cells are numbered from 0, on a grid row by row from the top left.
    """

    def __init__(self, native: _native.Map) -> None:
        """Maps come from `generate`, `Map.open`, `Map.from_json` and `World.map`."""
        self._native = native
        self._take(json.loads(native.info()))
        self._array_shape: tuple[int, ...] = self.size[::-1] if self.size else (self.cell_count,)

    @classmethod
    def open(cls, path: FilePath) -> Self:
        """Reads a map document from a file."""
        return cls(_native.Map.open(path))

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(_native.Map.from_json(text))

    def to_json(self) -> str:
        """The map document."""
        return self._native.to_json()

    @cached_property
    def digest(self) -> str:
        """The fingerprint of its content. Two machines that agree on it have the same map."""
        return self._native.digest()

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe._wrap(self._native.recipe())

    @cached_property
    def layers(self) -> Mapping[str, Layer]:
        return {name: Layer(self._native, name, self._array_shape) for name in self._layer_names}

    @cached_property
    def markers(self) -> tuple[Marker, ...]:
        return tuple(map(Marker._read, json.loads(self._native.markers())))

    @cached_property
    def links(self) -> tuple[Link, ...]:
        return tuple(map(Link._read, json.loads(self._native.links())))

    @cached_property
    def positions(self) -> NDArray[np.float64]:
        """The x, y and z of each cell's middle. On a grid, neighbors are 1 apart."""
        return np.frombuffer(self._native.positions(), np.float64).reshape(-1, 3)

    @cached_property
    def volume(self) -> Volume | None:
        """A world's blocks, if the option `blocks` asked for them."""
        if not (volume := self._volume):
            return None
        x, y, z = volume.size
        blocks = np.frombuffer(self._native.blocks(), np.uint16).reshape(y, z, x)
        return Volume(volume.origin, blocks, volume.legend)

    @cached_property
    def report(self) -> Report:
        """The report that came with it."""
        return Report._read(*self._native.report())

    def check(self) -> Report:
        """Measures it afresh against the recipe that it carries."""
        return Report._read(*self._native.check())

    def cell(self, column: int, row: int) -> int | None:
        """A grid's cell, continued across a wrap, or `None` outside the map."""
        return self._native.cell(column, row)

    def neighbours(self, cell: int) -> list[int]:
        return self._native.neighbours(cell)

    def outlines(self, owners: ArrayLike) -> list[Outline]:
        """The borders on a hex map, given each cell's owner, or a negative number for nobody."""
        found: list[_records.Outline] = json.loads(self._native.outlines(np.ravel(owners).tolist()))
        return [Outline(outline["owner"], np.array(outline["points"])) for outline in found]

    def export(
        self,
        path: FilePath,
        format: str | None = None,
        *,
        fog: Fog | None = None,
        **drawing: Unpack[Drawing],
    ) -> dict[Path, bytes]:
        """The file for `path` and any that its format needs beside it. Nothing is written.

        The extension picks the format, unless `format` does. With a fog, a picture shows only what
        was explored.
        """
        options = to_json({"format": format, **drawing})
        return dict(self._native.export(path, options, fog._native if fog else None))

    def save(
        self,
        path: FilePath,
        format: str | None = None,
        *,
        fog: Fog | None = None,
        **drawing: Unpack[Drawing],
    ) -> None:
        """Writes the files of `export`, all of them or none."""
        options = to_json({"format": format, **drawing})
        self._native.save(path, options, fog._native if fog else None)

    def picture(self, *, fog: Fog | None = None, **drawing: Unpack[Drawing]) -> Picture:
        return Picture(*self.export("map.png", fog=fog, **drawing).values())

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Map of the kind {self.kind}, seed {self.seed}, digest {self.digest}>"

    def _repr_png_(self) -> bytes:
        return self.picture().png
