"""The exercises of chapter 7."""

from nqueens_lib.exercises.compare import any_order
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture

BOARDS = [
    ((0,),),
    ((1, 3, 0, 2),),
    ((0, 2, 4, 1, 3),),
    ((1, 4, 2, 0, 3),),
    ((1, 3, 5, 0, 2, 4),),
    ((1, 4, 0, 3, 6, 2, 5),),
    ((0, 4, 7, 5, 2, 6, 1, 3),),
    ((2, 4, 1, 7, 0, 6, 3, 5),),
]


TRANSPOSE = Exercise(
    name="transpose-a-board",
    title="Swap rows and columns",
    statement="""
        One of the eight symmetries sends the queen on `(row, col)` to `(col, row)`. Return the
        board that it makes. `transpose((0, 2, 4, 1, 3))` is `(0, 3, 1, 4, 2)`. Then work out which
        turns and flips have the same effect.
    """,
    starter="""
        def transpose(board):
            pass  # Your code goes here.
    """,
    hints=[
        "The new board answers the opposite question: given a column, which row is its queen in?",
        "Start from a list of zeros. For each queen, her column says *where* to write.",
    ],
    answer="""
        def transpose(board):
            swapped = [0] * len(board)
            for row, col in enumerate(board):
                swapped[col] = row
            return tuple(swapped)
    """,
    explanation="""
        This holds a mirror along the diagonal from the top left corner. It is the same as a turn
        followed by a flip, which you can check with the buttons above.
    """,
    function="transpose",
    cases=BOARDS,
    example="(0, 2, 4, 1, 3)",
    picture=Picture.of_board,
)

OPENINGS = Exercise(
    name="mirror-openings",
    title="Halve the middle too",
    statement="""
        Below the middle square, our counter still finds both boards of each mirror pair. Call the
        columns of the first two queens an *opening*. Return the peaceful openings to search, in
        any order, so that doubling the result is exactly right. Of an opening and its mirror
        image, keep the smaller. `n` is at least 2. `openings(5)` is
        `[(0, 2), (0, 3), (0, 4), (1, 3), (1, 4), (2, 0)]`: it has `(2, 0)`, and so not `(2, 4)`.
    """,
    starter="""
        def openings(n):
            pass  # Your code goes here.
    """,
    hints=[
        "Queens in neighboring rows are at peace when their columns differ by at least 2.",
        "If the first queen is in the middle, the second cannot be. Let her break the tie.",
    ],
    answer="""
        def openings(n):
            found = []
            for a in range(n):
                for b in range(n):
                    if abs(a - b) >= 2 and (a, b) < (n - 1 - a, n - 1 - b):
                        found.append((a, b))
            return found
    """,
    explanation="""
        Comparing tuples looks at the second queen only when the first is in the middle. No opening
        is its own mirror image, since both queens would be in one column. So odd boards need no
        special case at all.
    """,
    function="openings",
    cases=[(n,) for n in range(2, 10)],
    example="5",
    check=any_order,
)

CLASS_SIZE = Exercise(
    name="class-size",
    title="The size of a class",
    statement="""
        Return how many different boards you can make from a solution by turning and flipping it,
        counting the solution itself. `class_size((1, 3, 0, 2))` is 2.
    """,
    starter="""
        def class_size(board):
            pass  # Your code goes here.
    """,
    hints=[
        "Tuples can go in a set, which keeps one copy of each.",
        "Four times over: add the board and its flip to the set, then turn the board.",
        "A turn sends `(row, col)` to `(col, n - 1 - row)`.",
    ],
    answer="""
        def class_size(board):
            n = len(board)
            seen = set()
            for _ in range(4):
                seen.add(board)
                seen.add(tuple(n - 1 - col for col in board))
                board = tuple(n - 1 - board.index(col) for col in range(n))
            return len(seen)
    """,
    explanation="""
        The last line of the loop is a turn: the new row `col` takes the queen who stood in column
        `col`. Apart from the 1×1 board, the result is always 2, 4 or 8.
    """,
    function="class_size",
    cases=BOARDS,
    example="(1, 3, 0, 2)",
    picture=Picture.of_board,
)

HALF_TURN = Exercise(
    name="half-turn-solutions",
    title="The same upside down",
    statement="""
        A hard one. Count the solutions that a half turn leaves unchanged. There are 4 for `n = 8`.
        `n` runs from 1 to 15, which is too far to list all the solutions and test each one.
    """,
    starter="""
        def count_half_turn(n):
            pass  # Your code goes here.
    """,
    hints=[
        "A queen on `(row, col)` forces a partner on `(n - 1 - row, n - 1 - col)`.",
        """
        Search the top half of the rows, and place both queens at once. Sets of `col`, `row - col`
        and `row + col` are easier here than masks. Beware that a queen can attack her own partner.
        """,
        "On an odd board, the queen of the middle row is her own partner. Place her first.",
    ],
    answer="""
        def count_half_turn(n):
            cols, diag, anti = set(), set(), set()

            def is_safe(row, col):
                return not (col in cols or row - col in diag or row + col in anti)

            def place(row, col):
                cols.add(col)
                diag.add(row - col)
                anti.add(row + col)

            def lift(row, col):
                cols.remove(col)
                diag.remove(row - col)
                anti.remove(row + col)

            def extend(row):
                if row == n // 2:
                    return 1
                total = 0
                for col in range(n):
                    r, c = n - 1 - row, n - 1 - col  # her partner
                    if is_safe(row, col):
                        place(row, col)
                        if is_safe(r, c):
                            place(r, c)
                            total += extend(row + 1)
                            lift(r, c)
                        lift(row, col)
                return total

            if n % 2 == 1:
                place(n // 2, n // 2)
            return extend(0)
    """,
    explanation="""
        The tree is half as *deep*, which is a far greater saving than half as wide. So the rare
        symmetric solutions are cheap to count by themselves, and every other class has exactly
        eight boards. That is how the number of classes can be worked out from the total.
    """,
    function="count_half_turn",
    cases=[(n,) for n in range(1, 16)],
    example="8",
)
