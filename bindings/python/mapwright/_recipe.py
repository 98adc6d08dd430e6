"""Presets and recipes."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

from . import _native
from ._records import Preset, RecipeInfo
from ._settings import FilePath, to_json

Overrides: TypeAlias = Mapping[str, object] | Sequence[str]
"""Values by dotted key, or `KEY=VALUE` texts as `--set` takes them."""


def presets() -> list[Preset]:
    """Every preset, by name."""
    return [Preset._read(preset) for preset in json.loads(_native.presets())]


class Recipe(RecipeInfo):
    """A resolved and checked recipe. Any thread may use one, and it can be pickled."""

    def __init__(
        self,
        name: FilePath,
        overrides: Overrides | None = None,
        *,
        text: str | None = None,
        files: Mapping[str, bytes | str] | None = None,
        accept_defaults: bool = False,
    ) -> None:
        """Loads the preset with this name, or else the file with this path.

        `text` stands in for the file's contents, and `files` for the disk, which is then never
        read. `accept_defaults` gives a required player option its default, in place of an error.
        """
        options = to_json({"set": overrides, "accept_defaults": accept_defaults})
        in_memory = None if files is None else [(path, _bytes(files[path])) for path in files]
        self._adopt(_native.Recipe(os.fspath(name), text, in_memory, options))

    @classmethod
    def parse(cls, text: str, overrides: Overrides | None = None) -> Self:
        """A recipe from TOML or JSON, which may extend a preset but names no file."""
        return cls("recipe", overrides, text=text, files={})

    def to_json(self) -> str:
        """The resolved recipe. It stands alone, and gives the same maps in every release."""
        return self._native.to_json()

    @classmethod
    def _wrap(cls, native: _native.Recipe) -> Self:
        recipe = cls.__new__(cls)
        recipe._adopt(native)
        return recipe

    def _adopt(self, native: _native.Recipe) -> None:
        self._native = native
        self._take(json.loads(native.info()))

    def __reduce__(self) -> tuple[Any, ...]:
        return self.parse, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Recipe of the kind {self.kind}>"


AnyRecipe: TypeAlias = Recipe | FilePath


def native_recipe(recipe: AnyRecipe) -> _native.Recipe:
    return (recipe if isinstance(recipe, Recipe) else Recipe(recipe))._native


def _bytes(contents: bytes | str) -> bytes:
    return contents.encode() if isinstance(contents, str) else contents
