"""The questions of predict mode: where does the next queen go, or must the search back up?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nqueens_lib.engine.tracing.narrators.steps import Attack, Step, attacks_on

DECISIONS = ("place", "dead-end", "exhausted", "end")


class Reply(NamedTuple):
    """Why a square is not the answer."""

    text: str
    attack: Attack | None = None


@dataclass(frozen=True)
class Question:
    """The search is about to decide something in a row."""

    answer: int | None
    """The column of the next queen, or None if the search backs up."""
    answered_at: int
    """The step at which it does so."""
    replies: tuple[Reply | None, ...]
    """What to say to a reader who picks each column of the row. The answer has None."""


def questions(steps: Sequence[Step], n: int) -> dict[int, Question]:
    """Pose a question at each step where the search enters a row or comes back to it."""
    return {
        index: _question(steps, index, n)
        for index, step in enumerate(steps)
        if step.action in ("call", "remove") and step.row < n
    }


def _question(steps: Sequence[Step], index: int, n: int) -> Question:
    step = steps[index]
    decided = next(i for i in range(index, len(steps)) if steps[i].action in DECISIONS)
    answer = steps[decided].board[-1] if steps[decided].action == "place" else None
    replies = [None if col == answer else _reply(step, col, answer) for col in range(n)]
    return Question(answer, decided, tuple(replies))


def _reply(step: Step, col: int, answer: int | None) -> Reply:
    square = step.row, col
    for attack in attacks_on(square, step.board).values():
        return Reply(f"the queen on {attack.queen} attacks {square}.", attack)
    if answer is None or col in step.explored:
        return Reply(f"{square} is safe, but the search has been there already.")
    side = "left" if answer < col else "right"
    return Reply(f"{square} is safe, but the search first comes to one farther {side}.")
