"""The timed mock interview of chapter 12."""

from collections.abc import Iterable

import traitlets

from nqueens_lib import checks
from nqueens_lib.exercises.catalog import find
from nqueens_lib.judging.card import prose
from nqueens_lib.viz.widgets.base import Widget
from nqueens_lib.viz.widgets.editor import task


class MockInterview(Widget):
    """Set an exercise against the clock, give hints on request, and then ask the `follow_ups`.

    The follow-up questions are plain text, with code between backticks. The published page has
    a blank editor for the answer. In Jupyter, the reader writes it in a `%%judge` cell.
    """

    _kind = "interview"
    _script = traitlets.Dict().tag(sync=True)

    def __init__(
        self, follow_ups: Iterable[str], *, exercise: str = "n-queens", minutes: int = 45
    ) -> None:
        questions = list(follow_ups)
        if isinstance(follow_ups, str) or not all(isinstance(each, str) for each in questions):
            raise TypeError(f"follow_ups must be a list of strings, not {follow_ups!r}")
        if (minutes := checks.integer(minutes, "minutes")) < 1:
            raise ValueError(f"minutes must be at least 1, not {minutes}")
        chosen = find(exercise)
        naming = f"Write `{chosen.function}`, as a function or as a method of `Solution`."
        script = {
            "task": {**task(chosen), "starter": ""},
            "prompt": f"{chosen.statement}\n\n{naming}",
            "hints": list(chosen.hints),
            "followUps": questions,
            "minutes": minutes,
        }
        super().__init__(_script=script)

    def _still(self) -> str:
        prompt = "".join(f"<p>{prose(part)}</p>" for part in self._script["prompt"].split("\n\n"))
        questions = "".join(f"<li>{prose(each)}</li>" for each in self._script["followUps"])
        return (
            f"<p><strong>Mock interview.</strong> Set a timer for {self._script['minutes']} "
            f"minutes, and answer on paper.</p>{prompt}<ol>{questions}</ol>"
        )
