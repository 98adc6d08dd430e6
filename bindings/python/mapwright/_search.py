"""Trying many seeds."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeAlias, Unpack

from . import _native, _records
from ._jobs import JOBS_A_THREAD, OnProgress, cluster_threads, in_order
from ._map import Picture
from ._recipe import AnyRecipe, Recipe, native_recipe
from ._records import Distribution, Match
from ._settings import Options, Seed, seed_text, to_json

if TYPE_CHECKING:
    from distributed import Client

# The seeds that are timed first, to size the parts.
_PROBES = 16

Asked: TypeAlias = tuple[str | None, str | None, int | None]
"""The condition, the ranking and the limit."""

SECONDS_A_PART = 0.5
MOST_ON_A_SHEET = 100


@dataclass(frozen=True)
class Found:
    """What a search found. It prints as the command line shows it."""

    matches: list[Match]
    """The best first, or else in the order tried."""
    tried: int
    failed: int
    """How many seeds gave no map that keeps its promises."""
    _text: str = field(repr=False)

    @property
    def seeds(self) -> list[str]:
        return [match.seed for match in self.matches]

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True)
class Survey:
    """How a recipe fared on many seeds. It prints as the command line shows it."""

    passed: bool
    tried: int
    failures: dict[str, str]
    """Each seed that failed, and why."""
    metrics: dict[str, Distribution]
    """Each metric's `min`, `p5`, `median`, `mean`, `p95` and `max`."""
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def search(
    recipe: AnyRecipe,
    seeds: Iterable[Seed],
    *,
    where: str | None = None,
    best: str | None = None,
    limit: int | None = None,
    client: Client | None = None,
    progress: OnProgress | None = None,
    **options: Unpack[Options],
) -> Found:
    """Finds the seeds whose maps meet `where`, ranked by `best`, the greatest first.

    Both are expressions over a map's metrics. Without a ranking, the search ends when it has
    `limit` seeds. It runs on all cores or on a Dask client's workers, and the answer is the same.
    `seeds` may be endless if there is a `limit` and no `best`.
    """
    if limit is not None and limit < 1:
        raise ValueError(f"the limit is {limit}, and must be 1 or more")
    native, asked, total = native_recipe(recipe), (where, best, limit), _count(seeds)
    texts = _texts(seeds)
    first = list(islice(texts, _PROBES))
    began = time.perf_counter()
    answer = _native.Search(asked)
    _native.search_part(native, first, asked, to_json(options))
    size = _part_size(len(first) / (time.perf_counter() - began + 1e-6), total, client)

    texts = chain(first, texts)
    parts = iter(lambda: list(islice(texts, size)), [])
    if client is not None:
        options.setdefault("threads", 1)
    work = partial(_search_part, asked=asked, options=to_json(options))
    with closing(in_order(work, native.to_json(), parts, client)) as results:
        for result in results:
            is_complete = answer.merge(result)
            if progress:
                progress(answer.counts()[0], total)
            if is_complete:
                break
    document, text = answer.found()
    return Found([Match._read(match) for match in json.loads(document)], *answer.counts(), text)


def check_seeds(recipe: AnyRecipe, seeds: Iterable[Seed], **options: Unpack[Options]) -> Survey:
    """Generates and checks a map for every seed, on all cores."""
    document, text = _native.check_seeds(native_recipe(recipe), [*_texts(seeds)], to_json(options))
    survey = _records.Survey._read(json.loads(document))
    failures = {failure["seed"]: failure["reason"] for failure in survey.failures}
    return Survey(survey.passed, survey.tried, failures, survey.metrics, text)


def sheet(
    recipe: AnyRecipe,
    seeds: Iterable[Seed],
    *,
    view: str | None = None,
    layer: str | None = None,
    **options: Unpack[Options],
) -> Picture:
    """The maps of up to 100 seeds, side by side."""
    texts = list(islice(_texts(seeds), MOST_ON_A_SHEET + 1))
    drawing = to_json({"view": view, "layer": layer})
    return Picture(_native.sheet(native_recipe(recipe), texts, to_json(options), drawing))


def _texts(seeds: Iterable[Seed]) -> Iterator[str]:
    if isinstance(seeds, str):
        raise TypeError(f"`seeds` is the text {seeds!r}: give a range or a list")
    return map(seed_text, seeds)


def _count(seeds: Iterable[Seed]) -> int | None:
    try:
        return len(seeds) if isinstance(seeds, Sized) else None
    except OverflowError:
        return None


def _part_size(seeds_a_second: float, total: int | None, client: Client | None) -> int:
    """Parts are long enough to hide their overhead, yet every core gets work."""
    size = int(seeds_a_second * SECONDS_A_PART)
    if client is None:
        return max(size, 4 * (os.cpu_count() or 1))
    if total is not None:
        size = min(size, total // (JOBS_A_THREAD * cluster_threads(client)))
    return max(size, 1)


@lru_cache(maxsize=1)
def _resolved(recipe: str) -> _native.Recipe:
    return native_recipe(Recipe.parse(recipe))


def _search_part(recipe: str, seeds: Sequence[str], *, asked: Asked, options: str) -> str:
    return _native.search_part(_resolved(recipe), seeds, asked, options)
