"""Turn a learner's run into the data that the player replays. docs/watch.md describes it."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import Any

from nqueens_lib.board import Square, conflicts, shared_line
from nqueens_lib.engine.tracing.boards.decoders import Queens
from nqueens_lib.engine.tracing.boards.queens import Boards, read_queens
from nqueens_lib.engine.tracing.boards.sudoku import EMPTY, SIDE, changed_cells, read_sudoku
from nqueens_lib.engine.tracing.branches import Branch, drawn_tree, packed_tree
from nqueens_lib.engine.tracing.packing import pack
from nqueens_lib.engine.tracing.panels import Panels
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves, find_saves
from nqueens_lib.engine.tracing.sentences import sentence
from nqueens_lib.engine.tracing.wrong.first import first_wrong
from nqueens_lib.wording import clip, plural

RESULT_WIDTH = 4000
MAX_ATTACKS = 12


class Findings:
    """What a run's values turn out to mean."""

    def __init__(self, run: Run) -> None:
        self.saves, self.grids = find_saves(run), read_sudoku(run)
        self.boards = None if self.grids else read_queens(run, self.saves)
        self.wrong = first_wrong(run, self.saves, self.boards, self.grids)


def retell(run: Run) -> dict[str, Any]:
    """Return all of the player's data that comes from the run itself."""
    findings = Findings(run)
    saves, boards, grids, wrong = findings.saves, findings.boards, findings.grids, findings.wrong
    n = SIDE if grids else boards and boards.n
    panels = Panels(run, n or run.asked.n)
    branches, current = drawn_tree(run, boards.chosen if boards else None)
    fields = _fields(run, panels) | _progress(saves, branches, current)
    fields |= _board_fields(boards, grids, len(run.events))
    _name_actions(fields, saves, boards)
    stops = f"The recording stops after {plural(len(run.events), 'step')}"
    return {
        "board": "sudoku" if grids else boards and "queens",
        "n": n,
        "cut_short": run.cut_short,
        "notice": f"{stops}, before the end of the run." if run.cut_short else None,
        "has_failed": run.has_failed or bool(run.error and not run.cut_short),
        "first_wrong": wrong and wrong._asdict(),
        "printed": run.printed,
        "returned": clip(run.result.text, RESULT_WIDTH) if run.result else "",
        "calls": panels.calls.rows,
        "variables": panels.variables.rows,
        "tree": _tree(run, saves, branches, current, fields["stack"]),
        "steps": pack(fields),
    }


def _fields(run: Run, panels: Panels) -> dict[str, list[Any]]:
    events, changed = run.events, list(panels.changes())
    actions = [event.kind for event in events]
    is_over = actions[-1] == "return" and not run.cut_short
    return {
        "action": [*actions[:-1], "end"] if is_over else actions,
        "sentence": [sentence(run, step, names) for step, names in enumerate(changed)],
        "line": [event.line for event in events],
        "stack": [panels.stack(event.call) for event in events],
        "depth": [event.call.depth for event in events],
        "locals": [panels.listed(event.call.values) for event in events],
        "outer": [panels.listed(event.call.outer) for event in events],
        "changed": changed,
        "printed": [event.printed for event in events],
    }


def _progress(saves: Saves, branches: Sequence[Branch], current: list[int]) -> dict[str, list[Any]]:
    firsts, saved = [branch.first for branch in branches], [save.step for save in saves.all]
    steps = range(len(current))
    return {
        "node": current,
        "nodes": [max(1, bisect_right(firsts, step)) for step in steps],
        "solutions": [bisect_right(saved, step) for step in steps],
    }


def _board_fields(
    boards: Boards | None, grids: list[str] | None, steps: int
) -> dict[str, list[Any]]:
    if boards is None:
        blank: dict[str, list[Any]] = {"queens": [None] * steps, "attacks": [()] * steps}
        if not grids:
            return blank | {"square": [None] * steps}
        return blank | {"grid": grids, "square": list(map(_changed_cell, grids[:1] + grids, grids))}
    kept = list(boards.kept)
    return {
        "queens": list(map(cache(lambda queens: tuple(sorted(queens))), kept)),
        "attacks": list(map(cache(_attacks), kept)),
        "square": list(map(_changed_square, kept[:1] + kept, kept)),
    }


def _attacks(queens: Queens) -> tuple[tuple[Square, Square, str | None], ...]:
    return tuple((a, b, shared_line(a, b)) for a, b in conflicts(queens)[:MAX_ATTACKS])


def _changed_square(before: Queens, after: Queens) -> Square | None:
    moved = () if before is after else after - before or before - after
    return min(moved) if len(moved) == 1 else None


def _changed_cell(before: str, after: str) -> Square | None:
    cells = changed_cells(before, after)
    return divmod(cells[0], SIDE) if len(cells) == 1 else None


def _name_actions(fields: dict[str, list[Any]], saves: Saves, boards: Boards | None) -> None:
    """Say what a step does to the board and to the results."""
    actions, sentences = fields["action"], fields["sentence"]
    for step, square in enumerate(fields["square"]):
        if square is None:
            continue
        if boards:
            is_placed = square in boards.kept[step]
            change = "A queen goes on" if is_placed else "The queen comes off"
        else:
            digit = fields["grid"][step][square[0] * SIDE + square[1]]
            is_placed = digit != EMPTY
            article = "An" if digit == "8" else "A"
            change = f"{article} {digit} goes on" if is_placed else "The digit comes off"
        sentences[step] += f" {change} {square}."
        if actions[step] == "line":
            actions[step] = "place" if is_placed else "remove"
    for step in dict.fromkeys(save.step for save in saves.all):
        actions[step] = "solution"
        sentences[step] += f" That is result {fields['solutions'][step]:,}."


def _tree(
    run: Run, saves: Saves, branches: Sequence[Branch], current: Sequence[int], stack: Sequence[int]
) -> dict[str, list[Any]]:
    solved = {current[save.step] for save in saves.all}
    inner = {branch.parent for branch in branches}
    unfinished = current[-1] if run.cut_short or run.error else None

    def end(number: int) -> str | None:
        if number in solved:
            return "solution"
        return None if number in inner or number in (0, unfinished) else "dead-end"

    return packed_tree(branches, stack, end)
