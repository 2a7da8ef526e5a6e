"""Record the traces that the player replays."""

import inspect
from dataclasses import dataclass, replace

from typing import Any

from nqueens_lib.board import Board
from nqueens_lib.solvers import bitmask, diagonals, scan
from nqueens_lib.tracing.bitmask import BitmaskNarrator
from nqueens_lib.tracing.diagonals import DiagonalsNarrator
from nqueens_lib.tracing.old_events import watch
from nqueens_lib.tracing.packing import unpack
from nqueens_lib.tracing.wrong.findings import WrongStep
from nqueens_lib.tracing.words import in_words
from nqueens_lib.tracing.scan import ScanNarrator
from nqueens_lib.tracing.source import Source
from nqueens_lib.tracing.steps import Step

SOLVERS = {"scan": scan, "diagonals": diagonals, "bitmask": bitmask}
NARRATORS = {"scan": ScanNarrator, "diagonals": DiagonalsNarrator, "bitmask": BitmaskNarrator}
LARGEST_WHOLE = 6
PUBLIC_FIELDS = ("line", "stack", "queens", "grid", "action", "sentence")


@dataclass(frozen=True)
class Trace:
    """A search in steps, and its nodes in the order of their visits."""

    n: int
    steps: list[Step]
    nodes: list[Board]
    is_whole: bool


def source_of(method: str) -> Source:
    """Read a solver's file as it stands now."""
    return Source(inspect.getsource(SOLVERS[method]))


def record(method: str, source: Source, n: int) -> Trace:
    """Run a solver and retell it. A large search is followed only to its first solution.

    >>> trace = record("diagonals", source_of("diagonals"), 4)
    >>> trace.steps[4].sentence
    '`cols[0]` is True: the queen on (0, 0) holds that column, so (1, 0) is ruled out.'
    """
    is_whole = n <= LARGEST_WHOLE
    narrator = NARRATORS[method](source, n)
    narrator.hear(watch(source.load()(n), solutions=None if is_whole else 1))
    *steps, last = narrator.steps
    if not is_whole:
        stops = f"For n = {n} the recording stops here, though the search would go on."
        last = replace(last, sentence=f"{last.sentence} {stops}")
    return Trace(n, [*steps, last], narrator.nodes, is_whole)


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
        wrong = self.data["first_wrong"]
        return WrongStep(**wrong | {"squares": tuple(map(tuple, wrong["squares"]))}) if wrong else None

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
        fields["queens"] = [None if queens is None else list(map(list, queens)) for queens in fields["queens"]]
        return [dict(zip(fields, step, strict=True)) for step in zip(*fields.values(), strict=True)]

    def as_json(self) -> dict[str, Any]:
        """Return what `nqueens watch --json` prints."""
        names = ("call", "cut_short", "board", "n", "returned", "printed", "first_wrong")
        return {name: self.data[name] for name in names} | {"steps": self.steps}

    def __repr__(self) -> str:
        return f"Recording(call={self.call!r}, first_wrong={self.first_wrong!r})"

    def __str__(self) -> str:
        return in_words(self.data)
