"""The exercises of chapter 9."""

from itertools import combinations

from nqueens_lib.exercises.exercise import Exercise

PAIR_UP = Exercise(
    name="pair-up-halves",
    title="Pair up the halves",
    statement="""
        `white` and `black` are the tallies of one split of an `n` × `n` board: plain dictionaries
        (not `Counter`s) from a mask of columns to a number of halves. Return the number of
        solutions that they make.
        `pair_up(4, {0b0011: 2, 0b0101: 7}, {0b1100: 3})` is 6.
    """,
    starter="""
        def pair_up(n, white, black):
            pass  # Your code goes here.
    """,
    hints=[
        "A white mask has just one possible partner. You can compute it, so one loop is enough.",
        "The partner is `full ^ cols`. It may be missing from `black`, and `get` can give you a 0.",
    ],
    answer="""
        def pair_up(n, white, black):
            full = (1 << n) - 1
            total = 0
            for cols, ways in white.items():
                total += ways * black.get(full ^ cols, 0)
            return total
    """,
    explanation="""
        The time depends on the number of *masks*, however many halves each stands for. The pattern
        is a common one: store one side in a dictionary, and look up what the other side lacks.
    """,
    function="pair_up",
    cases=[
        (2, {0b01: 1}, {0b10: 1}),
        (4, {0b0011: 2, 0b0101: 7}, {0b1100: 3}),
        (4, {0b0011: 2}, {0b0100: 5, 0b0011: 4}),
        (4, {0: 1}, {0b1111: 2}),
        (5, {0b00111: 2, 0b10101: 3, 0b11100: 4}, {0b11000: 5, 0b01010: 6, 0b00110: 7}),
        (3, {}, {0b001: 9}),
    ],
    example="4, {0b0011: 2, 0b0101: 7}, {0b1100: 3}",
)

QUARTER_SIZES = Exercise(
    name="quarter-sizes",
    title="Fill in the quarters",
    statement="""
        A solution for `n` queens has `k` queens in the quarter of odd rows and odd columns. Return
        how many it has in the other three: even rows with even columns, even rows with odd columns,
        and odd rows with even columns. `other_quarters(7, 1)` is `(2, 2, 2)`.
    """,
    starter="""
        def other_quarters(n, k):
            pass  # Your code goes here.
    """,
    hints=[
        "There are `n // 2` odd rows, with one queen each. `k` of those queens are accounted for.",
        "The same goes for the odd columns. And there are `n` queens in all.",
    ],
    answer="""
        def other_quarters(n, k):
            black = n // 2 - k
            return n - k - 2 * black, black, black
    """,
    explanation="""
        The first number comes to `k + n % 2`, which is the parity law. The two black quarters are
        always equal, so every solution has an even number of black queens.
    """,
    function="other_quarters",
    cases=[(n, k) for n in (1, 4, 5, 7, 8, 12) for k in range(n // 2 + 1)],
    example="7, 1",
)

WHITE_HALVES = Exercise(
    name="count-white-halves",
    title="Count the white halves",
    statement="""
        Count the peaceful ways to put a queen on a white square in each of the given rows of an
        `n` × `n` board, with no other queens. `rows` is sorted. `white_halves(4, [0, 1])` is 1:
        the queens stand on `(0, 0)` and `(1, 3)`.
    """,
    starter="""
        def white_halves(n, rows):
            pass  # Your code goes here.
    """,
    hints=[
        "Backtrack over the positions in `rows`. Any of the three solvers can be adapted.",
        "If you use masks, the attacks must also slide past the rows that get no queen.",
        "The white squares of a row are in the columns `range(row % 2, n, 2)`.",
        "With no rows at all there is one way: place nothing.",
    ],
    answer="""
        def white_halves(n, rows):
            def extend(queens):
                if len(queens) == len(rows):
                    return 1
                row = rows[len(queens)]
                total = 0
                for col in range(row % 2, n, 2):
                    if all(abs(col - c) not in (0, row - r) for r, c in queens):
                        total += extend(queens + [(row, col)])
                return total

            return extend([])
    """,
    explanation="""
        A typical half has half as many rows as a solution, and half as many choices in each. That
        is why its tree is so small, and why we can afford one for every split.
    """,
    function="white_halves",
    cases=[
        *((4, list(rows)) for size in range(4) for rows in combinations(range(4), size)),
        (5, [0, 1, 4]),
        (7, [2, 3, 4]),
        (8, [0, 1, 4, 7]),
        (12, [0, 3, 4, 7, 9, 10]),
    ],
    example="4, [0, 1]",
)
