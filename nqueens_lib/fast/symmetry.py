"""The mathematics: which terms of the quarter-board sum are worked out, and what each counts for.

A term is a choice of the lines that hold white queens: even rows A, odd rows B, even columns C and
odd columns D. Turning or flipping the board maps each term to another of the same value. So every
set of lines gets a rank, and only those terms are kept in which no set outranks B.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SCALE = 12
"""Weights are multiplied by this, so that a share among 1, 2, 3 or 4 is a whole number."""

UNRANKED = -1


class LineSets(NamedTuple):
    """Sets of lines of one parity, in order of rank. Bit i of a mask is line 2i or 2i + 1."""

    masks: NDArray[np.int64]
    ranks: NDArray[np.int64]
    copies: NDArray[np.int64]
    """How many sets each one stands for, itself included."""

    @classmethod
    def of(cls, *columns: Sequence[int]) -> "LineSets":
        """Make arrays of the masks, the ranks and the copies."""
        return cls(*(np.array(column, np.int64) for column in columns))

    def part(self, indices: range) -> "LineSets":
        """Return the sets at these indices."""
        return LineSets(*(array[indices.start : indices.stop] for array in self))

    def up_to(self, rank: int) -> int:
        """Count the sets that do not outrank `rank`."""
        return int(self.ranks.searchsorted(rank, side="right"))


class Terms(NamedTuple):
    """The terms that take one set from each of four lists."""

    even_rows: LineSets
    odd_rows: LineSets
    even_cols: LineSets
    odd_cols: LineSets


def line_counts(n: int) -> tuple[int, int]:
    """Return the number of even lines and the number of odd lines."""
    return (n + 1) // 2, n // 2


def sizes(n: int) -> range:
    """Return the values to take for k, the number of odd rows with a white queen."""
    # On an even board the mirror swaps the colors, which turns k into n/2 - k.
    return range(n // 2 + 1 if n % 2 else n // 4 + 1)


@cache
def terms(n: int, k: int) -> Terms:
    """Return the sets to choose from when k odd rows hold a white queen."""
    return _odd_board_terms(n, k) if n % 2 else _even_board_terms(n, k)


def weigh(n: int, by_ties: Sequence[int]) -> int:
    """Return `SCALE` times the solutions that some kept terms stand for.

    `by_ties[t]` is the sum of those in which t other sets have the rank of B. Any of 4 sets (2 on
    an odd board) could have ranked highest, and sets that tie for it share the credit.
    """
    contenders = 2 if n % 2 else 4
    return sum(contenders * SCALE // (1 + ties) * value for ties, value in enumerate(by_ties))


def reverse(mask: int, lines: int) -> int:
    """Return the mirror image of a set of lines."""
    return int(f"{mask:0{lines}b}"[::-1], 2)


def without_images(masks: list[int], lines: int) -> tuple[list[int], list[int]]:
    """Keep the smaller of each set and its mirror image. Tell how many sets each stands for."""
    kept = [mask for mask in masks if mask <= reverse(mask, lines)]
    return kept, [1 if mask == reverse(mask, lines) else 2 for mask in kept]


def _odd_board_terms(n: int, k: int) -> Terms:
    """One mirror reverses B, the other reverses D, and transposition swaps the two."""
    evens, odds = line_counts(n)
    every = _subsets(evens, k + 1)
    even = LineSets.of(every, [UNRANKED] * len(every), [1] * len(every))
    kept, copies = without_images(_subsets(odds, k), odds)
    odd = LineSets.of(kept, kept, copies)
    return Terms(even, odd, even, odd)


def _even_board_terms(n: int, k: int) -> Terms:
    """Four symmetries keep the colors and move any set to B's place. The mirror swaps colors."""
    half = n // 2
    full = (1 << half) - 1

    def rank(mask: int) -> int:
        return min(mask, full ^ mask)  # swapping colors must not change it

    def flipped(masks: list[int]) -> list[int]:
        return [reverse(mask, half) for mask in masks]  # the half turn, from even lines to odd

    every = sorted(_subsets(half, k), key=rank)
    ranks, ones = [rank(mask) for mask in every], [1] * len(every)
    even, odd = LineSets.of(every, ranks, ones), LineSets.of(flipped(every), ranks, ones)
    # Each B also stands for its complement, which is in this very list when k is half of the lines.
    kept = every[::2] if 2 * k == half else every
    copies = [2 if n else 1] * len(kept)  # the empty board has no colors to swap
    odd_rows = LineSets.of(flipped(kept), [rank(mask) for mask in kept], copies)
    return Terms(even, odd_rows, even, odd)


def _subsets(lines: int, size: int) -> list[int]:
    return sorted(map(sum, combinations([1 << line for line in range(lines)], size)))
