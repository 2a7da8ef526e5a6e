"""Tell from its looks which form of board a paragraph or a row has."""

from nqueens_lib.boards import grids, tokens
from nqueens_lib.boards.rows import Paragraph, Row
from nqueens_lib.boards.squares import STATE_SIZE

SAMPLE = 50
"""How many rows or pieces are enough to tell a form. Its reader then checks them all."""


def is_list_of_strings(row: Row) -> bool:
    """Is each piece a whole row of a board?"""
    sample = row.pieces[:SAMPLE]
    long_runs = sum(len(piece) > 1 and tokens.is_signs(piece) for piece in sample)
    if _is_numbers(row):
        return len(sample) > 2 and all(len(piece) == len(row.pieces) for piece in sample[:3])
    return long_runs > 1 and 2 * long_runs > len(sample)


def is_pairs(paragraph: Paragraph) -> bool:
    """Rows of two numbers are pairs, unless so few that they could be a board of size 2."""
    rows = paragraph.rows
    first = rows[0]
    twos = sum(len(row.pieces) == 2 and _is_numbers(row) for row in rows[:SAMPLE])
    if 2 * twos <= len(rows[:SAMPLE]) or _is_labeled_bits(rows):
        return False
    if paragraph.first_of_pair:
        return True
    if len(rows) == 1:
        is_pair = first.bracket == "(" or first.nested
        if is_pair and not paragraph.size and not (first.nested and first.pieces == ["0", "0"]):
            raise first.error(f"this may be one queen's square or two columns: {STATE_SIZE}")
        return is_pair or paragraph.size not in (None, 2)
    digits = "".join(sorted(first.pieces + rows[1].pieces))
    if len(rows) == 2 and not first.bracket and digits in ("0123", "1234"):
        raise first.error("this may be two pairs or a list of four columns: add brackets")
    if len(rows) > 2 or first.bracket == "(" or not all(map(_is_bits, rows)):
        return True
    if first.bracket and [row.pieces for row in rows] != [["0", "1"], ["1", "0"]]:
        raise first.error("this may be a 0/1 grid or two (row, column) pairs: write Q and .")
    return False


def is_grid(rows: list[Row]) -> bool:
    """Go by most of the rows, so that a damaged grid is reported as a grid."""
    sample = rows[:SAMPLE]
    signs = (p for row in sample for p in row.pieces[:SAMPLE] if not tokens.NUMBER.fullmatch(p))
    if any(tokens.is_signs(p) or tokens.QUEEN.search(p) for p in signs) or _is_labeled_bits(rows):
        return True
    bit_rows = sum(_is_bits(row) and width(row) > 1 for row in sample)
    is_mostly_bits = 2 * bit_rows > len(sample) and len(rows) == width(rows[0])
    return bit_rows > 1 and (is_mostly_bits or all(map(_is_bits, sample)))


def _is_labeled_bits(rows: list[Row]) -> bool:
    """A program's lists have no labels. Nor is a grid with no queen worth labeling."""
    if not 2 < len(rows) < 4000 or rows[-1].bracket:
        return False
    inner = grids.without_labels(rows)
    is_bits = len(inner) == width(inner[0]) and all(map(_is_bits, inner))
    return is_bits and (len(inner) < len(rows) or any("1" in "".join(r.pieces) for r in inner))


def is_one_column_a_line(rows: list[Row]) -> bool:
    """`1`, `3`, `0`, `2` on four lines are one board, but `2413` and `3142` are two."""
    lengths = sorted(len(row.pieces[0]) for row in rows)
    is_short = lengths[len(rows) // 2] <= len(str(len(rows)))
    return len(rows) > 1 and is_short and all(len(row.pieces) == 1 for row in rows)


def is_one_queen(row: Row) -> bool:
    if len(row.pieces) == 1:
        return len(row.pieces[0]) <= 3 and tokens.is_value(row.pieces[0]) and not is_grid_row(row)
    return len(row.pieces) == 2 and _is_numbers(row) and row.bracket != "["


def is_grid_row(row: Row) -> bool:
    is_signs = tokens.is_signs("".join(row.pieces)) and row.pieces not in (["0"], ["1"])
    return is_signs and not is_list_of_strings(row) and not (row.bracket == "(" and _is_bits(row))


def _is_numbers(row: Row) -> bool:
    return all(map(tokens.NUMBER.fullmatch, row.pieces[:SAMPLE]))


def _is_bits(row: Row) -> bool:
    return not "".join(row.pieces).strip("01")


def width(row: Row) -> int:
    return sum(map(len, row.pieces))
