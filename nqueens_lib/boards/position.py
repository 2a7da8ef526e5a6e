"""What a board's text is read into."""

from dataclasses import dataclass, field

from nqueens_lib.board import Square

MAX_QUEENS = 2_000_000


@dataclass(frozen=True)
class Position:
    """Queens on an n × n board, whether or not they are a solution."""

    n: int
    """The size of the board."""
    queens: tuple[Square, ...]
    """Their (row, column) squares, sorted. Row 0 is at the top and column 0 is on the left."""
    reading: str = field(default="", compare=False, kw_only=True)
    """How the text was understood, in words. Equality ignores it."""


def check_queen_count(count: int) -> None:
    """Refuse a text whose queens would take gigabytes to list."""
    if count > MAX_QUEENS:
        raise ValueError(f"the text holds more than {MAX_QUEENS:,} queens, which is the limit")
