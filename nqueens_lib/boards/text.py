"""Read the boards in a text: tell the form of each paragraph, and hand it to that form's reader.

A form is told by most of the rows, so that a damaged board is reported as what it was meant to be.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from nqueens_lib.boards import positions, words
from nqueens_lib.boards.lines import plain_lines
from nqueens_lib.boards.paragraphs import Gap, Paragraph, Row, paragraphs
from nqueens_lib.boards.positions import STATE_SIZE, Position
from nqueens_lib.boards.values import QUEENS
from nqueens_lib.decoding import WESTERN, decode

MAX_BYTES = 10_000_000
MAX_QUEENS = 2_000_000
"""More would take gigabytes to list."""

# For the quick count of a long text: a title whose Q or number is no queen, and a pair.
TITLE = re.compile(r"(?i)(?:queen|solution|board)s?\b[ #]*[0-9]*")
PAIR = re.compile(r"[(\[] ?[0-9]+, ?[0-9]+ ?[)\]]|^[0-9]+[,;: \t]+[0-9]+\r?$", re.MULTILINE)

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
    found = _without_totals(_rejoined(paragraphs(plain_lines(_checked(text)))))
    usual_base = _usual_base(found)
    boards, queens = [], 0
    for paragraph in found:
        paragraph.usual_base = usual_base
        for board in _read(paragraph):
            if paragraph.size not in (None, board.n):
                raise paragraph.rows[0].error(
                    f"the board has size {board.n:,}, but a title says {paragraph.size:,}"
                )
            _check_count(queens := queens + len(board.queens))
            boards.append(board)
    return boards


def _checked(text: str | bytes) -> str:
    """Refuse what is no text, or is too much to read, before the slow work begins."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"boards are read from a string or bytes, not {type(text).__name__}")
    if len(text) > MAX_BYTES:
        raise ValueError(f"the text is longer than the limit of {MAX_BYTES // 10**6} MB")
    text = decode(text, among=WESTERN) if isinstance(text, bytes) else text
    if "\0" in text:
        raise ValueError("this is not plain text: it holds a NUL character")
    if len(text) > MAX_QUEENS:
        _check_count(_queens_at_a_glance(text))
    return text


