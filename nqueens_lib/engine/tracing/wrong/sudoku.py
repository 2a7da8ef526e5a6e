"""The harms of a Sudoku search: a digit that breaks a rule, or a right one given up."""

from itertools import product

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.boards.sudoku import EMPTY, SIDE, as_sudoku, changed_cells
from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.wrong.findings import blame

SQUARES = list(product(range(SIDE), range(SIDE)))


def harm(run: Run, grids: list[str]) -> WrongStep | None:
    """Compare the grid at each step with the puzzle's only solution."""
    solution = as_sudoku(run.freeze(run.asked.expected).plain)
    final = run.result and as_sudoku(run.result.plain)
    if solution is None or not final or run.cut_short:
        return None
    changes = [step for step in range(1, len(grids)) if grids[step] != grids[step - 1]]
    if EMPTY not in final:
        return _broken_rule(run, grids, changes, final)
    return _given_up(run, grids, changes, solution)


def _broken_rule(run: Run, grids: list[str], changes: list[int], final: str) -> WrongStep | None:
    """Find the first digit that is written for good beside its twin."""
    written = {
        cell: step for step in changes for cell in changed_cells(grids[step - 1], grids[step])
    }
    for cell, step in sorted(written.items(), key=lambda entry: entry[1]):
        square, digit = SQUARES[cell], grids[step][cell]
        for other, twin in enumerate(SQUARES):
            is_twin = other != cell and digit == final[cell] == final[other] == grids[step][other]
            if is_twin and (unit := _shared(square, twin)):
                what = f"writes {digit} on {square}, though {twin} in the same {unit} holds it"
                return blame(run, step, f"{what} already", square, twin)
    return None


def _given_up(run: Run, grids: list[str], changes: list[int], solution: str) -> WrongStep | None:
    """Find the fullest grid that is right so far, and the step that takes a digit off it."""
    right = [
        s for s in changes if all(a in (EMPTY, b) for a, b in zip(grids[s], solution, strict=True))
    ]
    best = min(right, key=lambda step: grids[step].count(EMPTY), default=0)
    state = "every digit up to it was right" if EMPTY in grids[best] else "the grid was solved"
    for step in (step for step in changes if step > best):
        for cell in changed_cells(grids[step - 1], grids[step]):
            if grids[best][cell] != EMPTY:
                what = f"takes the {solution[cell]} off {SQUARES[cell]}, though {state}"
                return blame(run, step, what, SQUARES[cell])
    last = len(grids) - 1
    if EMPTY not in grids[last]:
        return None
    square = SQUARES[grids[last].index(EMPTY)]
    return blame(run, last, f"ends the run with {square} still empty", square)


def _shared(a: Square, b: Square) -> str | None:
    same = {
        "row": a[0] == b[0],
        "column": a[1] == b[1],
        "box": (a[0] // 3, a[1] // 3) == (b[0] // 3, b[1] // 3),
    }
    return next((unit for unit in same if same[unit]), None)
