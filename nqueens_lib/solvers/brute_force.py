"""Try every arrangement with one queen in each row and each column (chapter 2)."""

# Readers have met loops, but not generator expressions.
# ruff: noqa: SIM110

from collections.abc import Iterator
from itertools import combinations, permutations

from nqueens_lib.board import Board, attacks


def has_no_conflict(board: Board) -> bool:
    """Is there no conflict between any two queens?"""
    queens = enumerate(board)
    for a, b in combinations(queens, 2):
        if attacks(a, b):
            return False
    return True


def solve(n: int) -> list[Board]:
    """Test all n! orders of the columns."""
    results = []
    for board in permutations(range(n)):
        if has_no_conflict(board):
            results.append(board)
    return results


def solutions(n: int) -> Iterator[Board]:
    """Yield the solutions one at a time."""
    return filter(has_no_conflict, permutations(range(n)))


def count(n: int) -> int:
    """Count the solutions without keeping them."""
    return sum(1 for _ in solutions(n))