def _queens_at_a_glance(text: str) -> int:
    """Count the queen signs, the numbers that are no empty squares, or the pairs of them."""
    data = TITLE.sub("", text)
    numbers = Counter(re.findall("[0-9]+", data))
    if numbers["1"] and numbers["0"] > numbers.total() / 2:
        del numbers["0"]
    per_queen = 2 if PAIR.search(data[: words.GLANCE]) else 1
    return max(sum(map(data.count, QUEENS)), numbers.total() // per_queen)


def _check_count(queens: int) -> None:
    if queens > MAX_QUEENS:
        raise ValueError(f"there are {queens:,} queens or more, and the limit is {MAX_QUEENS:,}")


def _rejoined(found: list[Paragraph]) -> list[Paragraph]:
    """Put back together the boards that have labels or blank lines inside them."""
    whole = found[:1]
    for before, paragraph in pairwise(found):
        is_close = paragraph.gap <= before.gap and paragraph.gap < Gap.TITLE
        if is_close and _continues(whole[-1].rows, paragraph.rows):
            whole[-1].rows += paragraph.rows
        else:
            whole.append(paragraph)
    return whole


def _continues(above: list[Row], below: list[Row]) -> bool:
    """Is this a grid under its column numbers, the rest of a grid, or one more queen?"""
    last, following = above[-1], below[0]
    if len(above) == 1 and len(last.pieces) > 2 and positions.is_ruler(last.pieces):
        return len(following.pieces) == len(last.pieces) + 1 and _is_grid(above + below)
    if _is_grid_row(last) and _is_grid_row(following) and last.width > 1:
        return len(above) + len(below) <= last.width
    return 1 in (len(above), len(below)) and _is_one_queen(last) and _is_one_queen(following)


def _without_totals(found: list[Paragraph]) -> list[Paragraph]:
    """Leave out the numbers that stand alone: a total, a size or a board's number."""
    rows = [row for paragraph in found for row in paragraph.rows]
    if not rows:
        raise ValueError("there is no board in the text")
    odd_one = _odd_one_out(rows)
    if kept := [part for paragraph in found for part in _between_totals(paragraph, odd_one)]:
        return kept
    if [row.pieces for row in rows] in ([["0"]], [["1"]]):  # the smallest board
        return found
    raise rows[0].error(
        f"{rows[0].lone_number} looks like a total, and there is no board in the text "
        "(if these are columns, put spaces between them)"
    )


def _odd_one_out(rows: list[Row]) -> str | None:
    """`14200` could be a wrong board, but not if no other board has its form or its size."""
    runs = [row.lone_number for row in rows if words.could_be_board(row.lone_number)]
    if len(runs) != 1 or len(set(runs[0])) == len(runs[0]):
        return None
    others = (row for row in rows if not row.lone_number)
    sizes = {len(row.pieces) if row.pieces[1:] else row.width for row in others}
    return None if len(runs[0]) in sizes else runs[0]


def _between_totals(paragraph: Paragraph, odd_one: str | None) -> list[Paragraph]:
    rows = paragraph.rows
    widest = max(rows[:SAMPLE], key=lambda row: row.width)
    is_block = len(rows) > 1 and not widest.bracket
    if _is_one_column_a_line(rows) or (is_block and _is_one_queen(widest)):
        return [paragraph]  # Among queens on a line each, it is one of them, whole or damaged.

    def is_total(row: Row) -> bool:
        digits = row.lone_number
        if not words.COUNT.fullmatch(digits) or len(digits) == paragraph.size != 1:
            return False
        if words.could_be_board(digits):
            return digits == odd_one
        return not is_block or len(digits) < max(2, widest.width)

    return [replace(paragraph, rows=list(run)) for skip, run in groupby(rows, is_total) if not skip]


def _usual_base(found: list[Paragraph]) -> int:
    """A text counts from 1 if none of its lists holds a 0, and one holds its own length."""
    lists = [row.lone_number or row.pieces for each in found for row in each.rows]
    has_length = any(len(each) > 2 and str(len(each)) in each for each in lists)
    return int(has_length and not any("0" in each for each in lists))


def _read(paragraph: Paragraph) -> Iterator[Position]:
    rows = paragraph.rows = _without_prefixes(paragraph)
    first = rows[0]
    if first.bracket == "FEN":
        yield positions.read_fen(first)
    elif all(map(_is_list_of_strings, rows)):
        yield from (positions.read_strings(row, paragraph.size) for row in rows)
    elif words.SQUARE.fullmatch(first.pieces[0]) or _is_pairs(paragraph):
        yield from positions.read_squares(paragraph)
    elif _is_grid(rows):
        yield positions.read_grid(rows, paragraph.size)
    elif _is_one_column_a_line(rows):
        yield positions.read_columns(Row(first.line, [row.pieces[0] for row in rows]), paragraph)
    else:
        yield from (positions.read_columns(row, paragraph) for row in rows)


def _without_prefixes(paragraph: Paragraph) -> list[Row]:
    """`Q2 Q4 Q1 Q3` holds columns: it has one letter throughout, which is no file of the board."""
    rows, letter = paragraph.rows, paragraph.rows[0].pieces[0][0]
    is_file = ord(letter.lower()[0]) - ord("a") < min(max(paragraph.size or 0, 8), 26)
    numbered = (p[0] == letter and words.COUNT.fullmatch(p[1:]) for r in rows for p in r.pieces)
    if is_file or rows[0].bracket == "FEN" or not all(numbered):
        return rows
    return [replace(row, pieces=[piece[1:] for piece in row.pieces]) for row in rows]


def _is_list_of_strings(row: Row) -> bool:
    """Is each piece a whole row of a board?"""
    sample = row.pieces[:SAMPLE]
    long_runs = sum(len(piece) > 1 and words.is_signs(piece) for piece in sample)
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
    sample = rows[:SAMPLE]
    signs = (p for row in sample for p in row.pieces[:SAMPLE] if not words.NUMBER.fullmatch(p))
    if any(words.is_signs(p) or words.QUEEN.search(p) for p in signs) or _is_labeled_bits(rows):
        return True
    bit_rows = sum(_is_bits(row) and row.width > 1 for row in sample)
    is_mostly_bits = 2 * bit_rows > len(sample) and len(rows) == rows[0].width
    return bit_rows > 1 and (is_mostly_bits or all(map(_is_bits, sample)))


def _is_labeled_bits(rows: list[Row]) -> bool:
    """A program's lists have no labels. Nor is a grid with no queen worth labeling."""
    if not 2 < len(rows) < 4000 or rows[-1].bracket:
        return False
    inner, *_ = positions.without_labels(rows)
    is_bits = len(inner) == inner[0].width and all(map(_is_bits, inner))
    return is_bits and (len(inner) < len(rows) or any("1" in "".join(r.pieces) for r in inner))


def _is_one_column_a_line(rows: list[Row]) -> bool:
    """`1`, `3`, `0`, `2` on four lines are one board, but `2413` and `3142` are two."""
    lengths = sorted(len(row.pieces[0]) for row in rows)
    is_short = lengths[len(rows) // 2] <= len(str(len(rows)))
    return len(rows) > 1 and is_short and all(len(row.pieces) == 1 for row in rows)


def _is_one_queen(row: Row) -> bool:
    if len(row.pieces) == 1:
        return len(row.pieces[0]) <= 3 and words.is_value(row.pieces[0]) and not _is_grid_row(row)
    return len(row.pieces) == 2 and _is_numbers(row) and row.bracket != "["


def _is_grid_row(row: Row) -> bool:
    is_signs = words.is_signs("".join(row.pieces)) and row.pieces not in (["0"], ["1"])
    return is_signs and not _is_list_of_strings(row) and not (row.bracket == "(" and _is_bits(row))


def _is_numbers(row: Row) -> bool:
    return all(map(words.NUMBER.fullmatch, row.pieces[:SAMPLE]))


def _is_bits(row: Row) -> bool:
    return not "".join(row.pieces).strip("01")
