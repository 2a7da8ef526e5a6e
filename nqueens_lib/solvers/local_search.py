"""One solution by a good guess and a few repairs, after Sosič and Gu (chapter 10).

The columns are always a permutation, so queens can conflict only on diagonals and anti-diagonals.
"""

from array import array
from random import Random

from nqueens_lib.board import Board

COLUMNS_TO_TRY = 100
PARTNERS_TO_TRY = 1000


def greedy_start(n: int, rng: Random) -> list[int]:
    """Give each row an unused column: a safe one, if a few tries find one."""
    queens = array("i", range(n))  # queens[row:] holds the unused columns
    diag, anti = bytearray(2 * n), bytearray(2 * n)
    for row in range(n):
        for _ in range(COLUMNS_TO_TRY):
            other = rng.randrange(row, n)
            col = queens[other]
            if not (diag[row - col + n - 1] or anti[row + col]):
                break
        queens[row], queens[other] = col, queens[row]
        diag[row - col + n - 1] = anti[row + col] = True
    return list(queens)


class LineCounts:
    """A full board, with the number of queens on each of its diagonals."""

    def __init__(self, queens: list[int]) -> None:
        self.queens = queens
        self.n = len(queens)
        self.diag = [0] * (2 * self.n)
        self.anti = [0] * (2 * self.n)
        self.conflicts = 0
        for row in range(self.n):
            self.put(row)

    def lines(self, row: int) -> tuple[int, int]:
        """Return the indexes of a queen's diagonal and anti-diagonal."""
        col = self.queens[row]
        return row - col + self.n - 1, row + col

    def put(self, row: int) -> None:
        """Add a queen: one conflict for each queen already on its lines."""
        d, a = self.lines(row)
        self.conflicts += self.diag[d] + self.anti[a]
        self.diag[d] += 1
        self.anti[a] += 1

    def lift(self, row: int) -> None:
        """Remove a queen, and its conflicts, from the counts."""
        d, a = self.lines(row)
        self.diag[d] -= 1
        self.anti[a] -= 1
        self.conflicts -= self.diag[d] + self.anti[a]

    def is_attacked(self, row: int) -> bool:
        """Does a queen share a line with another?"""
        d, a = self.lines(row)
        return self.diag[d] > 1 or self.anti[a] > 1

    def swap(self, a: int, b: int) -> None:
        """Swap the columns of the queens in two rows, in O(1) time."""
        for row, col in (a, self.queens[b]), (b, self.queens[a]):
            self.lift(row)
            self.queens[row] = col
            self.put(row)


def repair(counts: LineCounts, rng: Random) -> tuple[int, int] | None:
    """Make one swap that lowers the conflicts, and return its two rows."""
    rows, before = range(counts.n), counts.conflicts
    for row in reversed(rows):  # conflicts are usually near the bottom
        if not counts.is_attacked(row):
            continue
        for other in rng.sample(rows, min(counts.n, PARTNERS_TO_TRY)):
            counts.swap(row, other)
            if counts.conflicts < before:
                return row, other
            counts.swap(row, other)  # no better: swap back
    return None


def solution(n: int, rng: Random) -> Board:
    """Repair a greedy start until it has no conflict. n must not be 2 or 3."""
    counts = LineCounts(greedy_start(n, rng))
    while counts.conflicts:
        if repair(counts, rng) is None:  # stuck: start again
            counts = LineCounts(greedy_start(n, rng))
    return tuple(counts.queens)
