"""The exercises of chapter 3."""

from dataclasses import replace

from nqueens_lib.analysis.profile import nodes
from nqueens_lib.board import Board, shared_line
from nqueens_lib.exercises.book.leetcode import N_QUEENS
from nqueens_lib.exercises.compare import Args, any_order
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.solvers.scan import Grid
from nqueens_lib.verdict import Picture

DIRECTIONS = {
    "column": "straight up",
    "diagonal": "up and to the left",
    "anti-diagonal": "up and to the right",
}


def _grid(board: Board, n: int) -> Grid:
    queens = set(enumerate(board))
    return [["Q" if (row, col) in queens else "." for col in range(n)] for row in range(n)]


def _draw_test(grid: Grid, row: int, col: int) -> Picture:
    queens = tuple((r, grid[r].index("Q")) for r in range(row))
    return Picture(len(grid), queens, "The square being tested is marked", marked=((row, col),))


def _wrong_direction(args: Args, result: object, expected: object) -> str | None:
    grid, row, col = args
    queens = _draw_test(*args).queens
    lines = [line for queen in queens if (line := shared_line(queen, (row, col)))]
    if result is True and lines:
        return f"Your scan probably misses the queen that stands {DIRECTIONS[lines[0]]}."
    if result is False and any(shared_line((r, c - len(grid)), (row, col)) for r, c in queens):
        return "A scan may have left the board. In Python, index -1 is the last column."
    return None


def _gives_up(args: Args, result: object, expected: object) -> str | None:
    if result is None:
        return (
            "Either a solution is not passed up to the caller, or the loop gives up at its first "
            "dead end. When the call below replies `None`, go on to the next column."
        )
    return None


NO_NEIGHBORS = Exercise(
    name="no-neighbors",
    title="A smaller backtracking problem",
    statement="""
        Kings attack only their neighbors. List every way to fill one row of `n` squares with kings
        (`K`) and empty squares (`.`) so that no two kings stand side by side, in any order. For
        `n = 2` the answer is `["..", ".K", "K."]`. Name the path, the choices and the end condition
        before you start.
    """,
    starter="""
        def king_rows(n):
            path, results = [], []

            def extend():
                pass  # Your code goes here.

            extend()
            return results
    """,
    hints=[
        "The path is the characters so far. The end condition is that there are `n` of them.",
        'You may always choose `"."`. You may choose `"K"` unless the path ends in one.',
        "Choose with `path.append(...)`, explore with `extend()`, and unchoose with `path.pop()`.",
    ],
    answer="""
        def king_rows(n):
            path, results = [], []

            def extend():
                if len(path) == n:
                    results.append("".join(path))
                    return
                choices = "." if path and path[-1] == "K" else ".K"
                for choice in choices:
                    path.append(choice)  # choose
                    extend()  # explore
                    path.pop()  # unchoose

            extend()
            return results
    """,
    explanation="""
        It is the queens' program with the details changed. Even the copy is there: `"".join(path)`
        saves a snapshot of a list that goes on changing.
    """,
    function="king_rows",
    cases=[(n,) for n in range(1, 9)],
    example="3",
    check=any_order,
)

IS_VALID = Exercise(
    name="is-valid",
    title="Write the scan",
    statement="""
        Write `is_valid` yourself, in any style. `grid` is a list of lists of `"Q"` and `"."`, with
        a queen in each row above `row` and none elsewhere. Return `True` if the square
        `(row, col)` is safe, and `False` if not.
    """,
    starter="""
        def is_valid(grid, row, col):
            n = len(grid)
            # Your code goes here.
    """,
    hints=[
        "Look straight up, up and to the left, and up and to the right.",
        """
        One loop can do all three. At `step` rows above the square, look at the columns `col`,
        `col - step` and `col + step`, but only at those that are on the board.
        """,
    ],
    answer="""
        def is_valid(grid, row, col):
            n = len(grid)
            for step in range(1, row + 1):
                for c in (col, col - step, col + step):
                    if 0 <= c < n and grid[row - step][c] == "Q":
                        return False
            return True
    """,
    explanation="""
        Both bounds matter, but only one of them complains. Past the right edge, Python raises an
        `IndexError`. Past the left edge, a negative index quietly reads from the other side of the
        board, and finds attackers that are not there.
    """,
    function="is_valid",
    cases=[
        (_grid(board, n), len(board), col)
        for n in range(1, 6)
        for board in nodes(n)
        if len(board) < n
        for col in range(n)
    ],
    example='[[".", "Q", "."], [".", ".", "."], [".", ".", "."]], 1, 2',
    diagnose=_wrong_direction,
    picture=_draw_test,
)

