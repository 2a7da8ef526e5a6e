"""The exercises of chapter 1."""

from itertools import permutations, product

from nqueens_lib.board import Square, shared_line
from nqueens_lib.exercises.compare import Args, any_order
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture

PAIRS = sorted(permutations(product(range(4), repeat=2), 2), key=lambda pair: max(map(max, pair)))


def _missed_line(args: Args, result: object, expected: object) -> str | None:
    line = shared_line(*args)
    if result is False and line:
        return f"These queens are on one {line}. Your test probably misses that kind of line."
    return None


def _draw_queens(queens: list[Square]) -> Picture:
    n = max((max(square) + 1 for square in queens), default=1)
    return Picture(n, tuple(queens), "The queens")


ATTACKS = Exercise(
    name="attacks",
    title="Do two queens attack?",
    statement="""
        Without looking back, write `attacks(a, b)`. The arguments are two different squares, each
        a `(row, col)` pair. Return `True` if queens on them attack each other, and `False` if not.
    """,
    starter="""
        def attacks(a, b):
            row_a, col_a = a
            row_b, col_b = b
            # Your code goes here.
    """,
    hints=[
        "There are three ways to attack: along a row, along a column, and on a slant.",
        "On a slant, the distance in rows equals the distance in columns. Either may be negative.",
    ],
    answer="""
        def attacks(a, b):
            row_a, col_a = a
            row_b, col_b = b
            on_a_slant = abs(row_a - row_b) == abs(col_a - col_b)
            return row_a == row_b or col_a == col_b or on_a_slant
    """,
    explanation="""
        Without `abs`, the test would see only the diagonal, along which the row and the column
        rise together. On the anti-diagonal one rises as the other falls.
    """,
    function="attacks",
    cases=PAIRS,
    example="(0, 1), (2, 3)",
    diagnose=_missed_line,
    picture=lambda a, b: Picture(4, (a, b), "The two queens"),
)

COUNT_CONFLICTS = Exercise(
    name="count-conflicts",
    title="Count the conflicts",
    statement="""
        `queens` is a list of squares. Return the number of pairs of queens that attack each other.
        Two queens on one line are a pair even when a third stands between them, so
        `[(0, 0), (1, 1), (2, 2)]` has three conflicts.
    """,
    starter="""
        def count_conflicts(queens):
            total = 0
            # Your code goes here.
            return total
    """,
    hints=[
        "Two nested loops meet every pair twice, and each queen also meets herself.",
        "Compare each queen only with those before her in the list, or use `combinations`.",
    ],
    answer="""
        from itertools import combinations


        def count_conflicts(queens):
            total = 0
            for (r1, c1), (r2, c2) in combinations(queens, 2):
                if r1 == r2 or c1 == c2 or abs(r1 - r2) == abs(c1 - c2):
                    total += 1
            return total
    """,
    explanation="""
        A count says more than a yes or a no: it says how far a position is from a solution.
        Chapter 10 finds solutions by driving this number down.
    """,
    function="count_conflicts",
    cases=[
        ([],),
        ([(0, 0)],),
        ([(0, 0), (0, 1)],),
        ([(0, 0), (1, 0)],),
        ([(0, 1), (1, 0)],),
        ([(0, 0), (1, 2)],),
        ([(0, 0), (1, 1), (2, 2)],),
        ([(0, 0), (1, 2), (2, 0)],),
        *[(list(enumerate(board)),) for board in permutations(range(4))],
    ],
    example="[(0, 0), (1, 1), (2, 2)]",
    picture=_draw_queens,
)

SAFE_SQUARES = Exercise(
    name="safe-squares",
    title="Where can the next queen go?",
    statement="""
        Some queens stand on an `n` × `n` board. Return a list of the empty squares that none of
        them attacks, in any order. `safe_squares(3, [(1, 0)])` is `[(0, 2), (2, 2)]`: the two
        ringed squares from earlier in the chapter.
    """,
    starter="""
        def safe_squares(n, queens):
            safe = []
            # Your code goes here.
            return safe
    """,
    hints=[
        "Go through all the squares. A square is safe only if *no* queen attacks it.",
        """
        Write a helper that loops over the queens for one square. A queen's own square needs no
        special care, because it is in her row.
        """,
    ],
    answer="""
        def safe_squares(n, queens):
            def attacked(row, col):
                for r, c in queens:
                    if r == row or c == col or abs(r - row) == abs(c - col):
                        return True
                return False

            safe = []
            for row in range(n):
                for col in range(n):
                    if not attacked(row, col):
                        safe.append((row, col))
            return safe
    """,
    explanation="""
        The usual slip is to accept a square as soon as *one* queen fails to attack it. You can
        reject a square early, but you can accept it only after you have asked every queen.
    """,
    function="safe_squares",
    cases=[
        (1, []),
        (1, [(0, 0)]),
        *[(3, [square]) for square in product(range(3), repeat=2)],
        (4, [(0, 1), (1, 3)]),
        (5, [(4, 4), (2, 1)]),
        (8, [(0, 2), (1, 4), (6, 3)]),
    ],
    example="3, [(1, 0)]",
    check=any_order,
    picture=lambda n, queens: Picture(n, tuple(queens), "The queens"),
)
