"""A recording, as programs and the player get it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.packing import unpack
from nqueens_lib.engine.tracing.words import in_words

PUBLIC_FIELDS = ("line", "stack", "queens", "grid", "action", "sentence")


class WrongStep(NamedTuple):
    """A step that accounts for a failure. Steps count from 0."""

    step: int
    line: int
    why: str
    squares: tuple[Square, ...] = ()
    """The squares that `why` speaks of."""


@dataclass(frozen=True, repr=False)
class Recording:
    """A run, step by step. A notebook shows it as the player, and `print` tells it in words."""

    data: dict[str, Any]
    """All that the player gets, ready for JSON."""

    @property
    def call(self) -> str:
        """The call that was recorded, such as `solveNQueens(4)`. Empty for a plain snippet."""
        return str(self.data["call"])

    @property
    def cut_short(self) -> bool:
        """Does the recording stop before the run does?"""
        return bool(self.data["cut_short"])

    @property
    def first_wrong(self) -> WrongStep | None:
        """The `step`, the `line` and the `why` of the first wrong step, if one was found."""
        if not (wrong := self.data["first_wrong"]):
            return None
        return WrongStep(**wrong | {"squares": tuple(map(tuple, wrong["squares"]))})

    @property
    def steps(self) -> list[dict[str, Any]]:
        """Each step's `line`, `stack` of function names, `queens`, `action` and `sentence`."""
        stacks: list[list[str]] = []
        for text, caller in self.data["calls"]:
            name = text.partition("(")[0] if "(" in text else "<module>"
            stacks.append([*([] if caller is None else stacks[caller]), name])
        packed = self.data["steps"]
        fields = {name: unpack(packed, name) for name in PUBLIC_FIELDS if name in packed}
        fields["stack"] = [stacks[index] for index in fields["stack"]]
        fields["queens"] = [
            None if queens is None else list(map(list, queens)) for queens in fields["queens"]
        ]
        return [dict(zip(fields, step, strict=True)) for step in zip(*fields.values(), strict=True)]

    def as_json(self) -> dict[str, Any]:
        """Return what `nqueens watch --json` prints."""
        names = ("call", "cut_short", "board", "n", "returned", "printed", "first_wrong")
        return {name: self.data[name] for name in names} | {"steps": self.steps}

    def __repr__(self) -> str:
        return f"Recording(call={self.call!r}, first_wrong={self.first_wrong!r})"

    def __str__(self) -> str:
        return in_words(self.data)
