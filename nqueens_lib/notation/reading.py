"""Decide what each paragraph of a text is, and hand it to the reader of that form."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from nqueens_lib.notation import columns, grids, tokens
from nqueens_lib.notation.characters import lines_of
from nqueens_lib.notation.position import Position, check_queen_count
from nqueens_lib.notation.rows import Paragraph, Row, paragraphs
from nqueens_lib.notation.squares import STATE_SIZE, read_squares
from nqueens_lib.notation.tables import plain_tables

SAMPLE = 50
"""How many rows or pieces are enough to tell a form. Its reader then checks them all."""


def read_boards(text: str | bytes) -> list[Position]:
    """Read every board in a text, whether or not it is a solution.

    It takes grids, LeetCode's strings, 0/1 matrices, lists of columns, (row, column) pairs, chess
    squares and FEN. A list's index is the row, and rank 1 is at the bottom. Each position's
    `reading` says how it was understood. Broken or ambiguous text is a `ValueError` that says why.

    >>> [position] = read_boards("2 4 1 3")
    >>> position.n, position.queens
    (4, ((0, 1), (1, 3), (2, 0), (3, 2)))
    >>> position.reading
    'a column for each row, counted from 1'
    """
    positions = []
    queens = 0
    found = _rejoined(paragraphs(plain_tables(lines_of(text))))
    found = [part for paragraph in found for part in _between_totals(paragraph)] or found
    usual_base = columns.usual_base(found)
    for paragraph in found:
        paragraph.usual_base = usual_base
        for position in _read(paragraph):
            if paragraph.size not in (None, position.n):
                raise paragraph.rows[0].error(
                    f"the board has size {position.n:,}, but a title says {paragraph.size:,}"
                )
            check_queen_count(queens := queens + len(position.queens))
            positions.append(position)
    if not positions:
        raise ValueError("there is no board in the text")
    return positions


def _read(paragraph: Paragraph) -> Iterator[Position]:
    rows = paragraph.rows = columns.without_prefixes(paragraph)
    first = rows[0]
    if first.bracket == "FEN":
        yield grids.read_fen(first)
    elif all(map(_is_list_of_strings, rows)):
        yield from (grids.read_strings(row, paragraph.size) for row in rows)
    elif tokens.SQUARE.fullmatch(first.pieces[0]) or _is_pairs(paragraph):
        yield from read_squares(paragraph)
    elif _is_grid(rows):
        yield grids.read_grid(rows, paragraph.size)
    elif _is_one_column_a_line(rows):
        yield columns.read_columns(Row(first.line, [row.pieces[0] for row in rows]), paragraph)
    else:
        yield from (columns.read_columns(row, paragraph) for row in rows)


def _between_totals(paragraph: Paragraph) -> list[Paragraph]:
    """Leave out the numbers that stand alone beside boards: a total, a size or a board's number."""
    rows = paragraph.rows
    widest = max(rows[:SAMPLE], key=_width)
    if _is_one_column_a_line(rows) or (rows[1:] and not widest.bracket and _is_one_queen(widest)):
        return [paragraph]  # Among queens on a line each, it is one of them, whole or damaged.
    digits = max(2, _width(widest)) if rows[1:] and not widest.bracket else 10
    runs = groupby(rows, lambda row: _width(row) < digits and tokens.is_count(row.lone_number))
    return [replace(paragraph, rows=list(run)) for is_total, run in runs if not is_total]


def _is_list_of_strings(row: Row) -> bool:
    """Is each piece a whole row of a board?"""
    sample = row.pieces[:SAMPLE]
    long_runs = sum(len(piece) > 1 and tokens.is_signs(piece) for piece in sample)
    if _is_numbers(row):
        return len(sample) > 2 and all(len(piece) == len(row.pieces) for piece in sample[:3])
    return long_runs > 1 and 2 * long_runs > len(sample)


def _is_pairs(paragraph: Paragraph) -> bool:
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


def _is_grid(rows: list[Row]) -> bool:
    """Go by most of the rows, so that a damaged grid is reported as a grid."""
    sample = rows[:SAMPLE]
    signs = (p for row in sample for p in row.pieces[:SAMPLE] if not tokens.NUMBER.fullmatch(p))
    if any(tokens.is_signs(p) or tokens.QUEEN.search(p) for p in signs) or _is_labeled_bits(rows):
        return True
    bit_rows = sum(_is_bits(row) and _width(row) > 1 for row in sample)
    is_mostly_bits = 2 * bit_rows > len(sample) and len(rows) == _width(rows[0])
    return bit_rows > 1 and (is_mostly_bits or all(map(_is_bits, sample)))


def _is_labeled_bits(rows: list[Row]) -> bool:
    """A program's lists have no labels. Nor is a grid with no queen worth labeling."""
    if not 2 < len(rows) < 4000 or rows[-1].bracket:
        return False
    inner = grids.without_labels(rows)
    is_bits = len(inner) == _width(inner[0]) and all(map(_is_bits, inner))
    return is_bits and (len(inner) < len(rows) or any("1" in "".join(r.pieces) for r in inner))


def _is_one_column_a_line(rows: list[Row]) -> bool:
    """`1`, `3`, `0`, `2` on four lines are one board, but `2413` and `3142` are two."""
    lengths = sorted(len(row.pieces[0]) for row in rows)
    is_short = lengths[len(rows) // 2] <= len(str(len(rows)))
    return len(rows) > 1 and is_short and all(len(row.pieces) == 1 for row in rows)


def _rejoined(found: list[Paragraph]) -> list[Paragraph]:
    """Put back together the boards that have blank lines inside them."""
    whole: list[Paragraph] = []
    for paragraph in found:
        if whole and paragraph.may_continue and _continues(whole[-1].rows, paragraph.rows):
            whole[-1].rows += paragraph.rows
        else:
            whole.append(paragraph)
    return whole


def _continues(above: list[Row], below: list[Row]) -> bool:
    """Is this a grid under its column numbers, the rest of a grid, or one more queen?"""
    last, following = above[-1], below[0]
    if len(above) == 1 and len(last.pieces) > 2 and grids.is_ruler(last.pieces):
        return len(following.pieces) == len(last.pieces) + 1 and _is_grid(above + below)
    if _is_grid_row(last) and _is_grid_row(following) and _width(last) > 1:
        return len(above) + len(below) <= _width(last)
    return 1 in (len(above), len(below)) and _is_one_queen(last) and _is_one_queen(following)


def _is_one_queen(row: Row) -> bool:
    if len(row.pieces) == 1:
        return len(row.pieces[0]) <= 3 and tokens.is_value(row.pieces[0]) and not _is_grid_row(row)
    return len(row.pieces) == 2 and _is_numbers(row) and row.bracket != "["


def _is_grid_row(row: Row) -> bool:
    is_signs = tokens.is_signs("".join(row.pieces)) and row.pieces not in (["0"], ["1"])
    return is_signs and not _is_list_of_strings(row) and not (row.bracket == "(" and _is_bits(row))


def _is_numbers(row: Row) -> bool:
    return all(map(tokens.NUMBER.fullmatch, row.pieces[:SAMPLE]))


def _is_bits(row: Row) -> bool:
    return not "".join(row.pieces).strip("01")


def _width(row: Row) -> int:
    return sum(map(len, row.pieces))
