"""LeetCode 51 and 52. A variant made with `dataclasses.replace` gets the same diagnosis."""

from nqueens_lib.exercises.exercise import Exercise

SIZES = [(n,) for n in range(1, 10)]

N_QUEENS = Exercise(
    name="n-queens",
    title="N-Queens (LeetCode 51)",
    statement="""
        Return every way to place `n` queens on an `n` × `n` board so that no two attack each
        other, in any order. A board is a list of `n` strings, one for each row, with `Q` for a
        queen and `.` for an empty square. `n` runs from 1 to 9.

        For `n = 4` the answer is
        `[[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]`.
    """,
    starter="""
        class Solution:
            def solveNQueens(self, n: int) -> list[list[str]]:
                pass
    """,
    hints=[
        "Every row holds exactly one queen. So go row by row, and choose only her column.",
        """
        Write a helper `extend(row)`. When `row == n`, save the board. Otherwise, for each safe
        column: choose it, explore the next row, and unchoose it.
        """,
        """
        Two squares share a diagonal when their `row - col` is the same, and an anti-diagonal
        when their `row + col` is. Keep three sets of the lines that are taken.
        """,
    ],
    answer="""
        class Solution:
            def solveNQueens(self, n: int) -> list[list[str]]:
                results, queens = [], []
                cols, diag, anti = set(), set(), set()

                def extend(row):
                    if row == n:
                        results.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
                        return
                    for col in range(n):
                        if col in cols or row - col in diag or row + col in anti:
                            continue
                        queens.append(col)  # choose
                        cols.add(col)
                        diag.add(row - col)
                        anti.add(row + col)
                        extend(row + 1)  # explore
                        queens.pop()  # unchoose
                        cols.remove(col)
                        diag.remove(row - col)
                        anti.remove(row + col)

                extend(0)
                return results
    """,
    explanation="""
        The path is `queens`, the choices are the columns whose three lines are free, and the end
        condition is `row == n`. Every step that chooses has a twin that unchooses. The strings are
        built only at a solution, so each saved board is a fresh list that later steps cannot touch.
    """,
    function="solveNQueens",
    cases=SIZES,
    example="4",
)

N_QUEENS_II = Exercise(
    name="n-queens-ii",
    title="N-Queens II (LeetCode 52)",
    statement="""
        Return the number of ways to place `n` queens on an `n` × `n` board so that no two attack
        each other. `n` runs from 1 to 9. For `n = 4` the answer is 2.
    """,
    starter="""
        class Solution:
            def totalNQueens(self, n: int) -> int:
                pass
    """,
    hints=[
        "The search is the one that lists the boards. What can go, now that nobody sees them?",
        """
        Let the helper return the number of ways to fill the remaining rows. What is that number
        when no row remains?
        """,
        """
        A full board counts 1. Any other counts the sum, over the safe columns of the next row, of
        what the helper returns with a queen there.
        """,
    ],
    answer="""
        class Solution:
            def totalNQueens(self, n: int) -> int:
                cols, diag, anti = set(), set(), set()

                def extend(row):
                    if row == n:
                        return 1
                    total = 0
                    for col in range(n):
                        if col in cols or row - col in diag or row + col in anti:
                            continue
                        cols.add(col)  # choose
                        diag.add(row - col)
                        anti.add(row + col)
                        total += extend(row + 1)  # explore
                        cols.remove(col)  # unchoose
                        diag.remove(row - col)
                        anti.remove(row + col)
                    return total

                return extend(0)
    """,
    explanation="""
        No board is kept: the three sets are all that the search needs to know. Each call returns
        its own count, so there is no shared counter, and no `nonlocal` to forget.
    """,
    function="totalNQueens",
    cases=SIZES,
    example="4",
)
