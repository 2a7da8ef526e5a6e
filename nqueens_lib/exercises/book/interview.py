"""A follow-up question to answer in code (chapter 12)."""

from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture

ONE_QUEEN_GIVEN = Exercise(
    name="one-queen-given",
    title="One queen is already there",
    statement="""
        The interviewer puts a queen on the square `(given_row, given_col)`. Count the solutions
        that include her. For `n = 4`, one solution has a queen on `(2, 0)`, and none has one on
        `(0, 0)`. Change as little of your solver as you can.
    """,
    starter="""
        def count_through(n, given_row, given_col):
            pass
    """,
    hints=[
        "The path and the end condition stay as they are. What are the choices in her row?",
        "In `given_row`, loop over `[given_col]`. In every other row, loop over `range(n)`.",
    ],
    answer="""
        def count_through(n, given_row, given_col):
            def extend(row, cols, diag, anti):
                if row == n:
                    return 1
                total = 0
                for col in [given_col] if row == given_row else range(n):
                    d, a = row - col, row + col
                    if col in cols or d in diag or a in anti:
                        continue
                    total += extend(row + 1, cols | {col}, diag | {d}, anti | {a})
                return total

            return extend(0, set(), set(), set())
    """,
    explanation="""
        Only the choices changed. Her square must still be tested, since a queen in an earlier row
        may attack it. To prune sooner, take her three lines before the search starts, and skip
        her row when you reach it. `cols | {col}` is a new set with one more member, so this version
        has nothing to undo.
    """,
    function="count_through",
    cases=[(n, row, col) for n in range(1, 7) for row in range(n) for col in range(n)]
    + [(8, 0, 0), (8, 3, 4), (8, 7, 2)],
    example="4, 2, 0",
    picture=lambda n, row, col: Picture(n, ((row, col),), "The given queen"),
)
