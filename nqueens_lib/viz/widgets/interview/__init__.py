"""The timed mock interview of chapter 12."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any

import traitlets

from nqueens_lib import checks
from nqueens_lib.engine.judging.card import prose
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.viz.widgets.base import Widget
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
        problem = self._script["problems"][0]
        prompt = "".join(f"<p>{prose(part)}</p>" for part in problem["prompt"].split("\n\n"))
        questions = "".join(f"<li>{prose(question)}</li>" for question, _ in problem["followUps"])
        afterward = f"<p>Then answer these aloud.</p><ol>{questions}</ol>" if questions else ""
        return (
            f"<p><strong>Mock interview: {escape(problem['task']['title'])}.</strong> Set a timer "
            f"for {self._script['minutes']} minutes, and answer on paper.</p>"
            f"{prompt}{afterward}"
        )


def _problem(exercise: Exercise, questions: list[str] | None) -> dict[str, Any]:
    words = re.findall(r"\w+", exercise.starter)
    function = next(word for word in words if same_name(word, exercise.function))
    call = f"{function}({', '.join(exercise.parameters)})"
    naming = f"Write `{call}`, as a function or as a method of `Solution`."
    asked = exercise.follow_ups if questions is None else [(each, "") for each in questions]
    return {
        "task": {**task(exercise), "starter": ""},
        "prompt": f"{exercise.statement}\n\n{naming}",
        "hints": list(exercise.hints),
        "followUps": [list(each) for each in asked],
        "answer": exercise.answer,
        "explanation": exercise.explanation,
    }
