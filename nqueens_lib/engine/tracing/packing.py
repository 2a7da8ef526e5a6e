"""Compact JSON for the player."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any


class Table:
    """Rows that are stored once, and named by their indexes."""

    def __init__(self) -> None:
        self._indexes: dict[Any, int] = {}

    def index(self, row: Hashable) -> int:
        """Return a row's index, and add the row if it is new."""
        return self._indexes.setdefault(row, len(self._indexes))

    @property
    def rows(self) -> list[Any]:
        return list(self._indexes)


def pack(fields: Mapping[str, Iterable[Hashable]]) -> dict[str, Any]:
    """Store steps field by field: each distinct value once, and which one each step picks.

    >>> pack({"line": [7, 7, 9]})
    {'line': {'picks': [0, 0, 1], 'values': [7, 9]}}
    """
    tables = {name: Table() for name in fields}
    return {
        name: {"picks": list(map(table.index, fields[name])), "values": table.rows}
        for name, table in tables.items()
    }


def unpack(steps: Mapping[str, Any], name: str) -> Sequence[Any]:
    """Return one field's value at each step."""
    return [steps[name]["values"][pick] for pick in steps[name]["picks"]]
