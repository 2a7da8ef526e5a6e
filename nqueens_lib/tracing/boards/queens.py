"""The queens at each step of a run. A wrong picture is worse than none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from nqueens_lib.tracing.boards.choosing import (
    FORMS,
    NODES,
    SQUARES,
    best_alone,
    best_in_search,
    is_peaceful,
    solutions_among,
)
from nqueens_lib.tracing.boards.decoders import NONE, Form, Queens, on_grid
from nqueens_lib.tracing.boards.readings import Reading, in_the_search
from nqueens_lib.tracing.run import Run
from nqueens_lib.tracing.saves import Saves

MAX_N = 16
ROW_NAMES = ("row", "r", "rank")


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
    goes_by_columns: bool = False


def read_queens(run: Run, saves: Saves) -> Boards | None:
    """Read the queens. Unless the goal gives a size, the run must show that this is its puzzle."""
    if run.goal.n is not None:
        return _read(run, saves, run.goal.n) if 1 <= run.goal.n <= MAX_N else None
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
    own = _own_board(run, n, offered, entries, chosen)
    kept = own and _at_every_step(run, own)
    if reading.form not in SQUARES and _goes_by_columns(run, saves, n, offered, chosen):
        chosen = list(map(_transposed, chosen))
        kept = kept if own and own.form in SQUARES else kept and list(map(_transposed, kept))
    firsts = {square for board in set(chosen) if len(board) == 1 for square in board}
    by_columns = len(firsts) > 1 and all(col == 0 for _, col in firsts)
    return Boards(n, chosen, kept or chosen, (own or reading).form, not reading.steps, by_columns)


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


def _own_board(
    run: Run, n: int, offered: Sequence[Reading], entries: Sequence[int], chosen: Sequence[Queens]
) -> Reading | None:
    """Find a board that holds the search's first queen and then parts from it: often the bug."""
    first = next((step for step in entries if chosen[step]), None)
    if not run.has_failed or first is None:
        return None
    for reading in sorted(offered, key=lambda reading: FORMS.index(reading.form)):
        start, value = (
            run.tree.variable(reading.name, entries[0]),
            run.tree.variable(reading.name, first),
        )
        queens = reading.at(first)
        if reading.form == "grid" and value and queens and queens == on_grid(value.plain, n, "Q"):
            return reading
        is_path = reading.form == "columns" and start and start.plain == ()
        if (
            (is_path or reading.form in SQUARES)
            and queens == chosen[first]
            and not reading.at(entries[0])
        ):
            later = [step for step in entries if chosen[step]][:3]
            if all(chosen[step] <= (reading.at(step) or NONE) for step in later[:2]):
                return reading
    return None


def _goes_by_columns(
    run: Run, saves: Saves, n: int, offered: Sequence[Reading], chosen: Sequence[Queens]
) -> bool:
    """A list of choices reads as well one way as the other. Ask the grids, or else the names."""
    returned = run.returned
    items = returned if len(returned) == len(saves.all) else [save.item for save in saves.all]
    pairs = [
        (chosen[save.step], on_grid(item, n, "Q"))
        for save, item in zip(saves.all, items, strict=True)
    ]
    grids = {reading.name for reading in offered if reading.form == "grid"}
    for node in run.tree.nodes[1:NODES]:
        values = filter(None, (run.tree.variable(name, node.first) for name in grids))
        pairs += [(chosen[node.first], on_grid(value.plain, n, "Q")) for value in values]
    lead = sum((_transposed(own) <= grid) - (own <= grid) for own, grid in pairs if grid)
    loop = next((reading.name for reading in offered if reading.form == "choices"), "")
    return lead > 0 if lead else loop in ROW_NAMES


def _never_chooses(run: Run) -> bool:
    """Does a solver fail in its search's first call, which was handed no queen?"""
    if not (run.has_failed and run.goal.is_solver) or len(run.tree.nodes) != 2 or run.error:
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


@lru_cache(4096)
def _transposed(queens: Queens) -> Queens:
    return frozenset((col, row) for row, col in queens)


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
