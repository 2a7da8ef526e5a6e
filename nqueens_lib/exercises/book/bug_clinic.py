"""Broken solvers to mend (chapter 13). `bug_clinic_harder` has five more."""

from dataclasses import replace
from inspect import cleandoc
from typing import Any

from nqueens_lib.exercises.book.leetcode import N_QUEENS, N_QUEENS_II
from nqueens_lib.exercises.exercise import Exercise


def patient(*, broken: str, mends: dict[str, str], **texts: Any) -> Exercise:
    """Make an exercise whose answer is its starter, with each faulty text replaced."""
    starter = answer = cleandoc(broken)
    for faulty, mended in mends.items():
        answer = answer.replace(faulty, mended)
    problem = N_QUEENS_II if "def total" in starter else N_QUEENS
    return replace(problem, starter=starter, answer=answer, **texts)


COUNTER = patient(
    name="clinic-counter",
    title="Case 1: the counter that is not there",
    statement="""
        This should count the solutions. It does not get past `n = 1`. (`cols | {col}` is a new
        set with one more member.)
    """,
    broken="""
        def totalNQueens(n):
            total = 0

            def extend(row, cols, diag, anti):
                if row == n:
                    total += 1
                    return
                for col in range(n):
                    d, a = row - col, row + col
                    if col not in cols and d not in diag and a not in anti:
                        extend(row + 1, cols | {col}, diag | {d}, anti | {a})

            extend(0, set(), set(), set())
            return total
    """,
    mends={"        if row == n:": "        nonlocal total  # mended\n        if row == n:"},
    hints=[
        "`extend` reads `n` from the outer function with no trouble. How is `total` different?",
        "A function that assigns to a name gets a local variable of that name, unless it says not.",
    ],
    explanation="""
        `total += 1` is an assignment, so Python makes `total` local to `extend`, where it has no
        value yet. `results.append(...)` never has this trouble, as it assigns to no name. You can
        also let `extend` return its count. Nothing is unchosen here, and that is no bug:
        `cols | {col}` builds a new set, and leaves the caller's alone.
    """,
)

CROWD = patient(
    name="clinic-crowd",
    title="Case 2: a crowded board",
    statement="This returns the right number of boards, but they hold too many queens.",
    broken="""
        def solveNQueens(n):
            grid = [["."] * n for _ in range(n)]
            cols = [False] * n
            diag, anti = [False] * (2 * n - 1), [False] * (2 * n - 1)
            results = []

            def extend(row):
                if row == n:
                    results.append(["".join(line) for line in grid])
                    return
                for col in range(n):
                    d, a = row - col + n - 1, row + col
                    if not (cols[col] or diag[d] or anti[a]):
                        grid[row][col] = "Q"
                        cols[col] = diag[d] = anti[a] = True
                        extend(row + 1)
                        cols[col] = diag[d] = anti[a] = False

            extend(0)
            return results
    """,
    mends={"anti[a] = False": 'anti[a] = False\n                grid[row][col] = "."  # mended'},
    hints=[
        "The extra queens stand on squares that the search tried earlier, and gave up.",
        "Count the lines that choose, and the lines that unchoose.",
    ],
    explanation="""
        The flags were cleared, so the search itself was right, but no queen ever left the grid.
        Write each line that unchooses as soon as you have written the line that it undoes.
    """,
)

ECHO = patient(
    name="clinic-echo",
    title="Case 3: every row the same",
    statement="The same program, with its undo in place. Now it has another illness.",
    broken="""
        def solveNQueens(n):
            grid = [["."] * n] * n
            cols = [False] * n
            diag, anti = [False] * (2 * n - 1), [False] * (2 * n - 1)
            results = []

            def extend(row):
                if row == n:
                    results.append(["".join(line) for line in grid])
                    return
                for col in range(n):
                    d, a = row - col + n - 1, row + col
                    if not (cols[col] or diag[d] or anti[a]):
                        grid[row][col] = "Q"
                        cols[col] = diag[d] = anti[a] = True
                        extend(row + 1)
                        cols[col] = diag[d] = anti[a] = False
                        grid[row][col] = "."

            extend(0)
            return results
    """,
    mends={'[["."] * n] * n': '[["."] * n for _ in range(n)]  # mended'},
    hints=[
        "A queen that is placed in one row shows up in all of them.",
        "Add `print(grid[0] is grid[-1])`, and look at what it prints for `n = 2`.",
    ],
    explanation="""
        Multiplying a list repeats references, so the grid was one row, listed `n` times. A
        comprehension builds a new row on each turn. `["."] * n` and `[False] * n` are safe, since
        a string or a flag is only ever replaced, and never changed in place.
    """,
)

MEMORY = patient(
    name="clinic-memory",
    title="Case 4: right the first time",
    statement="""
        Try this on any one `n`, and the answer is right. Yet it does not pass. What does a judge
        do that you did not?
    """,
    broken="""
        class Solution:
            results = []

            def solveNQueens(self, n):
                self.extend(n, ())
                return self.results

            def extend(self, n, queens):
                row = len(queens)
                if row == n:
                    rows = ["." * c + "Q" + "." * (n - c - 1) for c in queens]
                    self.results.append(rows)
                    return
                for col in range(n):
                    gaps = [(row - r, abs(col - c)) for r, c in enumerate(queens)]
                    if all(across not in (0, down) for down, across in gaps):
                        self.extend(n, queens + (col,))
    """,
    mends={
        "    results = []\n\n": "",
        "self.extend(n, ())": "self.results = []  # mended\n        self.extend(n, ())",
    },
    hints=[
        "Look at the board that comes back for `n = 2`. Which `n` does it solve?",
        "How many times does the line `results = []` run?",
    ],
    explanation="""
        A list in the body of a class is made once, and every instance shares it, so each call
        added to the answers of the last. A global list does the same, and so does a default
        argument such as `results=[]`. Make all of your state inside the call.
    """,
)

PHANTOM = patient(
    name="clinic-phantom",
    title="Case 5: the phantom attacker",
    statement="Every board that this returns is a solution, but it does not return them all.",
    broken="""
        def solveNQueens(n):
            grid = [["."] * n for _ in range(n)]
            results = []

            def is_valid(row, col):
                for step in range(1, row + 1):
                    for c in (col, col - step, col + step):
                        if c < n and grid[row - step][c] == "Q":
                            return False
                return True

            def extend(row):
                if row == n:
                    results.append(["".join(line) for line in grid])
                    return
                for col in range(n):
                    if is_valid(row, col):
                        grid[row][col] = "Q"
                        extend(row + 1)
                        grid[row][col] = "."

            extend(0)
            return results
    """,
    mends={
        'if c < n and grid[row - step][c] == "Q":': (
            'if 0 <= c < n and grid[row - step][c] == "Q":  # mended'
        )
    },
    hints=[
        "Take the missing board, and test its queens by hand. Which one does `is_valid` refuse?",
        "With a queen on `(1, 3)`, test `(2, 0)`. Which squares of row 1 are read?",
    ],
    explanation="""
        Off the left edge, `c` was negative, and Python read from the right edge instead. The scan
        wrapped around the board and met queens that attack nothing. Java or Go would have stopped
        with an error. Python answers wrongly and says nothing.
    """,
)
