"""The exercises of chapter 2."""

from itertools import permutations, product

from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture

SMALL_BOARDS = [
    *[(board,) for n in (1, 2, 3) for board in product(range(n), repeat=n)],
    ((1, 3, 1, 3),),
    *[(board,) for n in (4, 5) for board in permutations(range(n))],
]


TO_ROWS = Exercise(
    name="to-rows",
    title="From a tuple to text",
    statement="""
        Turn a board into a list of strings, one for each row, with `Q` for the queen and `.` for
        an empty square. `to_rows((1, 3, 0, 2))` is `[".Q..", "...Q", "Q...", "..Q."]`.
    """,
    starter="""
        def to_rows(board):
            n = len(board)
            # Your code goes here.
    """,
    hints=[
        'A string cannot be changed, but it can be built from pieces: `"." * 3` is `"..."`.',
        "A queen in column `col` has `col` dots before her. How many come after her?",
    ],
    answer="""
        def to_rows(board):
            n = len(board)
            return ["." * col + "Q" + "." * (n - col - 1) for col in board]
    """,
    explanation="""
        A row has `n` characters: `col` dots, the queen, and `n - col - 1` more dots. You will
        write this line again whenever you solve LeetCode 51.
    """,
    function="to_rows",
    cases=[((0,),), ((1, 0),), ((1, 2, 0),), ((1, 3, 0, 2),), ((0, 4, 7, 5, 2, 6, 1, 3),)],
    example="(1, 3, 0, 2)",
    picture=Picture.of_board,
)

CHECK_BOARD = Exercise(
    name="check-board",
    title="Check a tuple",
    statement="""
        Return `True` if a board is a solution, and `False` if not. Every entry is a column on the
        board, but the tuple need not be a permutation.
    """,
    starter="""
        def is_solution(board):
            n = len(board)
            # Your code goes here.
    """,
    hints=[
        "Compare every row with every row above it, and not only with its neighbor.",
        """
        The queens in rows `r` and `row` are `row - r` rows apart, and `abs(board[row] - board[r])`
        columns apart. Which two values of the second distance mean a conflict?
        """,
    ],
    answer="""
        def is_solution(board):
            n = len(board)
            for row in range(n):
                for r in range(row):
                    if abs(board[row] - board[r]) in (0, row - r):
                        return False
            return True
    """,
    explanation="""
        There is no test for rows, because a tuple cannot put two queens in one. Note where
        `return True` stands: outside both loops, after every pair has had its turn.
    """,
    function="is_solution",
    cases=SMALL_BOARDS,
    example="(1, 3, 0, 2)",
    picture=Picture.of_board,
)

FIRST_QUEEN_COUNTS = Exercise(
    name="first-queen-counts",
    title="Where does the first queen stand?",
    statement="""
        Use brute force to count the solutions by the column of their queen in row 0, and return
        the `n` counts as a list. For `n = 4` that is `[0, 1, 1, 0]`: neither solution starts in a
        corner. `n` is at most 7. When you pass, look at the list for 7. What do you notice?
    """,
    starter="""
        from itertools import combinations, permutations


        def first_queen_counts(n):
            counts = [0] * n
            # Your code goes here.
            return counts
    """,
    hints=[
        "Loop over `permutations(range(n))`. Only the slanting lines are left to check.",
        "For each board that passes, add 1 to `counts[board[0]]`.",
    ],
    answer="""
        from itertools import combinations, permutations


        def first_queen_counts(n):
            counts = [0] * n
            for board in permutations(range(n)):
                pairs = combinations(range(n), 2)
                if all(abs(board[a] - board[b]) != b - a for a, b in pairs):
                    counts[board[0]] += 1
            return counts
    """,
    explanation="""
        The list reads the same in both directions, because the mirror image of a solution is a
        solution. Chapter 7 uses that to skip half of the work.
    """,
    function="first_queen_counts",
    cases=[(n,) for n in range(1, 8)],
    example="7",
)
