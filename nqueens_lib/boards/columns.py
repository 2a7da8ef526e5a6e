"""Boards written as a list of columns, in which the index is the row."""

from dataclasses import replace

from nqueens_lib.boards.position import Position, check_queen_count
from nqueens_lib.boards.rows import Paragraph, Row
from nqueens_lib.boards.tokens import NUMBER, is_count, quoted

MAX_DIGITS = 10
FLATTENED = {n * n for n in range(3, 1415)}
"""The lengths of a square grid on one line, up to the limit on queens."""


def read_columns(row: Row, paragraph: Paragraph) -> Position:
    """Read `[1, 3, 0, 2]` or `2 4 1 3`. Under a size, rows may be left out or given as -1."""
    check_queen_count(len(row.pieces))
    columns = numbers(row)
    if set(columns) == {0, 1} and len(paragraph.rows) == 1 and len(columns) in FLATTENED:
        raise row.error("this may be a 0/1 grid or a list of columns: give each row its own line")
    n = max(paragraph.size or 0, len(columns))
    placed = {r: col for r, col in enumerate(columns) if col != -1 or not paragraph.size}
    base, counted = counting(list(placed.values()), n, paragraph)
    if off := [col for col in placed.values() if not 0 <= col <= n]:
        raise row.error(f"column {off[0]} is off a board of size {n:,}")
    if base == 0 and n in columns:
        raise row.error(f"columns 0 and {n} cannot both be on a board of size {n:,}")
    queens = tuple((r, col - base) for r, col in placed.items())
    return Position(n, queens, reading=f"a column for each row, {counted}")


def counting(values: list[int], n: int, paragraph: Paragraph) -> tuple[int, str]:
    """Say whether these count from 0 or from 1. Only the first can hold a 0, and the second n."""
    if 0 in values or n in values:
        return (0, "counted from 0") if 0 in values else (1, "counted from 1")
    base = paragraph.usual_base
    return base, f"counted from {base} (counting from {1 - base} gives the same conflicts)"


def usual_base(paragraphs: list[Paragraph]) -> int:
    """A text counts from 1 if none of its lists holds a 0, and one holds its own length."""
    lists = [row.lone_number or row.pieces for each in paragraphs for row in each.rows]
    has_length = any(len(each) > 2 and str(len(each)) in each for each in lists)
    return int(has_length and not any("0" in each for each in lists))


def without_prefixes(paragraph: Paragraph) -> list[Row]:
    """`Q2 Q4 Q1 Q3` holds columns: it has one letter throughout, which is no file of the board."""
    rows, letter = paragraph.rows, paragraph.rows[0].pieces[0][0]
    is_file = ord(letter.lower()[0]) - ord("a") < min(max(paragraph.size or 0, 8), 26)
    are_numbered = (p[0] == letter and is_count(p[1:]) for row in rows for p in row.pieces)
    if is_file or rows[0].bracket == "FEN" or not all(are_numbered):
        return rows
    return [replace(row, pieces=[piece[1:] for piece in row.pieces]) for row in rows]


def numbers(row: Row) -> list[int]:
    """Read a row as whole numbers. `2413` alone is four of them, but `[12]` is one."""
    for piece in row.pieces:
        if not NUMBER.fullmatch(piece):
            raise row.error(f"{quoted(piece)} is not a whole number")
        if len(piece) > MAX_DIGITS:
            raise row.error(f"{quoted(piece)} is too long: put spaces between the columns")
    return list(map(int, row.lone_number or row.pieces))
