"""Hand each paragraph of a text to the reader of its form."""

from collections.abc import Iterator

from nqueens_lib.boards import columns, forms, grids, tokens
from nqueens_lib.boards.boundaries import rejoined, without_totals
from nqueens_lib.boards.characters import lines_of
from nqueens_lib.boards.position import Position, check_queen_count
from nqueens_lib.boards.rows import Paragraph, Row, paragraphs
from nqueens_lib.boards.squares import read_squares
from nqueens_lib.boards.tables import plain_tables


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
    found = without_totals(rejoined(paragraphs(plain_tables(lines_of(text)))))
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
    elif all(map(forms.is_list_of_strings, rows)):
        yield from (grids.read_strings(row, paragraph.size) for row in rows)
    elif tokens.SQUARE.fullmatch(first.pieces[0]) or forms.is_pairs(paragraph):
        yield from read_squares(paragraph)
    elif forms.is_grid(rows):
        yield grids.read_grid(rows, paragraph.size)
    elif forms.is_one_column_a_line(rows):
        yield columns.read_columns(Row(first.line, [row.pieces[0] for row in rows]), paragraph)
    else:
        yield from (columns.read_columns(row, paragraph) for row in rows)
