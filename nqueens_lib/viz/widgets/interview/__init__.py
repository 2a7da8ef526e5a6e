"""The timed mock interview of chapter 12."""

import re
from collections.abc import Iterable
from typing import Any

import traitlets
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from nqueens_lib import checks
from nqueens_lib.engine.judging.card import prose
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.viz.widgets.base import Widget, still
from nqueens_lib.viz.widgets.exercise import task


class MockInterview(Widget):
    """Set an exercise against the clock, give hints on request, ask follow-ups, and review it.

    With `exercise=None` the candidate chooses a LeetCode problem, or is given one that they have
    not passed. `follow_ups` replaces the exercise's own questions. They are plain text, with code
    between backticks. The published page has a blank editor for the answer. In Jupyter, the
    reader writes it in a `%%judge` cell.
    """

    _kind = "interview"
    _script = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        follow_ups: Iterable[str] | None = None,
        *,
        exercise: str | None = "n-queens",
        minutes: int = 45,
    ) -> None:
        if isinstance(follow_ups, str):
            raise TypeError(f"follow_ups must be a list of strings, not {follow_ups!r}")
        questions = None if follow_ups is None else checks.strings(follow_ups, "follow_ups")
        if (minutes := checks.integer(minutes, "minutes")) < 1:
            raise ValueError(f"minutes must be at least 1, not {minutes}")
        leetcode = (each for each in catalog().values() if each.leetcode)
        pool = leetcode if exercise is None else [find(exercise)]
        problems = [_problem(each, questions) for each in pool]
        super().__init__(_script={"problems": problems, "minutes": minutes})

    def _still(self) -> str:
        """On paper there is no draw, so the interview asks its first problem."""
        first = self._script["problems"][0]
        return still(self._kind, minutes=self._script["minutes"], **first)


def _problem(exercise: Exercise, questions: list[str] | None) -> dict[str, Any]:
    words = re.findall(r"\w+", exercise.starter)
    function = next(word for word in words if same_name(word, exercise.function))
    call = f"{function}({', '.join(exercise.parameters)})"
    naming = f"Write `{call}`, as a function or as a method of `Solution`."
    if questions is None:
        asked = [[_html(question), _html(answer)] for question, answer in exercise.follow_ups]
    else:
        asked = [[f"<p>{prose(question)}</p>", ""] for question in questions]
    return {
        "task": {**task(exercise), "starter": ""},
        "prompt": _html(f"{exercise.statement}\n\n{naming}"),
        "hints": [_html(hint) for hint in exercise.hints],
        "followUps": asked,
        "answer": exercise.answer,
        "explanation": _html(exercise.explanation),
    }


def _html(markdown: str) -> str:
    """Formulas become MathML, which needs no script. A link would be dead in one of the homes."""
    parser = MarkdownIt("js-default").use(dollarmath_plugin, renderer=lambda tex, _: convert(tex))
    return re.sub(r"</?a\b[^>]*>", "", parser.render(markdown)).replace('"math ', '"nq-math ')
