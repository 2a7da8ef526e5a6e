"""Backtracking on a grid of characters, with an O(n) safety test (chapter 3)."""

from collections.abc import Iterator

from nqueens_lib.board import Board

Grid = list[list[str]]


def is_valid(grid: Grid, row: int, col: int) -> bool:
    """Is the square safe from the queens above?"""
    for r in range(row - 1, -1, -1):  # up
        if grid[r][col] == "Q":
            return False
    r, c = row - 1, col - 1
    while r >= 0 and c >= 0:  # up-left
        if grid[r][c] == "Q":
            return False
        r, c = r - 1, c - 1
    r, c = row - 1, col + 1
    while r >= 0 and c < len(grid):  # up-right
        if grid[r][c] == "Q":
            return False
        r, c = r - 1, c + 1
    return True


def columns_of(grid: Grid) -> Board:
    """Return the column of each row's queen."""
    queens = [line.index("Q") for line in grid]
    return tuple(queens)


def solve(n: int) -> list[Board]:
    """List the solutions, scanning a grid."""
    grid = [["."] * n for _ in range(n)]
    results = []

    def extend(row: int) -> None:
        if row == n:
            results.append(columns_of(grid))
            return
        for col in range(n):
            if is_valid(grid, row, col):
                grid[row][col] = "Q"  # choose
                extend(row + 1)  # explore
                grid[row][col] = "."  # unchoose

    extend(0)
    return results


def solutions(n: int) -> Iterator[Board]:
    """Yield the solutions one at a time."""
    grid = [["."] * n for _ in range(n)]

    def extend(row: int) -> Iterator[Board]:
        if row == n:
            yield columns_of(grid)
            return
        for col in range(n):
            if is_valid(grid, row, col):
                grid[row][col] = "Q"  # choose
                yield from extend(row + 1)  # explore
                grid[row][col] = "."  # unchoose

    return extend(0)


def count(n: int) -> int:
    """Count the solutions without keeping them."""
    return sum(1 for _ in solutions(n))
