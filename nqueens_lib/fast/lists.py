"""Compiled kernels that write placements as pairs of queens, so that they share their ANDs.

The queens of a placement are taken two by two, from the top. Hundreds of placements on the same
rows are made of a few dozen different pairs, and what a pair leaves safe is worked out only once.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_lib.fast.banks import BLOCK_WORDS, NO_SQUARE, square_number
from nqueens_lib.fast.jit import kernel
from nqueens_lib.fast.placements import MAX_WIDTH, Placements

MAX_PAIRS = (MAX_WIDTH + 1) // 2
MAX_DIFFERENT = MAX_PAIRS * MAX_WIDTH**2

STEP = BLOCK_WORDS // 4
"""A block's size in units of 8 bytes. A processor multiplies an index by 8 for free."""


class Listed(NamedTuple):
    """The placements of one quarter. Each row set numbers its pairs as they first occur."""

    pairs: NDArray[np.uint16]
    """`pairs[placement]` has the numbers of its pairs, times `STEP`."""
    starts: NDArray[np.int64]
    """`starts[row set, column set]` is where a group starts, and the next entry where it ends."""
    squares: NDArray[np.uint8]
    """`squares[row set, number]` has the two squares of a pair."""
    known: NDArray[np.int64]
    """`known[row set, column set]` is how many pairs occur before that group."""


@kernel
def build_list(placements: Placements, width: int) -> Listed:
    """Pair up the queens of some placements, in a quarter with `width` columns."""
    columns, rows, starts = placements
    length = max(1, (rows.shape[1] + 1) // 2)
    pairs = np.empty((len(columns), length), np.uint16)
    squares = np.empty((len(rows), MAX_DIFFERENT, 2), np.uint8)
    known = np.zeros(starts.shape, np.int64)
    numbers = np.empty((length, 256), np.int64)
    for row_set in range(len(rows)):
        numbers[:], count = -1, np.int64(0)
        for group in range(starts.shape[1] - 1):
            start, stop = np.uint64(starts[row_set, group]), np.uint64(starts[row_set, group + 1])
            for pair in range(length):
                for placement in range(start, stop):
                    chosen = columns[placement]
                    both = chosen >> 8 * pair & 255
                    if numbers[pair, both] < 0:
                        for side in range(2):
                            square = _square(rows[row_set], chosen, 2 * pair + side, width)
                            squares[row_set, count, side] = square
                        numbers[pair, both], count = count, count + 1
                    pairs[placement, pair] = numbers[pair, both] * STEP
            known[row_set, group + 1] = count
    return Listed(pairs, starts, squares, known)


@kernel
def _square(rows: NDArray[np.int64], chosen: int, queen: int, width: int) -> int:
    """Return the square of one queen of a placement. The last pair may lack a queen."""
    if queen >= len(rows):
        return NO_SQUARE
    return square_number(rows[queen], chosen >> 4 * queen & 15, width)
