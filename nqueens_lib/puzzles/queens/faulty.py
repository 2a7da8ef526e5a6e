"""Searches with one known mistake each. Code that finds just what one finds probably shares it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import TypeAlias

from nqueens_lib.board import Board
from nqueens_lib.engine.verdict import Finding

Search: TypeAlias = Callable[[int], Iterator[Board]]
Rejects: TypeAlias = Callable[[int, int, int, int, int], bool]
"""Given n, an earlier queen's row and column, and a square's: is the square turned down?"""


def search(rejects: Rejects) -> Search:
    """Make a backtracking search out of a safety test."""

    def extend(n: int, board: Board = ()) -> Iterator[Board]:
        if len(board) == n:
            yield board
            return
        for col in range(n):
            if not any(rejects(n, r, c, len(board), col) for r, c in enumerate(board)):
                yield from extend(n, (*board, col))

    return extend


def frees_too_much(n: int, *, upward: bool, sideways: bool, columns: bool) -> Iterator[Board]:
    """Mark attacked squares with True, and clear all of a queen's squares when she is lifted."""
    attacked: set[tuple[int, int]] = set()

    def reach(row: int, col: int) -> set[tuple[int, int]]:
        rows = range(0 if upward else row + 1, n)
        slopes = (-1, 0, 1) if columns else (-1, 1)
        lines = {(r, col + slope * (r - row)) for r in rows for slope in slopes}
        return lines | {(row, c) for c in range(n) if sideways}

    def extend(board: Board) -> Iterator[Board]:
        if (row := len(board)) == n:
            yield board
            return
        for col in range(n):
            if (row, col) not in attacked and (columns or col not in board):
                attacked.update(reach(row, col))
                yield from extend((*board, col))
                attacked.difference_update(reach(row, col))

    return extend(())


def flags(n: int, *, kept: str = "", eager: bool = False) -> Iterator[Board]:
    """Flag each line, but never clear the `kept` kinds, or clear a rejected square's too."""
    taken: set[tuple[str, int]] = set()

    def extend(board: Board) -> Iterator[Board]:
        if (row := len(board)) == n:
            yield board
            return
        for col in range(n):
            lines = {("c", col), ("d", row - col), ("a", row + col)}
            if is_safe := taken.isdisjoint(lines):
                taken.update(lines)
                yield from extend((*board, col))
            if is_safe or eager:
                taken.difference_update(line for line in lines if line[0] not in kept)

    return extend(())


def _attack(r: int, c: int, row: int, col: int) -> bool:
    return abs(col - c) in (0, row - r)


FAULTY: dict[Finding, list[Search]] = {
    Finding(
        "no-safety-test",
        "Every choice of columns gets through, so the safety test probably never rejects a square, "
        "or its answer is not used.",
    ): [search(lambda n, r, c, row, col: False)],
    Finding(
        "no-diagonal-test",
        "The results are those of rooks: columns are kept apart, but the diagonals are not. "
        "Their test is probably missing, or never rejects a square.",
    ): [search(lambda n, r, c, row, col: c == col)],
    Finding(
        "no-column-test",
        "The results are those of a search that tests both diagonals and forgets the column. The "
        "column test is probably missing.",
    ): [search(lambda n, r, c, row, col: abs(col - c) == row - r)],
    Finding(
        "one-diagonal",
        "The results are those of a search that tests only one of the two diagonal directions. The "
        "other is probably missing, or tests the same direction again.",
    ): [
        search(lambda n, r, c, row, col: col - c in (0, row - r)),
        search(lambda n, r, c, row, col: c - col in (0, row - r)),
    ],
    Finding(
        "previous-row-only",
        "Queens in neighboring rows are kept apart, but not those further away. A new queen is "
        "probably compared with the previous row only, and her diagonals reach further.",
    ): [
        search(lambda n, r, c, row, col: c == col or (row - r == 1 and _attack(r, c, row, col))),
        search(lambda n, r, c, row, col: row - r == 1 and _attack(r, c, row, col)),
    ],
    Finding(
        "first-queen-only",
        "A new queen is probably compared with the first queen only. The loop over the earlier "
        "queens may end in its first round.",
    ): [
        search(lambda n, r, c, row, col: r == 0 and _attack(r, c, row, col)),
        search(lambda n, r, c, row, col: c == col or (r == 0 and _attack(r, c, row, col))),
    ],
    Finding(
        "wraparound",
        "Just those solutions are lost in which a diagonal would meet a queen if it wrapped around "
        "the edge of the board. Probably an index goes negative, which Python counts from the "
        "other end, or two diagonals share one index.",
    ): [
        search(lambda n, r, c, row, col: _attack(r, c, row, col) or (c - col) % n == row - r),
        search(lambda n, r, c, row, col: _attack(r, c, row, col) or (col - c) % n == row - r),
    ],
    Finding(
        "mixed-diagonals",
        "A diagonal and an anti-diagonal that have the same number probably block each other. The "
        "two kinds may be kept in one place.",
    ): [
        search(lambda n, r, c, row, col: c == col or bool({r - c, r + c} & {row - col, row + col})),
    ],
    Finding(
        "row-distance",
        "The diagonal test probably uses the wrong distance between the rows of two queens.",
    ): [
        search(lambda n, r, c, row, col: abs(col - c) in (0, r)),
        search(lambda n, r, c, row, col: abs(col - c) in (0, row)),
        search(lambda n, r, c, row, col: abs(col - c) in (0, row - r + 1)),
        search(lambda n, r, c, row, col: abs(col - c) in (0, row - r - 1)),
    ],
    Finding(
        "undoes-too-much",
        "Unchoosing probably frees too much. When a queen is lifted, squares or lines that an "
        "earlier queen still attacks are marked as safe again.",
    ): [
        partial(flags, eager=True),
        *(
            partial(frees_too_much, upward=upward, sideways=sideways, columns=columns)
            for upward, sideways, columns in product((False, True), repeat=3)
        ),
    ],
    Finding(
        "never-backs-up",
        "Hardly any path but the first is followed, so the search probably never truly backs up. "
        "Either something chosen is never unchosen, or the loop is left after its first choice.",
    ): [partial(flags, kept=kept) for kept in ("c", "d", "a", "cd", "ca", "da", "cda")],
}
