"""The exercises of chapter 4."""

from dataclasses import replace
from typing import Any

from nqueens_lib.exercises.book.leetcode import N_QUEENS_II
from nqueens_lib.exercises.book.one_queen_per_row import SMALL_BOARDS
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture

# Steps of two columns, wrapping around, give a solution whenever neither 2 nor 3 divides n.
LARGE_SOLUTION = (*range(0, 30_001, 2), *range(1, 30_001, 2))


def _wrong_index(args: Args, result: Any, expected: Any) -> str | None:
    n, row, col = args
    if result in ((row - col, row + col), (row - col + n, row + col)):
        return "The offset is probably off. The top right corner should be on diagonal 0."
    if result == expected[::-1]:
        return "The two indexes are probably in the wrong order. The diagonal's comes first."
    return None


DIAGONAL_INDEXES = Exercise(
    name="diagonal-indexes",
    title="The two indexes",
    statement="""
        Return the pair `(d, a)` of a square's indexes in `diag` and in `anti`, on an `n` × `n`
        board. Both run from 0 to `2 * n - 2`. Diagonal 0 is the top right corner, and
        anti-diagonal 0 is the top left corner.
    """,
    starter="""
        def indexes(n, row, col):
            pass  # Your code goes here.
    """,
    hints=[
        "What stays the same on a step down and to the right? And down and to the left?",
        "In the top right corner, `row - col` is `-(n - 1)`. What must you add to make that 0?",
    ],
    answer="""
        def indexes(n, row, col):
            return row - col + n - 1, row + col
    """,
    explanation="""
        There is no need to memorize the offset. Put a corner into the formula, and you can work it
        out afresh in five seconds.
    """,
    function="indexes",
    cases=[(n, row, col) for n in (1, 2, 3, 6) for row in range(n) for col in range(n)],
    example="8, 2, 5",
    diagnose=_wrong_index,
    picture=lambda n, row, col: Picture(n, ((row, col),), "The square"),
)

COUNT_WITH_FLAGS = replace(
    N_QUEENS_II,
    name="count-with-flags",
    title="Count with flags",
    statement="""
        Without looking back, count the solutions for `n` queens, using three arrays of flags and no
        grid. This is LeetCode 52.
    """,
    starter="""
        def total_n_queens(n):
            cols = [False] * n
            # Make the other two arrays here.

            def extend(row):
                pass  # Return the number of ways to fill the remaining rows.

            return extend(0)
    """,
    hints=[
        "`diag` and `anti` each need `2 * n - 1` flags.",
        "With no rows left there is exactly one way to fill them: do nothing.",
        "For each safe column, set three flags, add `extend(row + 1)` to a total, and clear them.",
    ],
    answer="""
        def total_n_queens(n):
            cols = [False] * n
            diag = [False] * (2 * n - 1)
            anti = [False] * (2 * n - 1)

            def extend(row):
                if row == n:
                    return 1
                total = 0
                for col in range(n):
                    d, a = row - col + n - 1, row + col
                    if not (cols[col] or diag[d] or anti[a]):
                        cols[col] = diag[d] = anti[a] = True
                        total += extend(row + 1)
                        cols[col] = diag[d] = anti[a] = False
                return total

            return extend(0)
    """,
    explanation="""
        Nothing here records where the queens are. The flags hold all that the rest of the search
        needs to know about them.
    """,
)

CHECK_QUICKLY = Exercise(
    name="check-quickly",
    title="Check 30,000 queens",
    statement="""
        Return `True` if a board is a solution, and `False` if not. The board is a tuple of columns,
        and the largest has 30,001 queens. That is 450 million pairs, which is too many to compare.
    """,
    starter="""
        def is_solution(board):
            pass  # Your code goes here.
    """,
    hints=[
        "A board is a solution when no two queens have the same index, for any kind of line.",
        "Put each kind of index in a set. How large is the set if no two are the same?",
    ],
    answer="""
        def is_solution(board):
            cols = set(board)
            diag = {row - col for row, col in enumerate(board)}
            anti = {row + col for row, col in enumerate(board)}
            return len(cols) == len(diag) == len(anti) == len(board)
    """,
    explanation="""
        A comprehension in braces builds a set. Giving each line a number turns "compare every
        pair" into "look for a repeat", which takes $O(n)$ time. This
        is how `nq.is_solution` checks a million queens in chapter 10.
    """,
    function="is_solution",
    cases=[*SMALL_BOARDS, (LARGE_SOLUTION,), ((*LARGE_SOLUTION, 30_001),)],
    example="(1, 3, 0, 2)",
)
