"""Choose the reading that explains a run best. A wrong picture is worse than none."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from nqueens_lib.board import conflicts
from nqueens_lib.tracing.boards.decoders import NONE, Form, Queens, as_answer, on_grid
from nqueens_lib.tracing.boards.readings import Reading, in_the_search, in_the_variables
from nqueens_lib.tracing.run import Run
from nqueens_lib.tracing.saves import Saves

MAX_N = 16
NODES = 300  # enough to choose by: the first solution of n = 8 is node 114
CHANGES = 1500
FORMS = get_args(Form)
SQUARES = ("grid", "pairs")  # the forms that name both the row and the column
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


@lru_cache(4096)
def is_peaceful(queens: Queens) -> bool:
    """Does no queen attack another?"""
    return not conflicts(queens)


def _read(run: Run, saves: Saves, n: int) -> Boards | None:
    entries = [node.first for node in run.tree.nodes[1:NODES]]
    offered = [reading for reading in in_the_search(run, n, entries) if reading.name != saves.name]
    reading = _best_in_search(run, saves, n, offered, entries) or _best_alone(run, saves, n)
    if reading is None:
        empty = [NONE] * len(run.events)
        return Boards(n, empty, empty, "choices", True) if _never_chooses(run) else None
    chosen = _at_every_step(run, reading)
    if _owes_a_solution(run, n) and not _solutions(chosen, n) and not _ends_early(chosen, n):
        return None
    own = _own_board(run, n, offered, entries, chosen)
    kept = own and _at_every_step(run, own)
    if reading.form not in SQUARES and _goes_by_columns(run, saves, n, offered, chosen):
        chosen = list(map(_transposed, chosen))
        kept = kept if own and own.form in SQUARES else kept and list(map(_transposed, kept))
    firsts = {square for board in set(chosen) if len(board) == 1 for square in board}
    by_columns = len(firsts) > 1 and all(col == 0 for _, col in firsts)
    return Boards(n, chosen, kept or chosen, (own or reading).form, not reading.steps, by_columns)


def _best_in_search(
    run: Run, saves: Saves, n: int, offered: Sequence[Reading], entries: Sequence[int]
) -> Reading | None:
    """In a good reading, each call has its caller's queens and at most one more."""
    steps = sorted(
        {
            *entries,
            *(
                save.step
                for save in saves.all[:NODES]
                if entries and save.step <= entries[-1] + NODES
            ),
        }
    )
    fitting = {reading: boards for reading in offered if (boards := _fit(run, reading, steps))}

    def merit(reading: Reading) -> tuple[Any, ...]:
        boards = fitting[reading]
        return (
            max(map(len, boards)),
            reading.form in SQUARES,
            len(_solutions(boards, n)),
            len(set(boards)),
            sum(other == boards for other in fitting.values()),
            -FORMS.index(reading.form),
        )

    return max(fitting, key=merit, default=None)


def _fit(run: Run, reading: Reading, steps: Iterable[int]) -> list[Queens]:
    boards, at_entry = [], {run.tree.root: NONE}
    for step in steps:
        node, queens = run.tree.node_at[step], reading.at(step)
        if node.parent and step == node.first:
            above = at_entry[node.parent]
            if queens is None or not above <= queens or len(queens) > len(above) + 1:
                return []
            at_entry[node] = queens
        boards.append(queens or NONE)
    return boards if any(boards) and (len(set(boards)) > 1 or reading.form == "choices") else []


def _best_alone(run: Run, saves: Saves, n: int) -> Reading | None:
    """With no calls to go by, a good reading passes through solutions, by way of sound boards."""
    items = [*run.returned, *(save.item for save in saves.all)]
    answers = {as_answer(item, n) for item in items} - {None, NONE}
    merits = {}
    for reading in in_the_variables(run, n):
        if reading.name == saves.name:
            continue
        boards = [reading.at(step) for step in reading.steps[:CHANGES]]
        seen = dict.fromkeys(board for board in boards if board)
        solved = len(_solutions(seen, n))
        given = len(answers & seen.keys())
        is_plausible = solved or given or _grows(run, reading, seen)
        if is_plausible and boards.count(None) * 2 <= len(boards):
            sound = sum(is_peaceful(board - {max(board)}) for board in seen)
            merits[reading] = (
                solved,
                given,
                reading.form in SQUARES,
                sound,
                -FORMS.index(reading.form),
                len(seen),
            )
    return max(merits, key=merits.__getitem__, default=None)


def _grows(run: Run, reading: Reading, seen: dict[Queens, None]) -> bool:
    """Is each board an earlier one with a queen in the next row?"""
    return (
        (reading.form != "taken" or run.outline.is_mask(reading.name))
        and len(seen) > 1
        and all(max(board)[0] == len(board) - 1 for board in seen)
        and all(len(board) == 1 or board - {max(board)} in seen for board in seen)
    )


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


def _solutions(boards: Iterable[Queens], n: int) -> set[Queens]:
    return {board for board in set(boards) if len(board) == n and is_peaceful(board)}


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
    if saved and saved == _solutions(saved, boards.n):
        return True
    return all(map(is_peaceful, seen)) and bool(_solutions(seen, boards.n))
