"""What a checker found."""

import json
from dataclasses import dataclass, field
from typing import Self

from . import _records
from ._fields import Record


@dataclass(frozen=True)
class Report:
    """A map's promises and metrics. It prints as the command line shows it."""

    passed: bool
    promises: tuple[_records.Promise, ...]
    metrics: dict[str, float]
    tables: dict[str, list[Record]]
    """Figures that come in rows, such as one for each player."""
    _text: str = field(repr=False, compare=False)

    @classmethod
    def _read(cls, document: str, text: str) -> Self:
        report = _records.Report._read(json.loads(document))
        tables = {
            table.name: [dict(zip(table.columns, row, strict=False)) for row in table.rows]
            for table in report.tables
        }
        return cls(report.passed, report.promises, report.metrics, tables, text)

    def __str__(self) -> str:
        return self._text
