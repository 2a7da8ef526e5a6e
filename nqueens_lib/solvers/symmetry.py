"""A solution that is turned or flipped is still a solution (chapter 7)."""

from collections.abc import Iterator

from nqueens_lib.board import Board
from nqueens_lib.solvers import bitmask


def count_from(n: int, col: int) -> int:
    """Count the solutions whose first queen is in this column."""
    bit = 1 << col
    return bitmask.count_below((1 << n) - 1, bit, bit << 1, bit >> 1)


def count(n: int) -> int:
    """Count the solutions by searching only half of the first row."""
    if n == 0:
        return 1  # the empty board has no first row
    left = sum(count_from(n, col) for col in range(n // 2))
    middle = count_from(n, n // 2) if n % 2 else 0
    return 2 * left + middle


def flip(board: Board) -> Board:
    """Swap left and right: (row, col) goes to (row, n - 1 - col)."""
    n = len(board)
    return tuple(n - 1 - col for col in board)


def turn(board: Board) -> Board:
    """Turn a quarter clockwise: (row, col) goes to (col, n - 1 - row)."""
    n = len(board)
    turned = [0] * n
    for row, col in enumerate(board):
        turned[col] = n - 1 - row
    return tuple(turned)


def images(board: Board) -> list[Board]:
    """Return the board after 0 to 3 turns, and those four flipped."""
    turns = [board]
    for _ in range(3):
        turns.append(turn(turns[-1]))
    return turns + [flip(turned) for turned in turns]


def fundamental(n: int) -> Iterator[Board]:
    """Yield each solution that is the smallest among its own images."""
    for board in bitmask.solutions(n):
        if board == min(images(board)):
            yield board
