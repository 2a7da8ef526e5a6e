"""Backtracking with a flag for each line, which makes the safety test O(1) (chapter 4)."""

from collections.abc import Iterator

from nqueens_lib.board import Board


def solve(n: int) -> list[Board]:
    """List the solutions, with flags."""
    cols = [False] * n
    diag = [False] * (2 * n - 1)
    anti = [False] * (2 * n - 1)
    queens: list[int] = []
    results = []

    def extend(row: int) -> None:
        if row == n:
            results.append(tuple(queens))
            return
        for col in range(n):
            d = row - col + n - 1
            a = row + col
            if cols[col] or diag[d] or anti[a]:
                continue
            queens.append(col)  # choose
            cols[col] = diag[d] = anti[a] = True
            extend(row + 1)  # explore
            queens.pop()  # unchoose
            cols[col] = diag[d] = anti[a] = False

    extend(0)
    return results


def solutions(n: int) -> Iterator[Board]:
    """Yield the solutions one at a time."""
    queens = [0] * n  # Overwriting a row is quicker than `append` and `pop`.
    cols = [False] * n
    diag = [False] * (2 * n - 1)
    anti = [False] * (2 * n - 1)

    def extend(row: int) -> Iterator[Board]:
        if row == n:
            yield tuple(queens)
            return
        for col in range(n):
            if cols[col]:  # Most squares fail here, before we compute their indexes.
                continue
            d, a = row - col + n - 1, row + col
            if diag[d] or anti[a]:
                continue
            queens[row] = col
            cols[col] = diag[d] = anti[a] = True  # choose
            yield from extend(row + 1)  # explore
            cols[col] = diag[d] = anti[a] = False  # unchoose

    return extend(0)


def count(n: int) -> int:
    """Count the solutions without keeping them."""
    return sum(1 for _ in solutions(n))
