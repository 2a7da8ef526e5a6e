"""Choose the reading that explains a run best."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, get_args

from nqueens_lib.board import conflicts
from nqueens_lib.engine.tracing.boards.decoders import NONE, Form, Queens, as_answer, on_grid
from nqueens_lib.engine.tracing.boards.readings import Reading, in_the_variables
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves

NODES = 300  # enough to choose by: the first solution of n = 8 is node 114
CHANGES = 1500
FORMS = get_args(Form)
SQUARES = ("grid", "pairs")  # the forms that name both the row and the column


def best_in_search(
    run: Run, saves: Saves, n: int, offered: Sequence[Reading], entries: Sequence[int]
) -> Reading | None:
    """In a good reading, each call has its caller's queens and at most one more."""
    saved = (
        save.step for save in saves.all[:NODES] if entries and save.step <= entries[-1] + NODES
    )
    steps = sorted({*entries, *saved})
    fitting = {reading: boards for reading in offered if (boards := _fit(run, reading, steps))}

    def merit(reading: Reading) -> tuple[Any, ...]:
        boards = fitting[reading]
        return (
            max(map(len, boards)),
            reading.form in SQUARES,
            len(solutions_among(boards, n)),
            all(map(_is_orderly, boards)),
            len(set(boards)),
            sum(other == boards for other in fitting.values()),
            -FORMS.index(reading.form),
        )

    return max(fitting, key=merit, default=None)


def _is_orderly(queens: Queens) -> bool:
    """Does each of the first rows hold one queen, or each of the first columns?"""
    return set(range(len(queens))) in ({row for row, _ in queens}, {col for _, col in queens})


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


def best_alone(run: Run, saves: Saves, n: int) -> Reading | None:
    """With no calls to go by, a good reading passes through solutions, by way of sound boards."""
    items = [*run.returned, *(save.item for save in saves.all)]
    answers = {as_answer(item, n) for item in items} - {None, NONE}
    merits = {}
    for reading in in_the_variables(run, n):
        if reading.name == saves.name:
            continue
        boards = [reading.at(step) for step in reading.steps[:CHANGES]]
        seen = dict.fromkeys(board for board in boards if board)
        solved = len(solutions_among(seen, n))
        given = len(answers & seen.keys())
        is_plausible = solved or given or _grows(run, reading, seen)
        if is_plausible and boards.count(None) * 2 <= len(boards):
            sound = sum(is_peaceful(board - {max(board)}) for board in seen)
            rank = FORMS.index(reading.form)
            merits[reading] = solved, given, reading.form in SQUARES, sound, -rank, len(seen)
    return max(merits, key=merits.__getitem__, default=None)


def _grows(run: Run, reading: Reading, seen: dict[Queens, None]) -> bool:
    """Is each board an earlier one with a queen in the next row?"""
    return (
        (reading.form != "taken" or run.outline.is_mask(reading.name))
        and len(seen) > 1
        and all(max(board)[0] == len(board) - 1 for board in seen)
        and all(len(board) == 1 or board - {max(board)} in seen for board in seen)
    )


def own_board(
    run: Run, n: int, offered: Sequence[Reading], entries: Sequence[int], chosen: Sequence[Queens]
) -> Reading | None:
    """Find a board that holds the search's first queen and then parts from it: often the bug."""
    early = [step for step in entries if chosen[step]][:2]

    def fits(reading: Reading) -> bool:
        start, value = (run.tree.variable(reading.name, step) for step in (entries[0], early[0]))
        queens = reading.at(early[0])
        if reading.form == "grid" and value and queens and queens == on_grid(value.plain, n, "Q"):
            return True
        is_path = reading.form == "columns" and start is not None and start.plain == ()
        return (
            (is_path or reading.form in SQUARES)
            and queens == chosen[early[0]]
            and not reading.at(entries[0])
            and all(chosen[step] <= (reading.at(step) or NONE) for step in early)
        )

    in_order = sorted(offered, key=lambda reading: FORMS.index(reading.form))
    return next(filter(fits, in_order), None) if early else None


@lru_cache(4096)
def is_peaceful(queens: Queens) -> bool:
    """Does no queen attack another?"""
    return not conflicts(queens)


def solutions_among(boards: Iterable[Queens], n: int) -> set[Queens]:
    """Keep the boards that are solutions."""
    return {board for board in set(boards) if len(board) == n and is_peaceful(board)}
