"""Compiled kernels that build the tables of one quarter of the board: its bank, or its list.

A quarter is a small board of its own, with rows and columns numbered from 0. A *placement* has
one queen in each line of a row set and of a column set, and no two on a diagonal. Those with the
same two sets are a *group*.

A *bank* gives each placement one bit, so that 1,024 can be tested at once. A *word* holds up to 16
placements of one group. A *strip* has a word for each of 8 consecutive column sets, and groups that
outgrow a word go on in further strips. A *block* is 8 strips. Because the words of a strip line up
with the column sets, their counts can be added up without sorting.

A *list* takes the queens of each placement two by two, from the top. Hundreds of placements on the
same rows are made of a few dozen different pairs, and what a pair leaves safe is worked out once.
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

WORD_BITS = 16
STRIP_WORDS = 8
BLOCK_STRIPS = 8
BLOCK_WORDS = BLOCK_STRIPS * STRIP_WORDS
DIAGONALS = 50
CACHE_LINE = 64
NO_SQUARE = 0

MAX_PAIRS = (MAX_WIDTH + 1) // 2
MAX_DIFFERENT = MAX_PAIRS * MAX_WIDTH**2

STEP = BLOCK_WORDS // 4
"""A block's size in units of 8 bytes. A processor multiplies an index by 8 for free."""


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


class Bank(NamedTuple):
    """The placements of one quarter, as seen from the *partner*: the other quarter of its color."""

    safe: NDArray[np.uint16]
    """`safe[block, square, word]` has the placements that leave a square of the partner safe.
    `NO_SQUARE` has them all."""
    first_sets: NDArray[np.int64]
    """`first_sets[block, strip]` is the column set of the strip's first word."""
    starts: NDArray[np.int64]
    """`starts[row set]` is its first block, and the next entry is where its blocks end."""


@kernel
def build_bank(
    placements: Placements, diagonals: NDArray[np.uint8], partner_diagonals: NDArray[np.uint8]
) -> Bank:
    """Pack placements into bits. `diagonals[row, col]` numbers the two diagonals of a square."""
    strips, starts = _lay_out_strips(placements.starts)
    height, width, _ = partner_diagonals.shape
    safe = aligned_words(starts[-1], 1 + height * width)
    first_sets = np.zeros((starts[-1], BLOCK_STRIPS), np.int64)
    everyone = np.empty(BLOCK_WORDS, np.uint16)
    on_square = np.empty((placements.rows.shape[1], diagonals.shape[1], BLOCK_WORDS), np.uint16)
    for row_set in range(len(starts) - 1):
        groups = placements.starts[row_set]
        for block in range(starts[row_set], starts[row_set + 1]):
            on_square[:] = everyone[:] = 0
            for strip in range(BLOCK_STRIPS):
                first_set, skip = strips[block * BLOCK_STRIPS + strip]
                first_sets[block, strip] = first_set
                for group in range(first_set, min(first_set + STRIP_WORDS, len(groups) - 1)):
                    start = groups[group] + skip
                    stop = min(start + WORD_BITS, groups[group + 1])
                    word = strip * STRIP_WORDS + group - first_set
                    everyone[word] = _mark(on_square, word, placements.columns, start, stop)
            on_diagonal = _by_diagonal(on_square, placements.rows[row_set], diagonals)
            _fill_block(safe[block], everyone, on_diagonal, partner_diagonals)
    return Bank(safe, first_sets, starts)


@kernel
def square_number(row: int, col: int, width: int) -> int:
    """Number the squares of a quarter from 1, row by row."""
    return 1 + row * width + col


@kernel
def _lay_out_strips(groups: NDArray[np.int64]) -> tuple[list[tuple[int, int]], NDArray[np.int64]]:
    """Return each strip's (first column set, placements to skip), and each row set's blocks."""
    row_sets, col_sets = groups.shape[0], groups.shape[1] - 1
    strips = []
    starts = np.zeros(row_sets + 1, np.int64)
    for row_set in range(row_sets):
        for first_set in range(0, col_sets, STRIP_WORDS):
            largest = 0
            for group in range(first_set, min(first_set + STRIP_WORDS, col_sets)):
                largest = max(largest, groups[row_set, group + 1] - groups[row_set, group])
            for skip in range(0, largest, WORD_BITS):
                strips.append((first_set, skip))
        while len(strips) % BLOCK_STRIPS:
            strips.append((0, groups[-1, -1]))  # padding, which skips every placement
        starts[row_set + 1] = len(strips) // BLOCK_STRIPS
    return strips, starts


@kernel
def aligned_words(*shape: int) -> NDArray[np.uint16]:
    """Allocate a block's words for each index, so that no vector load straddles two cache lines."""
    words = BLOCK_WORDS
    for length in shape:
        words *= length
    memory = np.empty(words + CACHE_LINE, np.uint16)
    skip = -np.int64(memory.ctypes.data) % CACHE_LINE // memory.itemsize
    return memory[skip : skip + words].reshape((*shape, BLOCK_WORDS))


@kernel
def _mark(
    on_square: NDArray[np.uint16], word: int, columns: NDArray[np.int64], start: int, stop: int
) -> int:
    """Give each of some placements a bit of `word`, set it on its squares, and return the bits."""
    bit = 1
    for placement in range(start, stop):
        chosen = columns[np.uint64(placement)]
        for queen in range(len(on_square)):
            on_square[queen, np.uint64(chosen & 15), np.uint64(word)] |= bit
            chosen >>= 4
        bit <<= 1
    return bit - 1


@kernel
def _by_diagonal(
    on_square: NDArray[np.uint16], rows: NDArray[np.int64], diagonals: NDArray[np.uint8]
) -> NDArray[np.uint16]:
    """Gather the placements that have a queen on each diagonal."""
    on_diagonal = np.zeros((DIAGONALS, BLOCK_WORDS), np.uint16)
    for queen, row in enumerate(rows):
        for col in range(diagonals.shape[1]):
            for line in diagonals[row, col]:
                for word in range(BLOCK_WORDS):
                    on_diagonal[line, word] |= on_square[queen, col, word]
    return on_diagonal


@kernel
def _fill_block(
    safe: NDArray[np.uint16],
    everyone: NDArray[np.uint16],
    on_diagonal: NDArray[np.uint16],
    diagonals: NDArray[np.uint8],
) -> None:
    """A square is safe from the placements that use neither of its diagonals."""
    height, width, _ = diagonals.shape
    for row in range(height):
        for col in range(width):
            diag, anti = diagonals[row, col, 0], diagonals[row, col, 1]
            square = square_number(row, col, width)
            for word in range(BLOCK_WORDS):
                attacking = on_diagonal[diag, word] | on_diagonal[anti, word]
                safe[square, word] = everyone[word] & ~attacking
    for word in range(BLOCK_WORDS):
        safe[NO_SQUARE, word] = everyone[word]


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
