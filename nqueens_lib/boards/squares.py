"""Boards written as their queens' squares: (row, column) pairs, or chess squares such as `a2`."""

from contextlib import suppress
from itertools import groupby

from nqueens_lib.board import Square
from nqueens_lib.boards.columns import counting, numbers
from nqueens_lib.boards.position import Position
from nqueens_lib.boards.rows import Paragraph, Row
from nqueens_lib.boards.tokens import SQUARE, quoted

STATE_SIZE = "add a line such as 'n = 8' above"


def read_squares(paragraph: Paragraph) -> list[Position]:
    """Several lines are a board each if each is full, and else one board that was wrapped."""
    rows = paragraph.rows
    is_chess = SQUARE.fullmatch(rows[0].pieces[0])
    read = _from_chess_squares if is_chess else _from_pairs
    lines = [list(line) for _, line in groupby(rows, key=lambda row: row.line)]
    queens = sum(len(row.pieces) for row in rows) if is_chess else len(rows)
    if len(lines) in (1, queens) or rows[0].nested:
        return [read(rows, paragraph)]
    with suppress(ValueError):  # Part of a wrapped board need not make sense alone.
        boards = [read(line, paragraph) for line in lines]
        if all(len(board.queens) == board.n for board in boards):
            return boards
    if (whole := read(rows, paragraph)).n != queens:
        raise rows[0].error(
            "cannot tell whether these lines are one board or several: "
            "put each board on one line, with a blank line after it"
        )
    return [whole]


def _from_pairs(rows: list[Row], paragraph: Paragraph) -> Position:
    for row in rows:
        if len(row.pieces) != 2:
            raise row.error(f"{quoted(' '.join(row.pieces))} is not a (row, column) pair")
    pairs = [(first, second) for first, second in map(numbers, rows)]
    values = [value for pair in pairs for value in pair]
    base, counted = counting(values, paragraph.size or len(pairs), paragraph)
    n = paragraph.size or max(values) + 1 - base
    is_reversed = paragraph.first_of_pair == "column"
    queens = [
        (str((a, b)), (b - base, a - base) if is_reversed else (a - base, b - base))
        for a, b in pairs
    ]
    order = "(column, row)" if is_reversed else "(row, column)"
    return _position(n, queens, rows, f"{order} pairs, {counted}", paragraph)


def _from_chess_squares(rows: list[Row], paragraph: Paragraph) -> Position:
    places, owners = [], []
    for row in rows:
        for piece in row.pieces:
            if not (found := SQUARE.fullmatch(piece)):
                raise row.error(f"{quoted(piece)} is not a chess square")
            places.append((piece, ord(found[1].lower()) - ord("a") + 1, int(found[2])))
            owners.append(row)
    n = paragraph.size or max(max(file, rank) for _, file, rank in places)
    if len(places) == 1 and n > 1 and not paragraph.size:
        raise rows[0].error(f"one square does not tell the board's size: {STATE_SIZE}")
    queens = [(name, (n - rank, file - 1)) for name, file, rank in places]
    return _position(n, queens, owners, "chess squares, with rank 1 at the bottom", paragraph)


def _position(
    n: int, queens: list[tuple[str, Square]], rows: list[Row], reading: str, paragraph: Paragraph
) -> Position:
    """Check the queens, each of which comes with her name in the text and her row of it."""
    squares = set()
    for (name, square), row in zip(queens, rows, strict=True):
        if not all(0 <= index < n for index in square):
            raise row.error(f"{name} is off a board of size {n:,}")
        if square in squares:
            raise row.error(f"square {name} is listed twice")
        squares.add(square)
    if not paragraph.size and len(squares) != n:
        reading += f", on the smallest board that holds them (for another, {STATE_SIZE})"
    return Position(n, tuple(sorted(squares)), reading=reading)