BACKTRACK = replace(
    N_QUEENS,
    name="backtrack",
    title="Write the search",
    statement="""
        The test is written for you. Write `extend` from memory, so that the function returns every
        solution as a list of strings. This is LeetCode 51.
    """,
    starter="""
        def solve_n_queens(n):
            grid = [["."] * n for _ in range(n)]
            results = []

            def is_valid(row, col):
                for step in range(1, row + 1):
                    for c in (col, col - step, col + step):
                        if 0 <= c < n and grid[row - step][c] == "Q":
                            return False
                return True

            def extend(row):
                pass  # Your code goes here.

            extend(0)
            return results
    """,
    hints=[
        "Begin with the end condition. What is `row` when every queen has been placed?",
        "Loop over the columns. For each safe one: choose, explore, unchoose.",
        'Save `["".join(line) for line in grid]`, and not `grid` itself.',
    ],
    answer="""
        def solve_n_queens(n):
            grid = [["."] * n for _ in range(n)]
            results = []

            def is_valid(row, col):
                for step in range(1, row + 1):
                    for c in (col, col - step, col + step):
                        if 0 <= c < n and grid[row - step][c] == "Q":
                            return False
                return True

            def extend(row):
                if row == n:
                    results.append(["".join(line) for line in grid])
                    return
                for col in range(n):
                    if is_valid(row, col):
                        grid[row][col] = "Q"  # choose
                        extend(row + 1)  # explore
                        grid[row][col] = "."  # unchoose

            extend(0)
            return results
    """,
    explanation="""
        Once it passes, break it on purpose. Take out the unchoose line, or stop at `row == n - 1`,
        and see what the judge says. It is good to have met those symptoms before they meet you.
    """,
)

FIRST_SOLUTION = Exercise(
    name="first-solution",
    title="Stop at the first",
    statement="""
        Return the first solution that the search meets, as a tuple of columns, or `None` if there
        is none. Do not use a generator. `n` goes up to 14, so there is no time to find them all.

        Here the path is the tuple `board`, which starts empty, as `()`. `board + (col,)` is a new
        tuple with one more queen. The comma is what makes `(col,)` a tuple.
    """,
    starter="""
        def first_solution(n):
            def is_safe(board, col):
                row = len(board)
                for r, c in enumerate(board):
                    if abs(col - c) in (0, row - r):
                        return False
                return True

            def extend(board):
                pass  # Your code goes here.

            return extend(())
    """,
    hints=[
        """
        `extend(board + (col,))` chooses and explores in one step. Since `board` itself is
        unchanged, there is nothing to unchoose.
        """,
        """
        Give `extend` a new promise: it returns the first solution that begins with `board`, or
        `None`. What should the loop do with each kind of reply?
        """,
    ],
    answer="""
        def first_solution(n):
            def is_safe(board, col):
                row = len(board)
                for r, c in enumerate(board):
                    if abs(col - c) in (0, row - r):
                        return False
                return True

            def extend(board):
                if len(board) == n:
                    return board
                for col in range(n):
                    if is_safe(board, col):
                        found = extend(board + (col,))
                        if found is not None:
                            return found
                return None

            return extend(())
    """,
    explanation="""
        Success is passed up through every waiting call, and each leaves its loop at once. Failure
        is not passed up: it only means that the loop goes on to the next column.
    """,
    function="first_solution",
    cases=[(n,) for n in (1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 14)],
    example="8",
    diagnose=_gives_up,
)
