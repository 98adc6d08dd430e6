"""Records that have more fields than their class names."""

from dataclasses import dataclass
from typing import Any, TypeAlias

Record: TypeAlias = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class WithFields:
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
