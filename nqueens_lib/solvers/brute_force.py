"""Try every arrangement with one queen in each row and each column (chapter 2)."""

# Readers have met loops, but not generator expressions.
# ruff: noqa: SIM110

from collections.abc import Iterator
from itertools import combinations, permutations

from nqueens_lib.board import Board, attacks


def is_peaceful(board: Board) -> bool:
    """Is every pair of queens at peace?"""
    queens = enumerate(board)
    for a, b in combinations(queens, 2):
        if attacks(a, b):
            return False
    return True


def solve(n: int) -> list[Board]:
    """Test all n! orders of the columns."""
    results = []
    for board in permutations(range(n)):
        if is_peaceful(board):
            results.append(board)
    return results


def solutions(n: int) -> Iterator[Board]:
    """Search as `solve` does, but lazily."""
    return filter(is_peaceful, permutations(range(n)))


def count(n: int) -> int:
    """Count the solutions without keeping them."""
    return sum(1 for _ in solutions(n))
