"""A step: one moment of a search, with all that the player shows of it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from nqueens_lib.board import Board, Square, shared_line

Action = Literal[
    "call", "test", "pick", "place", "add", "remove", "solution", "dead-end", "exhausted", "end"
]


KINDS = {"cols": "column", "diag": "diagonal", "anti": "anti-diagonal"}
"""The kind of line that each of the solvers' variables keeps track of."""


class Attack(NamedTuple):
    """A queen, a square that it rules out, and the kind of line that they share."""

    queen: Square
    square: Square
    kind: str


@dataclass(frozen=True)
class Step:
    """What has just happened, and how things stand after it."""

    action: Action
    sentence: str
    line: int
    """The line of the solver's file that did it."""
    stack: tuple[str, ...]
    board: Board
    square: Square | None
    """The square that is being tried, filled or cleared."""
    attacks: tuple[Attack, ...]
    row: int
    ruled_out: tuple[int, ...]
    """The columns of `row` that have failed their test so far."""
    explored: tuple[int, ...]
    """The columns of `row` whose queens have come and gone."""
    state: dict[str, Any]
    """The solver's own bookkeeping: rays, flags or masks."""
    node: int
    """The current node. Nodes are numbered from 0, in the order of the search."""
    nodes: int
    tests: int
    solutions: int


def attacks_on(square: Square, board: Board) -> dict[str, Attack]:
    """Find the queen, if any, on each kind of line through a square.

    >>> attacks_on((2, 1), (0, 2))
    {'anti-diagonal': Attack(queen=(1, 2), square=(2, 1), kind='anti-diagonal')}
    """
    kinds = {queen: shared_line(queen, square) for queen in enumerate(board)}
    return {kind: Attack(queen, square, kind) for queen, kind in kinds.items() if kind}
