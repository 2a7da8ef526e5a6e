"""Read each form of board into a `Position`: grids, lists of columns, and lists of squares."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import isqrt
from string import ascii_lowercase

from nqueens_lib.board import Square
from nqueens_lib.boards.lines import EITHER, EMPTIES, SIGNS
from nqueens_lib.boards.paragraphs import Paragraph, Row
from nqueens_lib.boards.values import QUEENS, first_number
from nqueens_lib.boards.words import NUMBER, SQUARE, quoted

EDGES = ((0, slice(1, None)), (-1, slice(-1)))
"""The first item and all after it; the last item and all before it."""

MAX_DIGITS = 10

STATE_SIZE = "add a line such as 'n = 8' above"


@dataclass(frozen=True)
class Labels:
    """What a text calls the rows and the columns, so that a report can answer in its terms."""

    rows: Sequence[object]
    cols: Sequence[object]
    pattern: str = "({row}, {col})"

    @classmethod
    def numbers(cls, n: int, first: int = 0) -> "Labels":
        return cls(range(first, first + n), range(first, first + n))

    @classmethod
    def chess(cls, n: int) -> "Labels":
        """Letters for the files and numbers for the ranks, as far as there are letters."""
        if n > len(ascii_lowercase):
            return cls(range(n, 0, -1), range(1, n + 1), "rank {row}, file {col}")
        return cls(range(n, 0, -1), ascii_lowercase[:n], "{col}{row}")

    def name(self, square: Square) -> str:
        return self.pattern.format(row=self.rows[square[0]], col=self.cols[square[1]])


@dataclass(frozen=True)
class Position:
    """Queens on an n × n board, whether or not they are a solution."""

    n: int
    """The size of the board."""
    queens: tuple[Square, ...]
    """Their (row, column) squares, sorted. Row 0 is at the top and column 0 is on the left."""
    reading: str = field(default="", compare=False, kw_only=True)
    """How the text was understood, in words. Equality ignores it."""
    labels: Labels | None = field(default=None, compare=False, repr=False, kw_only=True)


def read_grid(rows: list[Row], size: int | None) -> Position:
    """Read a board that has a row of its own for each of its rows."""
    rows, top, left = without_labels(rows)
    n, queens, sign = _from_signs(["".join(row.pieces) for row in rows], rows, size)
    if top == n > 1:
        reading, labels = "a grid, with rank 1 at the bottom", Labels.chess(n)
    else:
        first = int(1 in (top, left) and 0 not in (top, left))
        reading, labels = f"a grid, with row {first} first", Labels.numbers(n, first)
    return Position(n, queens, reading=reading + sign, labels=labels)


def read_strings(row: Row, size: int | None) -> Position:
    """Read a board such as `[".Q..", "...Q", "Q...", "..Q."]`."""
    n, queens, sign = _from_signs(row.pieces, [row] * len(row.pieces), size)
    return Position(n, queens, reading=f"a list of rows, with row 0 first{sign}")


def read_fen(row: Row) -> Position:
    """Read the piece placement of Forsyth-Edwards Notation, such as `1Q2/3Q/Q3/2Q1`."""
    if other := re.search("[^Qq0-9]", "".join(row.pieces)):
        raise row.error(f"the FEN holds {other[0]!r}, a piece that is not a queen")
    if len(row.pieces) > 99:
        raise row.error(f"the FEN has {len(row.pieces):,} ranks, and the limit is 99")
    ranks = [re.sub("[0-9]+", lambda run: "." * int(run[0][:3]), rank[:200]) for rank in row.pieces]
    n, queens, _ = _from_signs(ranks, [row] * len(ranks), None)
    return Position(n, queens, reading="FEN, with rank 1 at the bottom", labels=Labels.chess(n))


def is_ruler(labels: Sequence[str]) -> bool:
    """Do these count up from 0 or 1, or down to it?"""
    if not labels or not {labels[0], labels[-1]} & {"0", "1"}:
        return False
    counting = [str(number) for number in range(len(labels) + 1)]
    return any(list(labels) in (run, run[::-1]) for run in (counting[:-1], counting[1:]))


def without_labels(rows: list[Row]) -> tuple[list[Row], int | None, int | None]:
    """Drop the numbers along a grid's edges. Also return those of its top row and left column."""
    top = left = None
    # In a 0/1 grid, labels that stop short of 2 cannot be told from squares.
    fewest = 2 if any(not piece.isdigit() for piece in rows[len(rows) // 2].pieces) else 3
    for edge, rest in EDGES:
        if len(rows[edge].pieces) >= fewest and is_ruler(rows[edge].pieces) and rows[rest]:
            rows, left = rows[rest], int(rows[edge].pieces[0])
    for edge, rest in EDGES:
        labels = [row.pieces[edge].rstrip(".") for row in rows]
        if len(rows) >= fewest and all(row.pieces[rest] for row in rows) and is_ruler(labels):
            rows, top = [replace(row, pieces=row.pieces[rest]) for row in rows], int(labels[0])
    return rows, top, left


def _from_signs(
    lines: list[str], rows: list[Row], size: int | None
) -> tuple[int, tuple[Square, ...], str]:
    """Return the size, the queens, and words for the queen's sign if that could be in doubt."""
    signs = _queen_signs(lines, rows)
    n = _size(lines, rows, size)
    queen = re.compile("|".join(map(re.escape, signs)) or "Q")
    queens = [(r, found.start()) for r, line in enumerate(lines) for found in queen.finditer(line)]
    return n, tuple(queens), f" and {min(signs)} for a queen" if signs & set(EITHER) else ""


def _queen_signs(lines: list[str], rows: list[Row]) -> set[str]:
    """An `x` is a queen beside dots, empty beside a `Q`, and beside an `o` a queen if rarer."""
    text = "".join(lines)
    queens, empties, either = (set(text) & set(signs) for signs in (QUEENS, EMPTIES, EITHER))
    if unknown := set(text) - set(SIGNS):
        raise _blame(unknown, lines, rows, "is neither a queen nor an empty square")
    kinds = {sign.lower() for sign in either}
    if not either or (len(kinds) == 1 and queens and not empties and kinds != {"1"}):
        return queens
    if not queens and len(kinds) == 1 and (empties or kinds == {"1"}):
        return either
    rare = {sign for sign in either if 2 * text.lower().count(sign.lower()) < len(text)}
    if not queens and not empties and len(kinds) == 2 and rare:
        return rare
    raise _blame(either, lines, rows, "could be a queen or an empty square: write Q and .")


def _blame(signs: set[str], lines: list[str], rows: list[Row], cause: str) -> ValueError:
    line, row = next(pair for pair in zip(lines, rows, strict=True) if signs & set(pair[0]))
    return row.error(f"{next(sign for sign in line if sign in signs)!r} {cause}")


def _size(lines: list[str], rows: list[Row], stated: int | None) -> int:
    """Check that the board is square. Under a `stated` size, its last rows may be left out."""
    widths = [len(line) for line in lines]
    n = len(lines) if len(lines) in widths else sorted(widths)[len(widths) // 2]
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if len(line) != n:
            raise row.error(
                f"row {index}, {quoted(line)}, is too {'short' if len(line) < n else 'long'}: "
                f"its length is {len(line):,}, not {n:,}"
            )
    if len(lines) > n or (len(lines) < n and n != stated):
        shape = f"the board that starts here is {n:,} wide and {len(lines):,} high"
        advice = " (if these are several, put a blank line between boards)" * (len(lines) >= 2 * n)
        raise rows[0].error(f"{shape}, but must be square{advice}")
    return n


def read_columns(row: Row, paragraph: Paragraph) -> Position:
    """Read `[1, 3, 0, 2]` or `2 4 1 3`. Under a size, rows may be left out or given as -1."""
    columns = _numbers(row)
    is_square = len(columns) > 4 and isqrt(len(columns)) ** 2 == len(columns)
    if is_square and set(columns) == {0, 1} and len(paragraph.rows) == 1:
        raise row.error("this may be a 0/1 grid or a list of columns: give each row its own line")
    n = max(paragraph.size or 0, len(columns))
    placed = {r: col for r, col in enumerate(columns) if col != -1 or not paragraph.size}
    base, counted = _counting(list(placed.values()), n, paragraph)
    if off := [col for col in placed.values() if not 0 <= col <= n]:
        raise row.error(f"column {off[0]} is off a board of size {n:,}")
    if base == 0 and n in columns:
        raise row.error(f"columns 0 and {n} cannot both be on a board of size {n:,}")
    queens = tuple((r, col - base) for r, col in placed.items())
    reading = f"a column for each row, {counted}"
    return Position(n, queens, reading=reading, labels=Labels.numbers(n, base))


def _counting(values: list[int], n: int, paragraph: Paragraph) -> tuple[int, str]:
    """Say whether these count from 0 or from 1. Only the first can hold a 0, and the second n."""
    if 0 in values or n in values:
        base = first_number(values, n)
        return base, f"counted from {base}"
    base = paragraph.usual_base
    return base, f"counted from {base} (counting from {1 - base} gives the same conflicts)"


def _numbers(row: Row) -> list[int]:
    """Read a row as whole numbers. `2413` alone is four of them, but `[12]` is one."""
    for piece in row.pieces:
        if not NUMBER.fullmatch(piece):
            raise row.error(f"{quoted(piece)} is not a whole number")
        if len(piece) > MAX_DIGITS:
            raise row.error(f"{quoted(piece)} is too long: put spaces between the columns")
    return list(map(int, row.lone_number or row.pieces))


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
    pairs = [(first, second) for first, second in map(_numbers, rows)]
    values = [value for pair in pairs for value in pair]
    base, counted = _counting(values, paragraph.size or len(pairs), paragraph)
    n = paragraph.size or max(values) + 1 - base
    labels, order = Labels.numbers(n, base), "(row, column)"
    squares = [(a - base, b - base) for a, b in pairs]
    if paragraph.first_of_pair == "column":
        labels, order = replace(labels, pattern="({col}, {row})"), "(column, row)"
        squares = [(row, col) for col, row in squares]
    queens = _checked(n, zip(rows, map(str, pairs), squares, strict=True))
    reading = f"{order} pairs, {counted}{_on_which_board(n, queens, paragraph)}"
    return Position(n, queens, reading=reading, labels=labels)


def _from_chess_squares(rows: list[Row], paragraph: Paragraph) -> Position:
    places = []
    for row in rows:
        for piece in row.pieces:
            if not (found := SQUARE.fullmatch(piece)):
                raise row.error(f"{quoted(piece)} is not a chess square")
            places.append((row, piece, ord(found[1].lower()) - ord("a") + 1, int(found[2])))
    n = paragraph.size or max(max(file, rank) for *_, file, rank in places)
    if len(places) == 1 and n > 1 and not paragraph.size:
        raise rows[0].error(f"one square does not tell the board's size: {STATE_SIZE}")
    queens = _checked(n, ((row, name, (n - rank, file - 1)) for row, name, file, rank in places))
    reading = f"chess squares, with rank 1 at the bottom{_on_which_board(n, queens, paragraph)}"
    return Position(n, queens, reading=reading, labels=Labels.chess(n))


def _checked(n: int, queens: Iterable[tuple[Row, str, Square]]) -> tuple[Square, ...]:
    """Sort the squares, each of which comes with its place and its name in the text."""
    squares = set()
    for row, name, square in queens:
        if not all(0 <= index < n for index in square):
            raise row.error(f"{name} is off a board of size {n:,}")
        if square in squares:
            raise row.error(f"square {name} is listed twice")
        squares.add(square)
    return tuple(sorted(squares))


def _on_which_board(n: int, queens: Sequence[Square], paragraph: Paragraph) -> str:
    if paragraph.size or len(queens) == n:
        return ""
    return f", on the smallest board that holds them (for another, {STATE_SIZE})"
