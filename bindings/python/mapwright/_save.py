"""Worlds that live in a file."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, Self

from . import _native
from ._jobs import OnProgress, in_order
from ._recipe import AnyRecipe, Recipe, native_recipe
from ._records import Repair, Summary, Upgrade, Verification
from ._settings import Area, FilePath, Place, Seed, optional_seed, to_json
from ._world import World

if TYPE_CHECKING:
    from distributed import Client


class Save:
    """A world in one file: its seed, its resolved recipe, and the chunks made so far.

    A file has one writer and any number of readers, so close it, or use `with`.
    """

    def __init__(self, native: _native.Save) -> None:
        """Saves come from `Save.create` and `Save.open`."""
        self._native = native

    @classmethod
    def create(cls, path: FilePath, recipe: AnyRecipe, seed: Seed | None = None) -> Self:
        """Makes a save with no chunks yet, and opens it. It never replaces a file."""
        return cls(_native.Save.create(path, native_recipe(recipe), optional_seed(seed)))

    @classmethod
    def open(cls, path: FilePath, *, read_only: bool = False) -> Self:
        """A reader generates the chunks that the save lacks, and stores nothing."""
        return cls(_native.Save.open(path, read_only))

    @property
    def recipe(self) -> Recipe:
        """The recipe that makes new chunks."""
        return Recipe._wrap(self._native.recipe())

    def world(self, dimension: str | None = None) -> SavedWorld:
        """A dimension, or else the main one. It works until the save is closed or upgraded."""
        return SavedWorld(self._native.world(dimension))

    def summary(self) -> Summary:
        return Summary._read(json.loads(self._native.summary()))

    def verify(self, *, threads: int = 0) -> Verification:
        """Reads every chunk, and generates a sample again to compare."""
        return Verification._read(json.loads(self._native.verify(to_json({"threads": threads}))))

    def upgrade(
        self, recipe: AnyRecipe, renames: Mapping[str, str] | None = None, *, apply: bool = False
    ) -> Upgrade:
        """Tells what another recipe changes. With `apply`, it makes the new chunks from now on.

        Stored chunks stay. `renames` has blocks' new names by their old ones.
        The options that the player chose stay too, unless the recipe's overrides set them.
        """
        pairs = list((renames or {}).items())
        changes: Upgrade = json.loads(self._native.upgrade(native_recipe(recipe), pairs, apply))
        return changes

    def flush(self) -> None:
        """Waits until every edit so far is on the disk."""
        self._native.flush()

    def backup(self, path: FilePath) -> None:
        """Writes the save as it is now into a new file, even while it is being written."""
        self._native.backup(path)

    @staticmethod
    def repair(path: FilePath) -> Repair:
        """Makes the damaged chunks of a save again, which no program may have open."""
        return Repair._read(json.loads(_native.Save.repair(path)))

    def close(self) -> None:
        """Stores every edit, and lets go of the file."""
        self._native.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class SavedWorld(World):
    """One dimension of a save. A chunk is loaded, or else generated and stored."""

    def __init__(self, native: _native.World) -> None:
        """These come from `Save.world`."""
        self._adopt(native)

    def set_blocks(self, blocks: Mapping[Place, str] | Iterable[tuple[Place, str]]) -> None:
        """Stores blocks by their x, y and z, all or none. It waits for the disk, so pass many.

        A block is named as a recipe names it: `stone`, `oak_log[axis=x]`.
        """
        self._native.set_blocks(list(dict(blocks).items()))

    def block_id(self, name: str) -> int:
        """The index among its `blocks` of one that is named as a recipe names it."""
        return self._native.block_id(name)

    def apply(
        self,
        *,
        drop_chunks: Iterable[tuple[int, int]] = (),
        blocks: Mapping[Place, int] | None = None,
        block_data: Mapping[Place, Any] | None = None,
        chunk_data: Mapping[tuple[int, int], Any] | None = None,
        remove_markers: Iterable[Mapping[str, Any]] = (),
        add_markers: Iterable[Mapping[str, Any]] = (),
    ) -> None:
        """Makes these changes in this order, all or none, and does not wait for the disk.

        Blocks are ids. Data is anything that JSON can hold, and `None` takes it away. A marker
        has a `type`, an `at` and any other fields.
        """
        edit = {
            "drop_chunks": list(drop_chunks),
            "blocks": list((blocks or {}).items()),
            "block_data": list((block_data or {}).items()),
            "chunk_data": list((chunk_data or {}).items()),
            "remove_markers": list(remove_markers),
            "add_markers": list(add_markers),
        }
        self._native.apply(to_json(edit))

    def set_biome(self, corner: Place, opposite: Place, biome: str) -> None:
        """Gives every block of a box this biome. Both corners belong to the box."""
        self._native.set_biome(corner, opposite, biome)

    def pregenerate(
        self,
        area: Area,
        *,
        client: Client | None = None,
        progress: OnProgress | None = None,
        threads: int | None = None,
    ) -> int:
        """Stores every chunk that an area touches and the save lacks, and says how many.

        It runs on all cores or on a Dask client's workers, which never see the file; the save is
        the same. If it is cut short, the next call goes on where it ended. Only this process
        writes the save, so its disk and network limit a cluster's speed.
        """
        batches, done = self._native.batches(*area), 0
        missing = filter(None, iter(batches.next_missing, None))
        if threads is None and client is not None:
            threads = 1
        work = partial(_generate, options=to_json({"threads": threads}))
        with closing(in_order(work, self._native.generator_spec(), missing, client)) as made:
            for batch in made:
                done += self._native.store_batch(batch)
                if progress:
                    progress(done, batches.total)
        return done


# Neighboring batches share half-made work, which the generator keeps.
_generator = lru_cache(maxsize=1)(_native.RemoteGenerator)


def _generate(spec: str, positions: Sequence[Sequence[int]], *, options: str) -> bytes:
    return _generator(spec).generate(positions, options)
