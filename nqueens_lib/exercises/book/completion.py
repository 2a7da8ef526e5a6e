"""The exercises of chapter 11."""

from collections.abc import Sequence

from nqueens_lib.board import Board, Square
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture


def _puzzle(n: int, queens: Sequence[Square], blocked: Sequence[Square] = ()) -> Picture:
    caption = "The given queens, with blocked squares marked" if blocked else "The given queens"
    return Picture(n, tuple(queens), caption, marked=tuple(blocked))


def _solution(board: Board) -> Picture:
    return Picture(len(board), tuple(enumerate(board)), "The solution")


MOST_CONSTRAINED_ROW = Exercise(
    name="most-constrained-row",
    title="Pick the row",
    statement="""
        `queens` is a list of (row, column) squares on an n×n board, with no conflict and at least
        one row empty. Return the empty row with the fewest free squares. If several tie, return
        the one nearest the top.
    """,
    starter="""
        def most_constrained(n, queens):
            pass  # Your code goes here.
    """,
    hints=[
        "Write a helper that counts the free squares of one row. Queens below that row attack it "
        "too.",
        "`min(rows, key=helper)` returns the first of the rows that tie. Leave out the rows that "
        "have a queen, but not those with no free square.",
    ],
    answer="""
        def most_constrained(n, queens):
            def free_squares(row):
                return sum(
                    all(abs(col - c) not in (0, abs(row - r)) for r, c in queens)
                    for col in range(n)
                )

            taken = {row for row, col in queens}
            empty = [row for row in range(n) if row not in taken]
            return min(empty, key=free_squares)
    """,
    explanation="""
        A row with no free square wins, as it should: choosing it is how the search learns that it
        is at a dead end.
    """,
    function="most_constrained",
    cases=[
        (4, []),
        (4, [(0, 0)]),
        (4, [(3, 1)]),
        (4, [(0, 0), (1, 2)]),
        (5, [(4, 2)]),
        (6, [(1, 2), (4, 1)]),
        (6, [(5, 0), (4, 2), (3, 4)]),
        (8, [(4, 2), (7, 6)]),
        (8, [(1, 3), (6, 2), (7, 4)]),
        (8, [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]),
    ],
    example="8, [(1, 3), (6, 2), (7, 4)]",
    picture=_puzzle,
)

COUNT_COMPLETIONS = Exercise(
    name="count-completions",
    title="Count the completions",
    statement="""
        Return the number of solutions of the n×n board that have a queen on every square of
        `queens` and on no square of `blocked`. Both are lists of (row, column) squares. The given
        queens may attack each other. n is at most 9, so row order is quick enough.
    """,
    starter="""
        def count_completions(n, queens, blocked):
            pass  # Your code goes here.
    """,
    hints=[
        "Start from your solver of chapter 4. Only the choices in each row change.",
        "Do not skip a row that has a given queen. Make her column its only choice, and test it "
        "like any other. What should happen if a row has two given queens?",
    ],
    answer="""
        def count_completions(n, queens, blocked):
            choices = [set(range(n)) for row in range(n)]
            for row, col in queens:
                choices[row] &= {col}
            for row, col in blocked:
                choices[row] -= {col}

            def extend(row, cols, diag, anti):
                if row == n:
                    return 1
                total = 0
                for col in choices[row] - cols:
                    d, a = row - col, row + col
                    if d not in diag and a not in anti:
                        total += extend(row + 1, cols | {col}, diag | {d}, anti | {a})
                return total

            return extend(0, set(), set(), set())
    """,
    explanation="""
        Every awkward input takes care of itself. Two given queens in one row, or a given queen on
        a blocked square, leave that row with no choice. Given queens on one column or diagonal
        fail the ordinary test.
    """,
    function="count_completions",
    cases=[
        (1, [], []),
        (1, [], [(0, 0)]),
        (4, [], []),
        (4, [(0, 1)], []),
        (4, [(3, 1)], []),
        (4, [(3, 3)], []),
        (4, [], [(2, 0)]),
        (4, [(0, 1)], [(0, 1)]),
        (4, [(0, 1), (0, 2)], []),
        (5, [(3, 0), (4, 1)], []),
        (6, [(1, 2)], [(0, 0)]),
        (8, [(0, 0), (3, 1)], []),
        (8, [(7, 3)], [(0, 2), (4, 4)]),
        (9, [(4, 4)], [(0, 1), (8, 2)]),
    ],
    example="8, [(7, 3)], [(0, 2)]",
    picture=_puzzle,
)

FEWEST_CLUES = Exercise(
    name="fewest-clues",
    title="Set a puzzle",
    statement="""
        `board` is a solution with at most eight queens. You want to give away as few of its queens
        as you can, so that `board` is the only completion. Return how many you need.
    """,
    starter="""
        def fewest_clues(board):
            pass  # Your code goes here.
    """,
    hints=[
        "List all the other solutions of this size once. A set of clues works if each of those "
        "differs from `board` in at least one of the clues' rows.",
        "Try the sets of rows from small to large with `itertools.combinations`. The empty set "
        "counts.",
    ],
    answer="""
        from itertools import combinations


        def fewest_clues(board):
            n = len(board)
            solutions = [()]
            for row in range(n):
                solutions = [
                    (*path, col)
                    for path in solutions
                    for col in range(n)
                    if all(abs(col - c) not in (0, row - r) for r, c in enumerate(path))
                ]
            rivals = [other for other in solutions if other != tuple(board)]
            for size in range(n + 1):
                for rows in combinations(range(n), size):
                    if all(any(b[r] != board[r] for r in rows) for b in rivals):
                        return size
    """,
    explanation="""
        Each clue rules out the rivals that lack that queen, and the task is to rule them all out
        with the fewest. With every queen as a clue no rival is left, so the loop always returns.
    """,
    function="fewest_clues",
    cases=[
        ((0,),),
        ((1, 3, 0, 2),),
        ((0, 2, 4, 1, 3),),
        ((1, 3, 5, 0, 2, 4),),
        ((0, 2, 4, 6, 1, 3, 5),),
        ((1, 3, 0, 6, 4, 2, 5),),
        ((0, 4, 7, 5, 2, 6, 1, 3),),
        ((2, 4, 1, 7, 0, 6, 3, 5),),
        ((2, 5, 7, 0, 3, 6, 4, 1),),
    ],
    example="(1, 3, 0, 2)",
    picture=_solution,
)
