"""The grid at each step of a Sudoku's search, and its harms: a digit too many, or one passed by."""

from functools import cache
from itertools import pairwise, product

from nqueens_lib.engine.tracing.events import Value
from nqueens_lib.engine.tracing.run import Node, Run, Square
from nqueens_lib.engine.tracing.view import (
    Cells,
    Grid,
    at_each_step,
    cells_of,
    changes_in,
    differences,
)
from nqueens_lib.engine.verdict import Finding

SIDE = 9
SQUARES = list(product(range(SIDE), repeat=2))
SIGNS = {"", *"0123456789"}
FEWEST_CLUES = 17


def view_of(run: Run) -> "Digits | None":
    """Follow every variable that begins as a puzzle."""
    read = cache(_digits)
    starts = [(read(seen[0][1]), seen) for seen in run.histories.values()]
    if not (clues := next((grid for grid, _ in starts if grid and _is_puzzle(grid)), None)):
        return None
    values = (each for start, seen in starts if start == clues and seen[1:] for each in seen)
    grids = at_each_step(run, {0: clues} | {step: grid for step, v in values if (grid := read(v))})
    return Digits(run, grids, changes_in([clues, *grids])[1:])


def _digits(value: Value) -> Cells | None:
    grid = cells_of(value) or ()
    if [len(row) for row in grid] != [SIDE] * SIDE or not all(map(SIGNS.issuperset, grid)):
        return None
    return tuple(tuple(sign.strip("0") for sign in row) for row in grid)


def _is_puzzle(grid: Cells) -> bool:
    """Enough clues, and none twice in a row, which tells a puzzle from a board of 0 and 1."""
    rows = ["".join(row) for row in grid]
    return sum(map(len, rows)) >= FEWEST_CLUES and all(len(set(row)) == len(row) for row in rows)


class Digits(Grid):
    """The marked squares are those that the search has filled."""

    name, n, box = "sudoku", SIDE, 3

    def harm(self) -> Finding | None:
        """Compare the grid at each step with the puzzle's only solution."""
        run = self.run
        solution = _digits(run.expected)
        if not (solution and run.result and (final := _digits(run.result))):
            return None
        if all(map(all, final)):
            return self._broken_rule(final)
        return None if run.cut_short else self._given_up(solution)

    def _broken_rule(self, final: Cells) -> Finding | None:
        """Find the first digit that is written for good beside its twin."""
        steps = range(1, len(self.grids))
        written = {square: step for step in steps for square in self.changed(step - 1, step)}
        for square, step in sorted(written.items(), key=lambda entry: entry[1]):
            digit = self.at(step, square)
            holders = [(r, c) for r, c in SQUARES if digit == final[r][c] == self.at(step, (r, c))]
            for twin in holders if square in holders else ():
                if twin != square and (unit := _shared(square, twin)):
                    what = f"writes {digit} on {square}, though {twin} in the same {unit} holds it"
                    return self.run.blame(step, f"{what} already", square, twin)
        return None

    def _given_up(self, solution: Cells) -> Finding | None:
        """Find the last call that begins with a grid which is right so far."""
        run = self.run

        @cache
        def is_right(grid: Cells) -> bool:
            return not any(grid[row][col] for row, col in differences(grid, solution))

        if solution in self.grids:
            after = range(self.grids.index(solution) + 1, len(self.grids))
            for step, square in ((s, each) for s in after for each in self.changed(s - 1, s)):
                what = f"takes the {self.at(step - 1, square)} off {square}"
                return run.blame(step, f"{what}, though the grid was solved", square)
        right = [node for node in run.nodes if is_right(self.grids[node.first])]
        if solution in self.grids or not right:
            return None
        node = max(right, key=lambda node: (len(self.marks[node.first]), node.first))
        if (at := self._in_hand(node)) is None:
            return run.blame(node.last, "ends a call in which every digit so far is right")
        digit = f"the {solution[at[0]][at[1]]} that belongs on {at}"
        what = f"ends a call that has skipped {digit}, though every digit so far is right"
        return run.blame(node.last, what, at)

    def _in_hand(self, node: Node) -> Square | None:
        """A call works on the square that it writes on, or on one that its variables name."""
        tried = [at for child in node.children for at in self.changed(node.first, child.first)]
        numbers = [
            v.plain for v in self.run.call_at[node.last].values.values() if type(v.plain) is int
        ]
        named = (at for at in pairwise(numbers) if at in SQUARES)
        return next((at for at in [*tried, *named] if not self.at(node.first, at)), None)


def _shared(a: Square, b: Square) -> str | None:
    same_box = (a[0] // 3, a[1] // 3) == (b[0] // 3, b[1] // 3)
    return "row" if a[0] == b[0] else "column" if a[1] == b[1] else "box" if same_box else None
