"""The ways in which one value can stand for queens on a board. A misfit decodes as None."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, TypeAlias

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.values import Entries

Queens: TypeAlias = frozenset[Square]
Decoder: TypeAlias = Callable[[Any], Queens | None]
Form: TypeAlias = Literal["grid", "pairs", "columns", "choices", "taken"]
ToColumn: TypeAlias = Callable[[Any], int | None]

NONE: Queens = frozenset()
MAX_SYMBOLS = 3  # empty, a queen, and attacked


def decoders(samples: Sequence[Any], n: int) -> Iterator[tuple[Form, Decoder]]:
    """Yield the decoders that might suit a variable that took these values, the usual first."""
    for symbol in _queen_symbols(samples, n):
        for start in (0, 1):
            yield "grid", partial(on_grid, n=n, symbol=symbol, start=start)
    if any(isinstance(sample, tuple | frozenset | str) for sample in samples):
        for start in (0, 1):
            yield "pairs", partial(as_pairs, n=n, start=start)
        for to_column in numberings(n):
            for first in (0, 1):
                yield "columns", partial(as_columns, n=n, to_column=to_column, first=first)
        yield "columns", lambda plain: as_columns(_reversed(plain), n, _index)
        yield "columns", partial(_as_numbered_squares, n=n)
    for is_inverse in (False, True):
        for start in (0, 1):
            yield "taken", _Lineage(n, start, is_inverse)


def _queen_symbols(samples: Sequence[Any], n: int) -> list[Any]:
    """Among many symbols, such as the counts of attackers, only an odd one can be the queen."""
    symbols = {cell for sample in samples for _, cell in _cells(sample, n) or ()}
    if len(symbols) > MAX_SYMBOLS:
        symbols &= {"Q", -1}
    return sorted(symbols, key=lambda symbol: (symbol not in ("Q", 1), repr(symbol)))


def numberings(n: int) -> list[ToColumn]:
    """Return the ways to name a column: from 0, from 1, or by its bit."""
    from_one = {col + 1: col for col in range(n)} | {str(col + 1): col for col in range(n)}
    return [_index, from_one.get, {1 << col: col for col in range(n)}.get]


def on_board(squares: Iterable[tuple[Any, Any]], n: int) -> Queens | None:
    """Return the squares, unless one lies off the board."""
    queens = frozenset(squares)
    fits = all(type(index) is int and 0 <= index < n for square in queens for index in square)
    return queens if fits else None


def on_grid(plain: Any, n: int, symbol: Any, start: int = 0) -> Queens | None:
    """Read the cells that hold a symbol.

    >>> on_grid((".Q", ".."), 2, "Q")
    frozenset({(0, 1)})
    """
    if (cells := _cells(plain, n)) is None:
        return None
    return on_board(((r - start, c - start) for (r, c), cell in cells if cell == symbol), n)


def as_pairs(plain: Any, n: int, start: int = 0) -> Queens | None:
    """Read a collection of (row, column) pairs, or a dictionary that has them as keys."""
    if isinstance(plain, Entries):
        plain = tuple(key for key, _ in plain)
    if not isinstance(plain, tuple | frozenset) or not all(map(_is_pair, plain)):
        return None
    return on_board(((row - start, col - start) for row, col in plain), n)


def as_columns(plain: Any, n: int, to_column: ToColumn, first: int = 0) -> Queens | None:
    """Read a column for each row. What names no column, such as -1 or None, is an empty row.

    >>> as_columns((1, -1), 2, _index)
    frozenset({(0, 1)})
    """
    if not isinstance(plain, tuple | str):
        return None
    rows = plain if isinstance(plain, Entries) else tuple(enumerate(plain))
    if any(type(row) is not int or isinstance(item, tuple | bool) for row, item in rows):
        return None
    squares = ((row - first, to_column(item)) for row, item in rows if row >= first)
    return on_board(((r, c) for r, c in squares if c is not None and 0 <= c < n), n)


def as_answer(plain: Any, n: int) -> Queens | None:
    """Read a saved result, in any of the forms that people return."""
    if type(plain) is tuple and plain and all(type(item) is int for item in plain):
        is_numbered = len(plain) == n and max(plain) <= n
        start = n in plain and 0 not in plain
        return on_board(enumerate(col - start for col in plain), n) if is_numbered else None
    if n != 2 and (pairs := as_pairs(plain, n)):
        return pairs
    symbols = {cell for _, cell in _cells(plain, n) or ()}
    for queen, empty in (("Q", "."), (1, 0)):
        if symbols <= {queen, empty}:
            return on_grid(plain, n, queen)
    return None


class _Lineage:
    """Reads a set of taken columns, kept as bits, flags or a set, by the order in which it grew."""

    def __init__(self, n: int, start: int, is_inverse: bool) -> None:
        self._n, self._start, self._is_inverse = n, start, is_inverse
        self._boards = {0: NONE}

    def __call__(self, plain: Any) -> Queens | None:
        members = _members(plain, self._n)
        if members is None:
            return None
        taken, columns = {member - self._start for member in members}, set(range(self._n))
        if not taken <= columns:
            return None
        if self._is_inverse:
            taken = columns - taken
        if not taken:
            return NONE
        above = self._boards.get(len(taken) - 1)
        new = taken - {col for _, col in above or ()}
        if above is None or len(new) != 1:
            return None
        self._boards[len(taken)] = above | {(len(above), new.pop())}
        return self._boards[len(taken)]


def _members(plain: Any, n: int) -> Iterable[int] | None:
    if type(plain) is int:
        return [bit for bit in range(plain.bit_length()) if plain >> bit & 1]
    if isinstance(plain, Entries):
        plain = frozenset(key for key, flag in plain if flag)
    if isinstance(plain, frozenset):
        return plain if all(type(member) is int for member in plain) else None
    if isinstance(plain, tuple) and len(plain) >= n and all(flag in (0, 1) for flag in plain):
        return [index for index, flag in enumerate(plain) if flag]
    return None


def _cells(plain: Any, n: int) -> list[tuple[Square, Any]] | None:
    """A grid is rows of one length, a flat list of n² cells, or a dictionary of squares."""
    if isinstance(plain, Entries):
        return list(plain) if all(_is_pair(key) for key, _ in plain) else None
    if not isinstance(plain, tuple | str):
        return None
    if len(plain) == n * n > 1 and not any(map(_is_row, plain, [n] * len(plain))):
        return [(divmod(index, n), cell) for index, cell in enumerate(plain)]
    if isinstance(plain, str) or not all(_is_row(row, n) for row in plain):
        return None
    return [((r, c), cell) for r, row in enumerate(plain) for c, cell in enumerate(row)]


def _is_row(row: Any, n: int) -> bool:
    if not isinstance(row, tuple | str) or len(row) < n:
        return False
    return all(type(cell) in (int, bool, type(None)) or _is_letter(cell) for cell in row)


def _is_letter(cell: Any) -> bool:
    return isinstance(cell, str) and len(cell.strip()) <= 1


def _is_pair(item: Any) -> bool:
    return type(item) is tuple and len(item) == 2 and all(type(index) is int for index in item)


def _index(item: Any) -> int | None:
    if isinstance(item, str) and item.isascii() and item.isdigit():
        return int(item)
    return item if type(item) is int else None


def _reversed(plain: Any) -> Any:
    return plain[::-1] if type(plain) is tuple else None


def _as_numbered_squares(plain: Any, n: int) -> Queens | None:
    if not isinstance(plain, tuple | frozenset) or any(type(item) is not int for item in plain):
        return None
    return on_board((divmod(item, n) for item in plain), n)
