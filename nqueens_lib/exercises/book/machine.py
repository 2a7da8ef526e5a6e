"""The exercises of chapter 8."""

from dataclasses import replace

from nqueens_lib.exercises.book.leetcode import N_QUEENS_II
from nqueens_lib.exercises.exercise import Exercise

SIGNED_WORD = Exercise(
    name="signed-word",
    title="Overflow by hand",
    statement="""
        Return what a signed word of `width` bits holds after you store the integer `value` in it.
        `as_signed(200, 8)` is -56, `as_signed(256, 8)` is 0, and `as_signed(-3, 8)` is -3.
    """,
    starter="""
        def as_signed(value, width):
            pass  # Your code goes here.
    """,
    hints=[
        "First lose the bits that do not fit. A mask like `full` does that.",
        "The top bit of the word should count as negative, and so far it counts as positive.",
    ],
    answer="""
        def as_signed(value, width):
            kept = value & ((1 << width) - 1)
            top = 1 << (width - 1)
            return kept - 2 * top if kept & top else kept
    """,
    explanation="""
        The top bit was counted as `+top` and should be `-top`, so we take it off twice. Try the
        count for 19 queens, 4968057848, in 32 bits.
    """,
    function="as_signed",
    cases=[
        *((value, 8) for value in (0, 5, 127, 128, 200, 255, 256, 300, -3, -128, -129)),
        *((value, 32) for value in (2**31 - 1, 2**31, 4_968_057_848)),
        (2**63, 64),
    ],
    example="200, 8",
)

FIRST_OVERFLOW = Exercise(
    name="first-overflow",
    title="How far will it count?",
    statement="""
        `counts[n]` is a count for size `n`. Return the first `n` whose count does not fit in a
        signed word of `width` bits, or -1 if they all fit. `first_overflow([1, 92, 352], 8)` is 2.
    """,
    starter="""
        def first_overflow(counts, width):
            pass  # Your code goes here.
    """,
    hints=[
        "A signed word of 8 bits holds at most 127. What is the rule?",
        "One bit goes to the sign, so a count needs a `bit_length()` below `width`.",
    ],
    answer="""
        def first_overflow(counts, width):
            for n, count in enumerate(counts):
                if count.bit_length() >= width:
                    return n
            return -1
    """,
    explanation="""
        On the real counts, 16 bits fail at 13 queens and 32 bits at 19. Every count that is known
        fits in 64.
    """,
    function="first_overflow",
    cases=[
        ([1, 92, 352], 8),
        ([126, 127, 128, 256], 8),
        ([0, 127], 8),
        ([], 8),
        ([2**31 - 1, 2**31, 2**32], 32),
        ([2**63 - 1, 2**63], 64),
    ],
    example="[1, 92, 352], 8",
)

OWN_STACK = replace(
    N_QUEENS_II,
    name="count-without-recursion",
    title="Be your own stack",
    statement="""
        Count the solutions with no recursion. Keep the nodes that are still to be explored in a
        list, each as its three masks. `n` runs from 1 to 9.
    """,
    starter="""
        def total_n_queens(n):
            full = (1 << n) - 1
            stack = [(0, 0, 0)]
            total = 0
            # Your code goes here.
            return total
    """,
    hints=[
        "While the stack is not empty, `pop` a node. If it is a solution, count it.",
        "Where the recursive counter calls itself, `append` the three arguments instead.",
    ],
    answer="""
        def total_n_queens(n):
            full = (1 << n) - 1
            stack = [(0, 0, 0)]
            total = 0
            while stack:
                cols, diag, anti = stack.pop()
                if cols == full:
                    total += 1
                free = full & ~(cols | diag | anti)
                while free:
                    bit = free & -free
                    free ^= bit
                    stack.append((cols | bit, (diag | bit) << 1, (anti | bit) >> 1))
            return total
    """,
    explanation="""
        The last child to go on is the first to come off, so this walks the same tree from right to
        left. It stores the waiting siblings of each node on the path. The call stack holds the same
        information more tightly, as one `free` mask in each frame.
    """,
)
