"""Compiled kernels that pair the placements of two quarters, where nearly all the time goes."""

# An intrinsic's first parameter is Numba's own.
# mypy: disable-error-code="call-arg"

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_lib.fast.banks import STRIP_WORDS, Bank, aligned_words
from nqueens_lib.fast.jit import kernel
from nqueens_lib.fast.lists import MAX_DIFFERENT, Listed
from nqueens_lib.fast.symmetry import Terms
from nqueens_lib.fast.vectors import add_peaceful, pair_up


class Color(NamedTuple):
    """The two quarters of one color: the odd columns as a list, and the even columns as a bank."""

    listed: Listed
    bank: Bank


@kernel
def sum_terms(
    terms: Terms, white: Color, black: Color, give_up: NDArray[np.bool_]
) -> NDArray[np.int64]:
    """Add up white ways times black ways, apart by how many sets tie with the odd rows in rank.

    The indices a, b, c and d pick the sets A, B, C and D of `symmetry`. Another thread may set
    `give_up[0]` to end this early, with a meaningless result.
    """
    even_rows, odd_rows, even_cols, odd_cols = terms
    shape = len(odd_cols.ranks), (len(even_cols.ranks) // STRIP_WORDS + 1) * STRIP_WORDS
    white_ways, black_ways = np.empty(shape, np.uint32), np.empty(shape, np.uint32)
    by_ties = np.zeros(4, np.int64)
    by_pair = aligned_words(MAX_DIFFERENT)
    for b, top in enumerate(odd_rows.ranks):
        c_tied, c_stop = _count_below(even_cols.ranks, top), _count_below(even_cols.ranks, top + 1)
        d_stop = _count_below(odd_cols.ranks, top + 1)
        for a in range(_count_below(even_rows.ranks, top + 1)):
            _join(white, b, a, c_stop, white_ways[:d_stop], by_pair, give_up)
            _join(black, a, b, c_stop, black_ways[:d_stop], by_pair, give_up)
            for d in range(d_stop):
                ties = (even_rows.ranks[a] == top) + (odd_cols.ranks[d] == top)
                copies = even_rows.copies[a] * odd_rows.copies[b] * odd_cols.copies[d]
                by_ties[ties] += copies * _dot(white_ways, black_ways, d, 0, c_tied)
                by_ties[ties + 1] += copies * _dot(white_ways, black_ways, d, c_tied, c_stop)
    return by_ties


@kernel
def _join(
    color: Color,
    listed_rows: int,
    bank_rows: int,
    c_stop: int,
    ways: NDArray[np.uint32],
    by_pair: NDArray[np.uint16],
    give_up: NDArray[np.bool_],
) -> None:
    """Set `ways[d, c]` to the peaceful pairs of list group d and bank group c, for c < c_stop."""
    listed, bank = color
    squares = listed.squares[listed_rows, : listed.known[listed_rows, len(ways)]]
    starts = listed.starts[listed_rows]
    ways[:] = 0
    # What a block's pairs leave safe stays in the first-level cache while the whole list goes by.
    for block in range(bank.starts[bank_rows], bank.starts[bank_rows + 1]):
        if bank.first_sets[block, 0] >= c_stop or give_up[0]:
            break
        pair_up(squares, bank.safe[block], by_pair)
        add_peaceful(listed.pairs, starts, by_pair, bank.first_sets[block], ways)


@kernel
def _dot(x: NDArray[np.uint32], y: NDArray[np.uint32], row: int, start: int, stop: int) -> np.int64:
    total = np.int64(0)
    for col in range(np.uint64(start), np.uint64(stop)):
        total += np.int64(x[row, col]) * np.int64(y[row, col])
    return total


@kernel
def _count_below(ranks: NDArray[np.int64], limit: int) -> int:
    below = 0
    for rank in ranks:
        below += rank < limit
    return below
