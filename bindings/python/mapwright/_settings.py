"""Arguments, and how they are written for the native module."""

import json
import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict

import numpy as np

Seed: TypeAlias = str | SupportsIndex
"""Any text. A whole number stands for itself, so `7` and `"7"` are one seed."""

FilePath: TypeAlias = str | os.PathLike[str]
Area: TypeAlias = tuple[int, int, int, int]
Place: TypeAlias = tuple[int, int, int]


class Options(TypedDict, total=False):
    """How to generate, and which part of a world."""

    threads: int
    """0, the default, stands for all cores. It never changes a map."""
    dimension: str
    area: Area
    """The x and z of the north-west corner, the width and the depth, in blocks."""
    scale: int
    """Blocks along the side of one cell."""
    blocks: bool
    """Whether the map gets a `volume` with every block."""
    parameters: Sequence[str]
    """The recipe's parameters that become layers."""


class Drawing(TypedDict, total=False):
    """What a picture or a file shows."""

    view: str
    """One of the recipe's `views`."""
    layer: str
    pixels: int
    """Pixels across one cell."""
    window: tuple[int, int, int, int]
    """The first column and row, the width and the height, in cells."""


def seed_text(seed: Seed) -> str:
    return seed if isinstance(seed, str) else str(operator.index(seed))


def optional_seed(seed: Seed | None) -> str | None:
    return None if seed is None else seed_text(seed)


def to_json(options: Mapping[str, object]) -> str:
    return json.dumps(options, default=_plain)


def _plain(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"{value!r} is no number, text, list or table")
