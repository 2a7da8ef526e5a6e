"""The last exercise of chapter 14."""

from itertools import product
from typing import Any

from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise

PUZZLES = [
    "639251748 458367912 172849365 583416297 294738156 761592483 346125879 82597..31 917683524",
    ".9..2.56. ..356.1.4 58.13.279 8529..637 367285941 91.3.6852 275613498 149.58326 6..4927..",
    "2.4.7935. 6731.59.. 58.....7. 748..3..2 1.....5.3 352.....4 ..17.2.39 ....14.2. 9.5.6..1.",
    "2...8...5 ..82...9. ....59.3. ..45..8.. ...863.72 ....1...9 1.....6.. .291.6..7 86.32...4",
    "..8..27.1 9..3.658. ...87...4 5..7..4.. 3........ ..9654... 2.3...... ....4.3.9 ..7....6.",
]
"""Each has exactly one solution."""

GRIDS = [[list(row) for row in puzzle.split()] for puzzle in PUZZLES]


def _first_wrong_square(args: Args, result: Any, expected: Any) -> str | None:
    for row, col in product(range(9), repeat=2):
        found, wanted = result[row][col], expected[row][col]
        now = f"That row now reads `{''.join(map(str, result[row])):.20}`."
        if found == ".":
            return f"Square {(row, col)} is still empty. {now}"
        if found != wanted:
            return f"Square {(row, col)} holds `{found!r:.20}`, but should hold `{wanted!r}`. {now}"
    return None


def _untouched(args: Args, result: Any, expected: Any) -> str | None:
    if result != args[0]:
        return None
    return (
        "The grid is as it began. Perhaps the search goes on after it has succeeded, and "
        "unchooses every digit, or perhaps it fills a copy."
    )


SUDOKU = Exercise(
    name="sudoku",
    title="Sudoku (LeetCode 37)",
    statement="""
        `grid` is nine lists of nine strings: `"1"` to `"9"`, or `"."` for an empty square. Fill it
        *in place*, and return nothing. Each puzzle has exactly one solution. The chapter's version
        saves a copy and goes on. This one needs a way to stop with the digits still on the grid.
    """,
    starter="""
        def solve_sudoku(grid):
            pass
    """,
    hints=[
        "List the empty squares first. Then `extend(index)` fills the one at that index.",
        "The box of a square is `(row // 3, col // 3)`.",
        "Let `extend` return `True` on success, and pass that up at once, before you unchoose.",
    ],
    answer="""
        def solve_sudoku(grid):
            squares = [(row, col) for row in range(9) for col in range(9)]
            empty = [(r, c) for r, c in squares if grid[r][c] == "."]

            def options(row, col):
                top, left = row // 3 * 3, col // 3 * 3
                seen = set(grid[row]) | {line[col] for line in grid}
                for line in grid[top : top + 3]:
                    seen.update(line[left : left + 3])
                return [digit for digit in "123456789" if digit not in seen]

            def extend(index):
                if index == len(empty):
                    return True
                row, col = empty[index]
                for digit in options(row, col):
                    grid[row][col] = digit  # choose
                    if extend(index + 1):  # explore
                        return True
                    grid[row][col] = "."  # unchoose
                return False

            extend(0)
    """,
    explanation="""
        `return True` leaves every waiting call without unchoosing, which is just what keeps the
        solution on the grid. The same change makes a queens solver stop at its first board.
    """,
    function="solve_sudoku",
    cases=[(grid,) for grid in GRIDS],
    example=repr(GRIDS[1]),
    check=_first_wrong_square,
    in_place=True,
    diagnose=_untouched,
)
