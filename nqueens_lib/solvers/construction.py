"""One solution from a formula, with no search at all (chapter 10)."""

from nqueens_lib.board import Board


def solution(n: int) -> Board:
    """Build two staircases. n must not be 2 or 3."""
    odd = list(range(1, n, 2))
    even = list(range(0, n, 2))
    # In two cases out of six, the staircases would share anti-diagonals.
    if n % 6 == 2:
        even = [2, 0, *even[3:], 4]
    elif n % 6 == 3:
        odd = [*odd[1:], 1]
        even = [*even[2:], 0, 2]
    return (*odd, *even)
