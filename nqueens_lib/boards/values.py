"""Read a board from a value, in whatever form a program keeps it, given the board's size."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from nqueens_lib.board import Square

QUEEN_SIGNS = {"Q", "q", "♛", "♕", "👑", "1", "True"}
EMPTY_SIGNS = {".", "0", "False", "None", "-", "_", " ", "", "·"}
LABEL = re.compile(r"^\s*\d+[ :]+(?=\D+$)")  # a row's number, before signs that are no digits
PADDING = re.compile(r"[\s,|│┃'\"\[\](){}]+")


class Boards(NamedTuple):
    """Boards as LeetCode writes them, and the form that they came in, in words."""

    rows: list[list[str]]
    form: str


def drawn(n: int, queens: Iterable[Square]) -> list[str]:
    """Write a board as LeetCode does. A queen beyond its edge is left out."""
    taken = set(queens)
    return ["".join(".Q"[(row, col) in taken] for col in range(n)) for row in range(n)]


def read_values(values: Sequence[Any], n: int) -> Boards | None:
    """Read each value as a board. They are read together, so that all count from the same start.

    >>> read_values([(2, 4, 1, 3)], 4)
    Boards(rows=[['.Q..', '...Q', 'Q...', '..Q.']], form='columns counted from 1')
    """
    boards = [plain(list(v.items()) if isinstance(v, dict) else v) for v in values]
    if not all(isinstance(board, list) for board in boards):
        return None
    items = [item for board in boards for item in board]
    if all(type(item) is int for item in items):
        return _read_columns(boards, n)
    grids = [[cells(row, n) for row in board] for board in boards]
    if all(len(grid) == n and all(grid) for grid in grids):
        return read_grids([[row for row in grid if row] for grid in grids])
    if all(isinstance(item, list) and list(map(type, item)) == [int, int] for item in items):
        base = _base([number for item in items for number in item], n)
        rows = [drawn(n, ((r - base, c - base) for r, c in board)) for board in boards]
        return Boards(rows, f"(row, column) pairs counted from {base}")
    return None


def plain(value: Any) -> Any:
    """Turn tuples, sets and arrays into lists, and other kinds of integer into `int`."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple | set | frozenset | range):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def cells(row: Any, n: int) -> list[str] | None:
    """Split a row of a grid into its n signs, or return None if it is no such row."""
    if isinstance(row, list) and not any(isinstance(cell, list) for cell in row):
        splits = [[str(cell).strip().removesuffix(".0") for cell in row]]
    elif isinstance(row, str):
        bare = row.replace("\ufe0f", "")  # which only says how to draw the emoji before it
        bare = LABEL.sub("", bare)
        boxes = [box.strip() for box in re.findall(r"(?<=[|│┃\[])[^|│┃\[\]]+(?=[|│┃\]])", bare)]
        splits = [boxes, PADDING.sub(" ", bare).split(), list(PADDING.sub("", bare)), list(bare)]
    else:
        return None
    for signs in splits:
        # A third sign is allowed beside a queen, for the dark squares.
        most = 3 if set(signs) & QUEEN_SIGNS - {"1"} else 2
        if len(signs) == n and len(set(signs)) <= most:
            return signs
    return None


def read_grids(grids: list[list[list[str]]]) -> Boards:
    """Read grids of any signs. Where no sign is known, the commonest is the empty square."""
    signs = Counter(sign for grid in grids for row in grid for sign in row)
    queens = signs.keys() - EMPTY_SIGNS
    if queens & QUEEN_SIGNS and not all(map(str.isdigit, signs)):
        queens &= QUEEN_SIGNS
    elif len(signs) > 1 and len(grids[0]) > 2:
        queens = signs.keys() - {signs.most_common(1)[0][0]}
    rows = [["".join(".Q"[sign in queens] for sign in row) for row in grid] for grid in grids]
    return Boards(rows, "grids")


def _read_columns(boards: list[list[int]], n: int) -> Boards | None:
    if all(len(board) == n + 1 for board in boards):  # rows from 1, after an unused item
        boards = [board[1:] for board in boards]
    if any(len(board) > n for board in boards):
        return None
    base = _base([col for board in boards for col in board], n)
    rows = [drawn(n, enumerate(col - base for col in board)) for board in boards]
    return Boards(rows, f"columns counted from {base}")


def _base(numbers: list[int], n: int) -> int:
    return int(n in numbers and 0 not in numbers)
