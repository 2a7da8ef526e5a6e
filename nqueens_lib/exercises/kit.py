"""What the code in an exercise's file may import from this library.

Teachers keep such files, so these names are part of the format, and stay.
"""

from dataclasses import dataclass
from math import isqrt

from nqueens_lib.analysis.profile import nodes
from nqueens_lib.board import Board, Square, conflicts, shared_line
from nqueens_lib.drawing import Drawing, Shape
from nqueens_lib.wording import a_board

__all__ = ["Picture", "conflicts", "nodes", "shared_line"]


@dataclass(frozen=True)
class Picture:
    """A board to draw, with the attacking `pair` or some `marked` squares to point at."""

    n: int
    queens: tuple[Square, ...]
    caption: str
    pair: tuple[Square, Square] | None = None
    marked: tuple[Square, ...] = ()
    digits: str = ""
    """In a Sudoku, what the squares hold, row by row, with "." for an empty one."""
    clues: str = ""
    """The same for the puzzle, so that the digits added to it can stand out."""

    @classmethod
    def of_board(cls, board: Board) -> "Picture":
        return cls(len(board), tuple(enumerate(board)), "The board")

    @property
    def drawing(self) -> Drawing:
        return self._of_digits() if self.digits else self._of_queens()

    def _of_queens(self) -> Drawing:
        n, pair = self.n, self.pair or ()
        shapes = [Shape("line", *pair[0], "conflict", tuple(pair[1]))] if pair else []
        shapes += [Shape("ring", *square, "accent") for square in self.marked]
        shapes += [Shape("queen", *at, "conflict" if at in pair else "queen") for at in self.queens]
        places = ", ".join(f"({row}, {col})" for row, col in self.queens)
        alt = f"{a_board(n)} with {f'queens on {places}' if places else 'no queens'}"
        return Drawing(n, n, tuple(shapes), alt, caption=self.caption)

    def _of_digits(self) -> Drawing:
        n, digits, clues = self.n, self.digits, self.clues or self.digits
        shapes = [Shape("tint", *square, "conflict", 0.16) for square in self.marked]
        shapes += [Shape("frame", *square, "conflict") for square in self.pair or ()]
        shapes += [
            Shape("note", *divmod(at, n), "queen" if digit == clues[at] else "accent", digit)
            for at, digit in enumerate(digits)
            if digit != "."
        ]
        rows = ", ".join(digits[row * n : (row + 1) * n] for row in range(n))
        alt = f"A Sudoku. Its rows are {rows}."
        return Drawing(n, n, tuple(shapes), alt, "ruled", isqrt(n), self.caption)
