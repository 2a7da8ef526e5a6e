"""Backtracking on three integers, which test a whole row at once (chapter 5).

Bit c stands for column c, so `<<` moves an attack one column to the right on the board.
"""

# Readers have met `+` on tuples, but not unpacking.
# ruff: noqa: RUF005

from collections.abc import Iterator

from nqueens_lib.board import Board


def solve(n: int) -> list[Board]:
    """List the solutions, with masks."""
    full = (1 << n) - 1
    results = []

    def extend(queens: Board, cols: int, diag: int, anti: int) -> None:
        if cols == full:
            results.append(queens)
            return
        free = full & ~(cols | diag | anti)
        while free:
            bit = free & -free  # the lowest bit
            free ^= bit
            col = bit.bit_length() - 1
            board = queens + (col,)
            right = (diag | bit) << 1
            left = (anti | bit) >> 1
            extend(board, cols | bit, right, left)

    extend((), 0, 0, 0)
    return results


def solutions(n: int) -> Iterator[Board]:
    """Yield the solutions one at a time."""
    full = (1 << n) - 1

    def extend(queens: Board, cols: int, diag: int, anti: int) -> Iterator[Board]:
        if cols == full:
            yield queens
            return
        free = full & ~(cols | diag | anti)
        while free:
            bit = free & -free
            free ^= bit
            board = queens + (bit.bit_length() - 1,)
            yield from extend(board, cols | bit, (diag | bit) << 1, (anti | bit) >> 1)

    return extend((), 0, 0, 0)


def count(n: int) -> int:
    """Count the solutions with masks only, without building any board."""
    return count_below((1 << n) - 1, 0, 0, 0)


def count_below(full: int, cols: int, diag: int, anti: int) -> int:
    """Count the ways to fill the remaining rows, given the attacks on the next one."""
    if cols == full:
        return 1
    total = 0
    free = full & ~(cols | diag | anti)
    while free:
        bit = free & -free
        free ^= bit
        total += count_below(full, cols | bit, (diag | bit) << 1, (anti | bit) >> 1)
    return total
