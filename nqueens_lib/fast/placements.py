"""Compiled kernels that list the placements of one quarter of the board.

A quarter is a small board of its own, with rows and columns numbered from 0. A *placement* has
one queen in each line of a row set and of a column set, and no two on a diagonal. Those with the
same two sets are a *group*.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_lib.fast.jit import kernel

MAX_WIDTH = 13

# A partial placement is two words. TAKEN has 13 bits for the columns, 25 for the anti-diagonals and
# 25 for the diagonals, which is what limits n to 25. CHOSEN has each queen's column in 4 bits.
TAKEN, CHOSEN = 0, 1
FIRST_ANTI = MAX_WIDTH
MAIN_DIAG = FIRST_ANTI + (2 * MAX_WIDTH - 1) + (MAX_WIDTH - 1)


class Placements(NamedTuple):
    """The placements for some row sets and some column sets, group after group."""

    columns: NDArray[np.int64]
    """Each placement as its queens' columns, in 4 bits each, the top row's lowest."""
    rows: NDArray[np.int64]
    """`rows[row set, queen]` is the row of that queen."""
    starts: NDArray[np.int64]
    """`starts[row set, column set]` is where a group starts, and the next entry where it ends."""


@kernel
def list_placements(
    row_sets: NDArray[np.int64], col_sets: NDArray[np.int64], width: int, queens: int
) -> Placements:
    """List the placements for every pair of a row set and a column set."""
    # Loops stand where NumPy has a shorter way, since each of those takes Numba long to compile.
    group_of = np.empty(1 << width, np.int64)
    group_of[:] = -1
    for group, cols in enumerate(col_sets):
        group_of[cols] = group
    rows = _members(row_sets, queens)
    starts = np.zeros((len(row_sets), len(col_sets) + 1), np.int64)
    found, total = [], 0
    for index in range(len(rows)):
        found.append(_sort_into_groups(_search(rows[index], width), width, group_of, starts[index]))
        for group in range(len(col_sets) + 1):
            starts[index, group] += total
        total = starts[index, -1]
    columns = np.empty(total, np.int64)
    for index, part in enumerate(found):
        first = starts[index, 0]
        for placement in range(len(part)):
            columns[np.uint64(first + placement)] = part[placement]
    return Placements(columns, rows, starts)


@kernel
def _members(sets: NDArray[np.int64], size: int) -> NDArray[np.int64]:
    """Return the lines of each set, in order."""
    lines = np.empty((len(sets), size), np.int64)
    for index, mask in enumerate(sets):
        count = 0
        for line in range(MAX_WIDTH):
            if mask >> line & 1:
                lines[index, count] = line
                count += 1
    return lines


@kernel
def _search(rows: NDArray[np.int64], width: int) -> NDArray[np.int64]:
    """Put a queen in each of `rows` in every possible way, breadth first."""
    states = np.zeros((1, 2), np.int64)
    for queen, row in enumerate(rows):
        children = np.empty((len(states) * (width - queen) + 1, 2), np.int64)
        kept = np.uint64(0)  # unsigned, or Numba would check it for a negative index
        for col in range(width):
            lines = 1 << col | 1 << (FIRST_ANTI + row + col) | 1 << (MAIN_DIAG + row - col)
            for state in range(len(states)):
                # To write every child and keep some is quicker than an unpredictable branch.
                taken = states[state, TAKEN]
                children[kept, TAKEN] = taken | lines
                children[kept, CHOSEN] = states[state, CHOSEN] | col << 4 * queen
                kept += np.uint64(taken & lines == 0)
        states = children[:kept]
    return states


@kernel
def _sort_into_groups(
    states: NDArray[np.int64], width: int, group_of: NDArray[np.int64], starts: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Return the placements whose column set has a group. A counting sort fills `starts`."""
    kept = np.uint64(0)
    for state in range(len(states)):
        group = group_of[np.uint64(states[state, TAKEN] & ((1 << width) - 1))]
        states[kept, TAKEN], states[kept, CHOSEN] = group, states[state, CHOSEN]
        kept += np.uint64(group >= 0)
    for state in range(kept):
        starts[np.uint64(states[state, TAKEN])] += 1
    for group in range(1, len(starts)):
        starts[group] += starts[group - 1]
    columns = np.empty(kept, np.int64)
    for state in range(kept):
        own = np.uint64(states[state, TAKEN])
        starts[own] -= 1  # it runs back from the group's end to its start
        columns[np.uint64(starts[own])] = states[state, CHOSEN]
    return columns
