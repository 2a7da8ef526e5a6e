"""The queens at each step of a run. A wrong picture is worse than none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from nqueens_lib.engine.tracing.boards.choosing import (
    NODES,
    SQUARES,
    best_alone,
    best_in_search,
    is_peaceful,
    own_board,
    solutions_among,
)
from nqueens_lib.engine.tracing.boards.decoders import NONE, Form, Queens
from nqueens_lib.engine.tracing.boards.orientation import goes_by_columns, transposed
from nqueens_lib.engine.tracing.boards.readings import Reading, in_the_search
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves

MAX_N = 16


@dataclass(frozen=True)
class Boards:
    """The queens at each step of a run."""

    n: int
    chosen: Sequence[Queens]
    """Those that the search has chosen."""
    kept: Sequence[Queens]
    """Those that the program's own board holds. The two differ only where it has gone wrong."""
    form: Form
    """How `kept` is stored."""
    follows_calls: bool
    """Is each queen chosen by a call of the search?"""

    @cached_property
    def fills_columns(self) -> bool:
        """Does the search try its first queen all along the first column?"""
        firsts = {square for board in set(self.chosen) if len(board) == 1 for square in board}
        return len(firsts) > 1 and all(col == 0 for _, col in firsts)


def read_queens(run: Run, saves: Saves) -> Boards | None:
    """Read the queens. Unless a size was asked for, the run must show that this is its puzzle."""
    if run.asked.n is not None:
        return _read(run, saves, run.asked.n) if 1 <= run.asked.n <= MAX_N else None
    for n in _likely_sizes(run):
        if (boards := _read(run, saves, n)) and _is_about_queens(boards, saves):
            return boards
    return None


def _read(run: Run, saves: Saves, n: int) -> Boards | None:
    entries = [node.first for node in run.tree.nodes[1:NODES]]
    offered = [reading for reading in in_the_search(run, n, entries) if reading.name != saves.name]
    reading = best_in_search(run, saves, n, offered, entries) or best_alone(run, saves, n)
    if reading is None:
        empty = [NONE] * len(run.events)
        return Boards(n, empty, empty, "choices", True) if _never_chooses(run) else None
    chosen = _at_every_step(run, reading)
    if _owes_a_solution(run, n) and not solutions_among(chosen, n) and not _ends_early(chosen, n):
        return None
    own = own_board(run, n, offered, entries, chosen) if run.has_failed else None
    kept = own and _at_every_step(run, own)
    if reading.form not in SQUARES and goes_by_columns(run, saves, n, offered, chosen):
        chosen = list(map(transposed, chosen))
        kept = kept if own and own.form in SQUARES else kept and list(map(transposed, kept))
    return Boards(n, chosen, kept or chosen, (own or reading).form, not reading.steps)


def _at_every_step(run: Run, reading: Reading) -> list[Queens]:
    """A board stays while it cannot be read, and while a generator that has yielded it waits."""
    boards, queens, paused = [], NONE, None
    for step, (event, node) in enumerate(zip(run.events, run.tree.node_at, strict=True)):
        if node is paused or (event.kind == "call" and step == node.first):
            paused = None
        if paused is None and (read := reading.at(step)) is not None:
            queens = read
        if event.kind == "yield" and paused is None and node.parent and not reading.steps:
            paused = node
        boards.append(queens)
    return boards


def _never_chooses(run: Run) -> bool:
    """Does a solver fail in its search's first call, which was handed no queen?"""
    if not (run.has_failed and run.asked.is_solver) or len(run.tree.nodes) != 2 or run.error:
        return False
    given = run.events[run.tree.nodes[1].first].call.invocation.arguments.values()
    return not any(_holds_numbers(value.plain) for value in given)


def _holds_numbers(plain: Any) -> bool:
    return isinstance(plain, tuple | frozenset) and any(type(item) is int for item in plain)


def _owes_a_solution(run: Run, n: int) -> bool:
    """Must a true reading of this run pass through a solution?"""
    return not run.has_failed and not run.cut_short and n not in (2, 3)


def _ends_early(boards: Sequence[Queens], n: int) -> bool:
    """A search may count its last queen without placing it."""
    return n > 1 and all(map(is_peaceful, set(boards))) and max(map(len, boards)) == n - 1


def _likely_sizes(run: Run) -> Iterator[int]:
    """A size is a number that a variable keeps throughout."""
    steady = (history[0][1].plain for history in run.histories.values() if len(history) == 1)
    yield from list(dict.fromkeys(n for n in steady if type(n) is int and 4 <= n <= MAX_N))[:2]


def _is_about_queens(boards: Boards, saves: Saves) -> bool:
    """Either all that is saved is a solution, or one is reached and no queen is ever attacked."""
    saved, seen = {boards.chosen[save.step] for save in saves.all}, set(boards.chosen)
    if saved and saved == solutions_among(saved, boards.n):
        return True
    return all(map(is_peaceful, seen)) and bool(solutions_among(seen, boards.n))
