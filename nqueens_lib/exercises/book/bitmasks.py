"""The exercises of chapter 5."""

from dataclasses import replace

from nqueens_lib.analysis.profile import nodes
from nqueens_lib.exercises.book.leetcode import N_QUEENS_II
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.verdict import Picture

MASKS = [(x,) for x in (*range(33), 0b01101000, 1 << 40, (1 << 70) | (1 << 65))]


def _other_trick(args: Args, result: object, expected: object) -> str | None:
    (x,) = args
    if x > 1 and result == (x & (x - 1), x & -x):
        return "The two results are probably in the wrong order. The bit comes first."
    return None


def _wrong_bits(args: Args, result: object, expected: int) -> str | None:
    if isinstance(result, int) and not 0 <= result < 1 << args[0]:
        return "Your mask has bits beyond the last column. Probably `~` turned them on."
    if isinstance(result, int):
        return f"As numerals, your mask is `{result:#b}` and the right one is `{expected:#b}`."
    return None


LOWEST_BIT = Exercise(
    name="lowest-bit",
    title="Split off the lowest bit",
    statement="""
        Without a loop, return a pair: the lowest bit that is on in `x`, and `x` without that bit.
        `split_lowest(0b1100)` is `(0b0100, 0b1000)`, and `split_lowest(0)` is `(0, 0)`.
    """,
    starter="""
        def split_lowest(x):
            pass  # Your code goes here.
    """,
    hints=[
        "`x` and `-x` have a 1 in the same place exactly once.",
        "Once you have the bit, `^` removes it. Or think about `x - 1`.",
    ],
    answer="""
        def split_lowest(x):
            return x & -x, x & (x - 1)
    """,
    explanation="""
        Zero needs no special case, since `0 &` anything is 0. The second expression is also a
        quick test for a power of two: a positive `x` is one exactly when `x & (x - 1)` is 0.
    """,
    function="split_lowest",
    cases=MASKS,
    example="0b1100",
    diagnose=_other_trick,
)

MASK_TO_COLUMNS = Exercise(
    name="mask-to-columns",
    title="List the columns",
    statement="""
        Return the columns in a mask as a list, lowest first. `columns(0b10110)` is `[1, 2, 4]`.
        You are not told how wide the board is. Let your loop run once for each 1.
    """,
    starter="""
        def columns(mask):
            found = []
            # Your code goes here.
            return found
    """,
    hints=[
        "While the mask is not 0, split off its lowest bit.",
        "`0b100` is column 2, and its `bit_length()` is 3.",
    ],
    answer="""
        def columns(mask):
            found = []
            while mask:
                bit = mask & -mask
                mask ^= bit
                found.append(bit.bit_length() - 1)
            return found
    """,
    explanation="""
        This is the solver's loop without the recursion. Deep in the search, most rows have one
        free column or none, so it runs once or not at all where a `for` loop would run `n` times.
    """,
    function="columns",
    cases=MASKS,
    example="0b10110",
)

FREE_MASK = Exercise(
    name="free-mask",
    title="Slide the attacks",
    statement="""
        `board` holds the columns of the queens in the first rows of an `n` × `n` board. Return the
        mask of the safe columns in the next row. `free_mask(8, (2, 4))` is `0b11000010`.
    """,
    starter="""
        def free_mask(n, board):
            cols = diag = anti = 0
            for col in board:
                pass  # Your code goes here.
    """,
    hints=[
        "For each queen, add her bit to all three masks. Then move down a row.",
        "Moving down a row shifts `diag` one way and `anti` the other. Add first, then shift.",
        "At the end, take the complement of the union, and keep only the lowest `n` bits.",
    ],
    answer="""
        def free_mask(n, board):
            cols = diag = anti = 0
            for col in board:
                bit = 1 << col
                cols |= bit
                diag = (diag | bit) << 1
                anti = (anti | bit) >> 1
            return ((1 << n) - 1) & ~(cols | diag | anti)
    """,
    explanation="""
        The parentheses matter. In Python a shift binds more tightly than `|`, so `diag | bit << 1`
        would move the new attack and leave the old ones standing still.
    """,
    function="free_mask",
    cases=[(n, board) for n in range(1, 7) for board in nodes(n) if len(board) < n],
    example="8, (2, 4)",
    diagnose=_wrong_bits,
    picture=lambda n, board: Picture(n, tuple(enumerate(board)), "The queens so far"),
)

COUNT_WITH_BITS = replace(
    N_QUEENS_II,
    name="count-with-bits",
    title="Count with bits",
    statement="""
        From memory, count the solutions for `n` queens with three masks and no list of any kind.
        The judge will tell you how your speed compares with the book's three solvers.
    """,
    starter="""
        def total_n_queens(n):
            full = (1 << n) - 1

            def extend(cols, diag, anti):
                pass  # Return the number of ways to fill the remaining rows.

            return extend(0, 0, 0)
    """,
    hints=[
        "There is no `row`. Which mask tells you that all the queens have been placed?",
        "Compute `free`, and take its lowest bit until none is left.",
        "Pass down each mask with the new bit added, and with the two slanting ones shifted.",
    ],
    answer="""
        def total_n_queens(n):
            full = (1 << n) - 1

            def extend(cols, diag, anti):
                if cols == full:
                    return 1
                total = 0
                free = full & ~(cols | diag | anti)
                while free:
                    bit = free & -free
                    free ^= bit
                    total += extend(cols | bit, (diag | bit) << 1, (anti | bit) >> 1)
                return total

            return extend(0, 0, 0)
    """,
    explanation="""
        Do not write `cols |= bit` inside the loop. That would change this call's own mask, and the
        next column would be tried as if the last queen were still there.
    """,
)
