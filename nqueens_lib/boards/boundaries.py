"""Correct where paragraphs end: a blank line may lie inside a board, and a total beside one."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from nqueens_lib.boards import grids, tokens
from nqueens_lib.boards.forms import (
    SAMPLE,
    is_grid,
    is_grid_row,
    is_one_column_a_line,
    is_one_queen,
    width,
)
from nqueens_lib.boards.rows import Paragraph, Row


def rejoined(found: list[Paragraph]) -> list[Paragraph]:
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
        return len(following.pieces) == len(last.pieces) + 1 and is_grid(above + below)
    if is_grid_row(last) and is_grid_row(following) and width(last) > 1:
        return len(above) + len(below) <= width(last)
    return 1 in (len(above), len(below)) and is_one_queen(last) and is_one_queen(following)


def without_totals(found: list[Paragraph]) -> list[Paragraph]:
    """Leave out the numbers that stand alone beside boards: a total, a size or a board's number."""
    odd = _odd_ones_out([row for paragraph in found for row in paragraph.rows])
    return [part for paragraph in found for part in _between_totals(paragraph, odd)] or found


def _odd_ones_out(rows: list[Row]) -> set[str]:
    """`14200` could be a wrong board, but not among boards of another form and another size."""
    numbers = [row.lone_number for row in rows if tokens.COUNT.fullmatch(row.lone_number)]
    repeating = {n for n in numbers if tokens.could_be_board(n) and len(set(n)) < len(n)}
    if not repeating or all(row.lone_number for row in rows):
        return set()
    sizes = Counter(len(row.pieces) if row.pieces[1:] else width(row) for row in rows)
    return {number for number in repeating if sizes[len(number)] == 1}


def _between_totals(paragraph: Paragraph, odd: set[str]) -> list[Paragraph]:
    rows = paragraph.rows
    widest = max(rows[:SAMPLE], key=width)
    if is_one_column_a_line(rows) or (rows[1:] and not widest.bracket and is_one_queen(widest)):
        return [paragraph]  # Among queens on a line each, it is one of them, whole or damaged.
    digits = max(2, width(widest)) if rows[1:] and not widest.bracket else 10

    def is_total(row: Row) -> bool:
        return row.lone_number in odd or (width(row) < digits and tokens.is_count(row.lone_number))

    return [replace(paragraph, rows=list(run)) for skip, run in groupby(rows, is_total) if not skip]
