"""A solver with its lines mixed up, for the reader to put in order (chapters 3 to 5)."""

import ast
import random

import traitlets

from nqueens_lib.engine.languages.syntax import recursive
from nqueens_lib.exercises.catalog import find
from nqueens_lib.viz.widgets.base import AskingWidget, still
from nqueens_lib.viz.widgets.exercise import task


class LinePuzzle(AskingWidget):
    """The answer to an exercise, with the lines of its recursive function in the wrong order.

    The judge runs the order that the reader makes, so every order that works passes.
    """

    _kind = "line-puzzle"
    _task = traitlets.Dict().tag(sync=True)
    _before = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _mixed = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _after = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, exercise: str) -> None:
        found = find(exercise)
        if not (function := next(iter(recursive(ast.parse(found.answer))), None)):
            raise ValueError(f"the answer to {exercise!r} has no recursive function to mix up")
        lines = found.answer.splitlines()
        start, end = function.body[0].lineno - 1, function.end_lineno
        body = [line for line in lines[start:end] if line.strip()]
        self._places = list(range(len(body)))
        random.Random(exercise).shuffle(self._places)
        mixed = [body[place] for place in self._places]
        super().__init__(_task=task(found), _before=lines[:start], _mixed=mixed, _after=lines[end:])

    def _still(self) -> str:
        lines = {"before": self._before, "mixed": self._mixed, "after": self._after}
        return still(self._kind, numbers=[place + 1 for place in self._places], **lines)
