"""Compiled kernels that give each placement one bit, so that 1,024 can be tested at once.

A *word* holds up to 16 placements of one group. A *strip* has a word for each of 8 consecutive
column sets, and groups that outgrow a word go on in further strips. A *block* is 8 strips. Because
the words of a strip line up with the column sets, their counts can be added up without sorting.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_lib.fast.jit import kernel
from nqueens_lib.fast.placements import Placements

WORD_BITS = 16
STRIP_WORDS = 8
BLOCK_STRIPS = 8
BLOCK_WORDS = BLOCK_STRIPS * STRIP_WORDS
DIAGONALS = 50
CACHE_LINE = 64
NO_SQUARE = 0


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
