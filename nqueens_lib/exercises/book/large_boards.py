"""The exercises of chapter 10."""

from itertools import permutations
from typing import Any

from nqueens_lib.board import conflicts
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture


def _any_solution(args: Args, result: Any, expected: Any) -> str | None:
    (n,) = args
    if not isinstance(result, list | tuple) or any(type(col) is not int for col in result):
        return "The result should be a list of columns, one integer for each row."
    if sorted(result) != list(range(n)):
        return f"The result should hold each column from 0 to {n - 1} exactly once."
    for a, b in conflicts(enumerate(result))[:1]:
        return f"The queens at {a} and {b} attack each other."
    return None


CONFLICTS_IN_ONE_PASS = Exercise(
    name="conflicts-in-one-pass",
    title="Conflicts in one pass",
    statement="""
        `board[row]` is the column of the queen in that row, and no column is used twice. Return
        the number of pairs of queens that share a diagonal or an anti-diagonal. The last boards
        have 30,000 queens, so there is no time to look at every pair.
    """,
    starter="""
        def slant_conflicts(board):
            pass  # Your code goes here.
    """,
    hints=[
        "Put the queens down one at a time. How many new pairs does a queen make on a diagonal "
        "that already holds three?",
        "Keep one `Counter` for `row - col` and one for `row + col`. Add the two counts to the "
        "total before you raise them.",
    ],
    answer="""
        from collections import Counter


        def slant_conflicts(board):
            diag, anti = Counter(), Counter()
            total = 0
            for row, col in enumerate(board):
                total += diag[row - col] + anti[row + col]
                diag[row - col] += 1
                anti[row + col] += 1
            return total
    """,
    explanation="""
        Each pair is counted once, when its second queen arrives. A line with $k$ queens adds
        $0 + 1 + \\dots + (k - 1)$, which is the number of pairs among them.
    """,
    function="slant_conflicts",
    cases=[
        *((board,) for n in range(1, 5) for board in permutations(range(n))),
        (tuple(range(30_000)),),
        (tuple(7 * row % 30_000 for row in range(30_000)),),
    ],
    example="(0, 1, 3, 2)",
)

STUCK = Exercise(
    name="stuck-or-not",
    title="Stuck or not?",
    statement="""
        A board is *stuck* if it has a conflict, and no swap of two rows' columns leaves it with
        fewer. Return whether `board`, a tuple that uses each column once, is stuck. The boards
        are small.
    """,
    starter="""
        def is_stuck(board):
            pass  # Your code goes here.
    """,
    hints=[
        "Write a helper that counts conflicts, and try every pair of rows on a copy of the board.",
        "Two cases are easy to miss. A solution is not stuck. A swap that leaves the count as it "
        "was is no way out.",
    ],
    answer="""
        from itertools import combinations


        def is_stuck(board):
            pairs = list(combinations(range(len(board)), 2))

            def conflicts(queens):
                return sum(abs(queens[a] - queens[b]) == b - a for a, b in pairs)

            def swapped(a, b):
                queens = list(board)
                queens[a], queens[b] = queens[b], queens[a]
                return queens

            now = conflicts(board)
            return now > 0 and all(conflicts(swapped(*p)) >= now for p in pairs)
    """,
    explanation="""
        Being stuck says something only about a board's neighbors. A solution may be two swaps
        away, behind a board that is no better than this one.
    """,
    function="is_stuck",
    cases=[
        *((board,) for n in range(1, 5) for board in permutations(range(n))),
        *((board,) for board in list(permutations(range(6)))[::13]),
    ],
    example="(0, 3, 5, 2, 4, 1)",
    picture=Picture.of_board,
)

ONE_ROW_OF_THE_FORMULA = Exercise(
    name="one-row-of-the-formula",
    title="One queen in a trillion",
    statement="""
        Return the column of the queen in `row` on the board that the staircase formula would
        build, for any n from 4. The last boards have a trillion rows, so do not build them.
    """,
    starter="""
        def column(n, row):
            pass  # Your code goes here.
    """,
    hints=[
        "Start with the plain staircases. Which column has row `row` of the upper one? The lower "
        "one starts in row `n // 2`.",
        "When `n % 6 == 3`, each staircase is rotated: the upper by one place and the lower by "
        "two. That is an addition and a `%`.",
        "When `n % 6 == 2`, the lower staircase is 2, 0, then 6, 8, 10 and so on, and at last 4.",
    ],
    answer="""
        def column(n, row):
            half = n // 2
            step = row - half  # how far down the lower staircase
            if n % 6 == 3:
                if row < half:
                    return 2 * ((row + 1) % half) + 1
                return 2 * ((step + 2) % (n - half))
            if row < half:
                return 2 * row + 1
            if n % 6 == 2:
                return {0: 2, 1: 0, half - 1: 4}.get(step, 2 * step + 2)
            return 2 * step
    """,
    explanation="""
        Each queen takes a few operations and no memory. A board too large to store can still be
        read, one row at a time and in any order.
    """,
    function="column",
    cases=[
        *((n, row) for n in (4, 5, 6, 7, 8, 9, 14, 15) for row in range(n)),
        *((n, row) for n in range(10**12, 10**12 + 6) for row in (0, n // 2, n - 3, n - 1)),
    ],
    example="8, 4",
)

ANY_ONE_SOLUTION = Exercise(
    name="any-one-solution",
    title="Your own local search",
    statement="""
        Return any one solution for n queens as a list of columns, for n from 4 to 100. The judge
        accepts the formula too, but the exercise is to write a local search without looking back.
    """,
    starter="""
        import random


        def place_queens(n):
            pass  # Your code goes here.
    """,
    hints=[
        "Shuffle the columns. Then pick two rows at random and swap them, and swap them back if "
        "that made things worse.",
        "Counting all conflicts after every swap is too slow. Only two queens moved, so count "
        "only their attackers, or keep a count for each diagonal.",
        "Small boards get stuck. Give each shuffle `n * n` swaps or so, and then shuffle again.",
    ],
    answer="""
        import random


        def place_queens(n):
            def attackers(row):
                col = queens[row]
                return sum(abs(col - queens[r]) == abs(row - r) for r in range(n)) - 1

            while True:
                queens = random.sample(range(n), n)
                for _ in range(20):
                    attacked = [row for row in range(n) if attackers(row)]
                    if not attacked:
                        return queens
                    for a in random.choices(attacked, k=n):
                        b = random.randrange(n)
                        before = attackers(a) + attackers(b)
                        queens[a], queens[b] = queens[b], queens[a]
                        if attackers(a) + attackers(b) > before:
                            queens[a], queens[b] = queens[b], queens[a]
    """,
    explanation="""
        This version pays O(n) for each swap that it tries, which is fine for a hundred queens and
        hopeless for a million. It also keeps swaps that change nothing in the count. Those let it
        wander off many boards on which the chapter's version would be stuck.
    """,
    function="place_queens",
    cases=[(n,) for n in (4, 5, 6, 8, 9, 14, 30, 100)],
    example="8",
    check=_any_solution,
)
