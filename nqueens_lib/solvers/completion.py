"""Backtracking that always fills the most constrained row next (chapter 11)."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TypeAlias

from nqueens_lib.board import Board, Square

Squares: TypeAlias = Iterable[Square]

Free: TypeAlias = dict[int, int]
"""For each row that still needs a queen, its free columns as bits."""

Queens: TypeAlias = dict[int, int]
"""For each row that has its queen, that queen's column."""


def start(n: int, given: Squares, blocked: Squares) -> Free:
    """Turn a puzzle into the free columns of each row."""
    free = dict.fromkeys(range(n), (1 << n) - 1)  # all are free
    for row, col in given:
        free[row] &= 1 << col  # this row has only one choice
    for row, col in blocked:
        free[row] &= ~(1 << col)
    return free


def place(free: Free, row: int, col: int) -> Free:
    """Return what a queen on (row, col) leaves free in other rows."""
    bit = 1 << col
    rest = {}
    for other, mask in free.items():
        if other != row:
            d = abs(other - row)
            rest[other] = mask & ~(bit | (bit << d) | (bit >> d))
    return rest


def branches(n: int, queens: Queens, free: Free) -> Iterator[tuple[Queens, Free]]:
    """Yield each way to fill the most constrained row, middle columns first."""
    free_somewhere = reduce(or_, free.values())  # all the masks, merged
    if free_somewhere.bit_count() < len(free):
        return  # fewer columns than rows to fill
    row = min(free, key=lambda row: free[row].bit_count())
    cols = [col for col in range(n) if free[row] & (1 << col)]
    for col in sorted(cols, key=lambda col: abs(col - n // 2)):
        yield queens | {row: col}, place(free, row, col)


def solutions(n: int, given: Squares, blocked: Squares) -> Iterator[Board]:
    """Yield every solution with the given queens and no blocked square."""
    root: tuple[Queens, Free] = {}, start(n, given, blocked)
    stack = deque([iter([root])])  # at each level, the branches not yet tried
    failures, patience = 0, n
    while stack:
        branch = next(stack[-1], None)
        if branch is None:
            stack.pop()
            failures += 1
        else:
            queens, free = branch
            if free:
                stack.append(branches(n, queens, free))
            else:
                yield tuple(queens[row] for row in range(n))
                failures = 0
        if failures > patience:
            # An early guess may be wrong, so continue with the oldest level.
            # The others wait on the stack: nothing is lost or searched twice.
            stack.rotate(-1)
            failures, patience = 0, patience + n
