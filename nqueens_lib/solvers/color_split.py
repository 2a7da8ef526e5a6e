"""Count the queens on white squares and on black squares separately, and multiply (chapter 9).

A diagonal has one color, so the two halves of a solution can conflict only in rows and columns.
The split and the parity law come from Sergii Cherepanov's ColorSplit:
https://github.com/SergeyChere/colorsplit-nqueens
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

Rows: TypeAlias = frozenset[int]

WHITE, BLACK = 0, 1  # a square's color is (row + col) % 2


def tally(n: int, rows: Rows, color: int) -> Counter[int]:
    """Count the halves on these rows and color, by their columns."""
    even = sum(1 << col for col in range(0, n, 2))
    odd = sum(1 << col for col in range(1, n, 2))
    ways: Counter[int] = Counter()

    def extend(row: int, cols: int, diag: int, anti: int) -> None:
        if row == n:
            ways[cols] += 1
        elif row not in rows:  # no queen, but the attacks still move
            extend(row + 1, cols, diag << 1, anti >> 1)
        else:
            own = even if row % 2 == color else odd
            free = own & ~(cols | diag | anti)
            while free:
                bit = free & -free
                free ^= bit
                right = (diag | bit) << 1
                left = (anti | bit) >> 1
                extend(row + 1, cols | bit, right, left)

    extend(0, 0, 0, 0)
    return ways


def count_split(n: int, white_rows: Rows) -> int:
    """Count the solutions that are on white in exactly these rows."""
    full = (1 << n) - 1
    white = tally(n, white_rows, WHITE)
    black = tally(n, frozenset(range(n)) - white_rows, BLACK)
    return sum(ways * black[full ^ cols] for cols, ways in white.items())


def balanced_splits(n: int) -> Iterator[Rows]:
    """Yield the sets of white rows that obey the parity law."""
    for k in range(n // 2 + 1):
        for evens in combinations(range(0, n, 2), k + n % 2):
            for odds in combinations(range(1, n, 2), k):
                yield frozenset(evens + odds)


def family(n: int, white_rows: Rows) -> set[Rows]:
    """Return this split and those that two turns or a flip make of it."""
    found = {white_rows, frozenset(n - 1 - row for row in white_rows)}
    if n % 2 == 0:  # on an even board, a flip swaps the colors
        found |= {frozenset(range(n)) - rows for rows in found}
    return found


def count(n: int) -> int:
    """Count the solutions, searching only one split from each family."""
    total = 0
    for white_rows in balanced_splits(n):
        members = family(n, white_rows)
        if white_rows == min(members, key=sorted):
            total += len(members) * count_split(n, white_rows)
    return total
