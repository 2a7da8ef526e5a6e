"""Read a Sudoku grid: nine rows of nine digits or blanks."""

from typing import Any

from nqueens_lib.engine.tracing.run import Run

SIDE = 9
EMPTY = "."
CELLS = dict.fromkeys((EMPTY, "0", 0, None, "", " "), EMPTY) | {
    written: str(digit) for digit in range(1, SIDE + 1) for written in (digit, str(digit))
}
FEWEST_CLUES = 17


def as_sudoku(plain: Any) -> str | None:
    """Write a grid as one string, row by row, if it is one."""
    if type(plain) is not tuple or len(plain) != SIDE:
        return None
    if not all(type(row) in (tuple, str) and len(row) == SIDE for row in plain):
        return None
    cells = [None if type(cell) is bool else CELLS.get(cell) for row in plain for cell in row]
    text = "".join(filter(None, cells))
    return text if len(text) == SIDE**2 else None


def read_sudoku(run: Run) -> list[str] | None:
    """Return the grid at each step. Every variable that begins as the clues is followed."""
    starts = {
        variable: as_sudoku(history[0][1].plain) for variable, history in run.histories.items()
    }
    clues = next(filter(_is_puzzle, starts.values()), None)
    if clues is None:
        return None
    changes = {
        step: grid
        for variable, start in starts.items()
        if start == clues and len(run.histories[variable]) > 1
        for step, value in run.histories[variable]
        if (grid := as_sudoku(value.plain))
    }
    grids = [clues]
    for step in range(1, len(run.events)):
        grids.append(changes.get(step, grids[-1]))
    return grids


def changed_cells(before: str, after: str) -> list[int]:
    """List the places at which two grids differ."""
    return [] if before == after else [at for at, cell in enumerate(after) if cell != before[at]]


def _is_puzzle(grid: str | None) -> bool:
    """Enough clues, and none twice in a row, which tells a puzzle from a board of 0 and 1."""
    if grid is None:
        return False
    rows = [grid[at : at + SIDE].replace(EMPTY, "") for at in range(0, SIDE**2, SIDE)]
    return sum(map(len, rows)) >= FEWEST_CLUES and all(len(set(row)) == len(row) for row in rows)
