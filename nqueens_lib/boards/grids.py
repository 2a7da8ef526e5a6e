"""Boards that show every square: grids, 0/1 matrices, LeetCode's strings and FEN."""

import re
from collections.abc import Sequence
from dataclasses import replace

from nqueens_lib.boards.characters import EITHER, EMPTIES, QUEENS, SIGNS
from nqueens_lib.boards.position import Position, check_queen_count
from nqueens_lib.boards.rows import Row
from nqueens_lib.boards.tokens import quoted

EDGES = ((0, slice(1, None)), (-1, slice(-1)))
"""The first item and all after it; the last item and all before it."""


def read_grid(rows: list[Row], size: int | None) -> Position:
    """Read a board that has a row of its own for each of its rows."""
    rows = without_labels(rows)
    return _position(["".join(row.pieces) for row in rows], rows, size, "a grid, with row 0 first")


def read_strings(row: Row, size: int | None) -> Position:
    """Read a board such as `[".Q..", "...Q", "Q...", "..Q."]`."""
    return _position(row.pieces, [row] * len(row.pieces), size, "a list of rows, with row 0 first")


def read_fen(row: Row) -> Position:
    """Read the piece placement of Forsyth-Edwards Notation, such as `1Q2/3Q/Q3/2Q1`."""
    if other := re.search("[^Qq0-9]", "".join(row.pieces)):
        raise row.error(f"the FEN holds {other[0]!r}, a piece that is not a queen")
    if len(row.pieces) > 99:
        raise row.error(f"the FEN has {len(row.pieces):,} ranks, and the limit is 99")
    ranks = [re.sub("[0-9]+", lambda run: "." * int(run[0][:3]), rank[:200]) for rank in row.pieces]
    return _position(ranks, [row] * len(ranks), None, "FEN, with rank 1 at the bottom")


def is_ruler(labels: Sequence[str]) -> bool:
    """Do these count up from 0 or 1, or down to it?"""
    if not labels or not {labels[0], labels[-1]} & {"0", "1"}:
        return False
    counting = [str(number) for number in range(len(labels) + 1)]
    return any(list(labels) in (run, run[::-1]) for run in (counting[:-1], counting[1:]))


def without_labels(rows: list[Row]) -> list[Row]:
    """Drop the numbers along the edges of a grid."""
    # In a 0/1 grid, labels that stop short of 2 cannot be told from squares.
    fewest = 2 if any(not piece.isdigit() for piece in rows[len(rows) // 2].pieces) else 3
    for edge, rest in EDGES:
        if len(rows[edge].pieces) >= fewest and is_ruler(rows[edge].pieces) and rows[rest]:
            rows = rows[rest]
    for edge, rest in EDGES:
        labels = [row.pieces[edge].rstrip(".") for row in rows]
        if len(rows) >= fewest and all(row.pieces[rest] for row in rows) and is_ruler(labels):
            rows = [replace(row, pieces=row.pieces[rest]) for row in rows]
    return rows


def _position(lines: list[str], rows: list[Row], size: int | None, reading: str) -> Position:
    signs = _queen_signs(lines, rows)
    n = _size(lines, rows, size)
    check_queen_count(sum(line.count(sign) for line in lines for sign in signs))
    queen = re.compile("|".join(map(re.escape, signs)) or "Q")
    queens = [(r, found.start()) for r, line in enumerate(lines) for found in queen.finditer(line)]
    reading += f" and {min(signs)} for a queen" if signs & set(EITHER) else ""
    return Position(n, tuple(queens), reading=reading)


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
