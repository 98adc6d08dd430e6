"""The small things that maps and chunks hold."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

from ._settings import Place

Record: TypeAlias = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class _WithFields:
    fields: Record
    """All else that is known of it. `thing["player"]` reads one."""

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    @property
    def data(self) -> Record:
        """The `data` table that the recipe gives it, or an empty one."""
        data: Record = self.fields.get("data", {})
        return data


@dataclass(frozen=True)
class Entry(_WithFields):
    """One line of a legend."""

    name: str
    color: str | None
    """As `#rrggbb`."""

    @classmethod
    def _read(cls, record: Record) -> Self:
        return cls(record.pop("name"), record.pop("color", None), fields=record)


def read_legend(records: Iterable[Record]) -> tuple[Entry, ...]:
    return tuple(map(Entry._read, records))


@dataclass(frozen=True)
class Marker(_WithFields):
    """Something that sits on a cell, such as a `start`."""

    type: str
    cell: int


@dataclass(frozen=True)
class Link(_WithFields):
    """Something that leads from one cell to another, or lies between them, such as a `river`."""

    type: str
    from_cell: int
    to_cell: int


@dataclass(frozen=True)
class ChunkMarker(_WithFields):
    """Something at one block of a world, such as a `structure`."""

    type: str
    at: Place


@dataclass(frozen=True)
class Promise:
    """One thing that must be true of a map."""

    name: str
    held: bool
    detail: str


@dataclass(frozen=True)
class Report:
    """A map's promises and metrics. It prints as the command line shows it."""

    passed: bool
    promises: tuple[Promise, ...]
    metrics: dict[str, float]
    tables: dict[str, list[Record]]
    """Figures that come in rows, such as one for each player."""
    _text: str = field(repr=False, compare=False)

    @classmethod
    def _read(cls, document: str, text: str) -> Self:
        report = json.loads(document)
        promises = (Promise(p["name"], p["held"], p.get("detail", "")) for p in report["promises"])
        tables = {
            table["name"]: [dict(zip(table["columns"], row, strict=False)) for row in table["rows"]]
            for table in report.get("tables", [])
        }
        return cls(report["passed"], tuple(promises), report["metrics"], tables, text)

    def __str__(self) -> str:
        return self._text
