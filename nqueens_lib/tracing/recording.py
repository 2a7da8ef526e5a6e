"""Record the traces that the player replays."""

import inspect
from dataclasses import dataclass, replace

from nqueens_lib.board import Board
from nqueens_lib.solvers import bitmask, diagonals, scan
from nqueens_lib.tracing.bitmask import BitmaskNarrator
from nqueens_lib.tracing.diagonals import DiagonalsNarrator
from nqueens_lib.tracing.events import watch
from nqueens_lib.tracing.scan import ScanNarrator
from nqueens_lib.tracing.source import Source
from nqueens_lib.tracing.steps import Step

SOLVERS = {"scan": scan, "diagonals": diagonals, "bitmask": bitmask}
NARRATORS = {"scan": ScanNarrator, "diagonals": DiagonalsNarrator, "bitmask": BitmaskNarrator}
LARGEST_WHOLE = 6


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
