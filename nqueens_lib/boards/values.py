"""Read boards from a program's values, given their size: grids, pairs and lists of columns.

A finished result shows by itself how it is written, so `read_values` picks one notation. A board
that is half built does not, so `notations` offers every one that might fit.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from numbers import Integral
from typing import Any, Literal, NamedTuple, TypeAlias

from nqueens_lib.board import Square

Queens: TypeAlias = frozenset[Square]
Form: TypeAlias = Literal["grid", "pairs", "columns"]
Numbering: TypeAlias = Callable[[Any], int | None]
"""Gives the column that an item names, if it names one."""

QUEENS = "Qq♛♕👑"
EMPTIES = ".-_0·"
AS_SIGN = {"True": "1", "False": "0", "None": ".", "": "."}
MAX_SIGNS = 3  # a queen, an empty square, and one that is dark or attacked
COLLECTIONS = (list, tuple, set, frozenset, range)
ROW_NUMBER = re.compile(r"^\s*\d+[ :]+(?=\D+$)")
BOX = re.compile(r"(?<=[|│┃\[])[^|│┃\[\]]+(?=[|│┃\]])")
PADDING = re.compile(r"[\s,|│┃'\"\[\](){}]+")


class Notation(NamedTuple):
    """One way in which a value can stand for queens."""

    form: Form
    read: Callable[[Any], Queens | None]
    """Gives None for a value that does not fit."""
    words: str = ""


class Boards(NamedTuple):
    """Boards as LeetCode writes them, and the form that they came in, in words."""

    rows: list[list[str]]
    form: str


def read_values(values: Sequence[Any], n: int) -> Boards | None:
    """Read each value as a board. They are read together, so that all count from the same start.

    >>> read_values([(2, 4, 1, 3)], 4)
    Boards(rows=[['.Q..', '...Q', 'Q...', '..Q.']], form='columns counted from 1')
    """
    values = list(map(_listed, values))
    if (notation := _notation_of(values, n)) is None:
        return None
    boards = [drawn(n, queens) for queens in map(notation.read, values) if queens is not None]
    return Boards(boards, notation.words) if len(boards) == len(values) else None


def read_value(value: Any, n: int) -> Queens | None:
    """Read one result as a board.

    >>> read_value([".Q", ".."], 2), read_value("text", 2)
    (frozenset({(0, 1)}), None)
    """
    value = _listed(value)
    notation = _notation_of([value], n)
    return notation.read(value) if notation else None


def notations(samples: Sequence[Any], n: int) -> Iterator[Notation]:
    """Yield the notations that might suit a variable that took these values, the usual first."""
    signs = {sign for sample in samples for sign in (_cells(sample, n) or {}).values()}
    if len(signs) > MAX_SIGNS:  # Among counts of attackers, only an odd sign can be the queen.
        signs &= {*QUEENS, "-1"}
    for sign in sorted(signs, key=lambda sign: (sign not in QUEENS + "1", sign)):
        for first in (0, 1):
            yield Notation("grid", partial(in_grid, n=n, signs={sign}, first=first))
    if any(_is_collection(sample) or isinstance(sample, str) for sample in samples):
        for first in (0, 1):
            yield Notation("pairs", partial(in_pairs, n=n, first=first))
        for numbering in numberings(n):
            for first in (0, 1):
                yield Notation("columns", partial(in_columns, n=n, column=numbering, first=first))
        yield Notation("columns", partial(_in_columns_backward, n=n))
        yield Notation("columns", partial(_in_square_numbers, n=n))


def _notation_of(values: list[Any], n: int) -> Notation | None:
    """Tell how finished boards are written, whether or not they are solutions."""
    if not all(isinstance(value, list) for value in values):
        return None
    items = [item for value in values for item in value]
    if all(type(item) is int for item in items) and all(len(value) <= n + 1 for value in values):
        unused = int(all(len(value) == n + 1 for value in values))  # as in `[0] * (n + 1)`
        first = first_number([col for value in values for col in value[unused:]], n)
        read = partial(in_columns, n=n, column=numberings(n)[first], first=unused)
        return Notation("columns", read, f"columns counted from {first}")
    if all(len(value) == n and all(split_row(row, n) for row in value) for value in values):
        counts = Counter(sign for row in items for sign in split_row(row, n) or ())
        return Notation("grid", partial(in_grid, n=n, signs=_queen_signs(counts, n)), "grids")
    if all(map(_is_pair, items)):
        first = first_number([number for item in items for number in item], n)
        words = f"(row, column) pairs counted from {first}"
        return Notation("pairs", partial(in_pairs, n=n, first=first), words)
    return None


def first_number(numbers: Collection[int], n: int) -> int:
    """Do rows and columns count from 0 or from 1? Only the second way has an n, and no 0."""
    return int(n in numbers and 0 not in numbers)


def _queen_signs(counts: Counter[str], n: int) -> set[str]:
    """Where no sign is known to be a queen, the commonest is the empty square."""
    filled = counts.keys() - set(EMPTIES)
    if (known := filled & {*QUEENS, "1"}) and not all(map(str.isdigit, counts)):
        return known
    return counts.keys() - {counts.most_common(1)[0][0]} if len(counts) > 1 and n > 2 else filled


def in_grid(value: Any, n: int, signs: Collection[str], *, first: int = 0) -> Queens | None:
    """Read the cells that hold one of the `signs`. Rows and columns count from `first`."""
    if (cells := _cells(value, n)) is None:
        return None
    return on_board(((r - first, c - first) for (r, c), sign in cells.items() if sign in signs), n)


def in_pairs(value: Any, n: int, *, first: int = 0) -> Queens | None:
    """Read a collection of (row, column) pairs, or a dictionary that has them as keys."""
    if not _is_collection(value) or not all(map(_is_pair, value)):
        return None
    return on_board(((row - first, col - first) for row, col in value), n)


def in_columns(value: Any, n: int, column: Numbering, *, first: int = 0) -> Queens | None:
    """Read a column for each row from `first` on. What names no column is an empty row.

    >>> in_columns((1, -1, None), 3, numberings(3)[0])
    frozenset({(0, 1)})
    """
    if not isinstance(value, list | tuple | str | dict):
        return None
    rows = value if isinstance(value, dict) else dict(enumerate(value))
    if any(type(r) is not int or isinstance(c, list | tuple | bool) for r, c in rows.items()):
        return None
    squares = ((row - first, column(item)) for row, item in rows.items() if row >= first)
    return on_board(((row, col) for row, col in squares if col is not None), n)


def numberings(n: int) -> list[Numbering]:
    """Return the ways to name a column: from 0, from 1, or by its bit."""
    from_0, from_1 = ({str(col + first): col for col in range(n)} for first in (0, 1))
    by_bit = {str(1 << col): col for col in range(n)}
    return [partial(_look_up, names) for names in (from_0, from_1, by_bit)]


def _look_up(columns: dict[str, int], item: Any) -> int | None:
    return columns.get(str(item))


def _in_columns_backward(value: Any, n: int) -> Queens | None:
    return in_columns(value[::-1], n, numberings(n)[0]) if type(value) in (list, tuple) else None


def _in_square_numbers(value: Any, n: int) -> Queens | None:
    if not isinstance(value, COLLECTIONS) or any(type(item) is not int for item in value):
        return None
    return on_board((divmod(item, n) for item in value), n)


def _cells(value: Any, n: int) -> dict[Square, str] | None:
    """A grid is rows of n cells or more, a flat list of n² cells, or a dictionary of squares."""
    if isinstance(value, dict):
        is_grid = all(map(_is_pair, value))
        return {square: _sign(cell) for square, cell in value.items()} if is_grid else None
    if not isinstance(value, list | tuple | str):
        return None
    rows = [split_row(row, n) if isinstance(row, str) else _signs(row) for row in value]
    if not isinstance(value, str) and all(row and len(row) >= n for row in rows):
        return {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row or ())}
    if len(value) == n * n > 1 and (signs := _signs(list(value))):
        return {divmod(index, n): sign for index, sign in enumerate(signs)}
    return None


def split_row(row: Any, n: int) -> Sequence[str] | None:
    """Return the n signs of a grid's row, or None if it is no such row.

    >>> split_row("2 | Q |   | . |", 3), split_row([0, 1, 2], 3)
    (('Q', '.', '.'), None)
    """
    for signs in _ways_to_split(row) if isinstance(row, str) else [_signs(row) or ()]:
        most = MAX_SIGNS if set(signs) & set(QUEENS) else 2
        if len(signs) == n and len(set(signs)) <= most:
            return signs
    return None


@lru_cache(1024)
def _ways_to_split(row: str) -> list[tuple[str, ...]]:
    bare = ROW_NUMBER.sub("", row.replace("\ufe0f", ""))  # That only says how to draw an emoji.
    splits = BOX.findall(bare), PADDING.sub(" ", bare).split(), PADDING.sub("", bare), bare
    return [tuple(map(_sign, cells)) for cells in splits]


def _signs(row: Any) -> tuple[str, ...] | None:
    if not isinstance(row, list | tuple) or any(isinstance(cell, COLLECTIONS) for cell in row):
        return None
    return tuple(map(_sign, row))


def _sign(cell: Any) -> str:
    text = str(cell).strip().removesuffix(".0")
    return AS_SIGN.get(text, text)


def _is_collection(value: Any) -> bool:
    return isinstance(value, (*COLLECTIONS, dict))


def _is_pair(item: Any) -> bool:
    return isinstance(item, list | tuple) and list(map(type, item)) == [int, int]


def on_board(squares: Iterable[tuple[Any, Any]], n: int) -> Queens | None:
    """Return the squares, unless one lies off the board."""
    queens = frozenset(squares)
    fits = all(type(index) is int and 0 <= index < n for square in queens for index in square)
    return queens if fits else None


def drawn(n: int, queens: Collection[Square]) -> list[str]:
    """Write a board as LeetCode does."""
    return ["".join(".Q"[(row, col) in queens] for col in range(n)) for row in range(n)]


def _listed(board: Any) -> Any:
    """A result such as `{0: 1, 1: 3}` is its pairs."""
    return plain(list(board.items()) if isinstance(board, dict) else board)


def plain(value: Any) -> Any:
    """Turn collections and arrays into lists, and other kinds of integer into `int`."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, COLLECTIONS):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value
