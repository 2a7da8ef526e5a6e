"""The judge and the recorder as the page's worker calls them: a request in, JSON out.

A request has the `source`, and says what it is for:

    "exercise": a name, or "" to have it recognized; with "text" if the exercise is a teacher's
    "earlier":  for an example cell, the cells that run before it
    "call":     for `watch`, other arguments

`on_step` hears of each step before it starts. See `running.timekeeper` for why.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from nqueens_lib.engine.cells import names_after, run_cell
from nqueens_lib.engine.judging import card
from nqueens_lib.engine.judging.intake import judge_here
from nqueens_lib.engine.limits import Step, Timekeeper
from nqueens_lib.engine.verdict import Verdict, to_data
from nqueens_lib.engine.watching import watch_here, watch_snippet
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.reader import parse

OnStep: TypeAlias = Callable[[str], object]

TASK_FIELDS = ("name", "title", "statement", "starter", "hints", "points", "text")


def run(request: str, on_step: OnStep) -> str:
    """Return the verdict on the code, or the output of an example cell."""
    asked, timekeeper = json.loads(request), _timekeeper(on_step)
    if "earlier" in asked:
        result = run_cell(asked["source"], asked["earlier"], timekeeper)
    else:
        result = judge_here(asked["source"], _exercise(asked), timekeeper)
    return json.dumps({"output": result} if isinstance(result, str) else _shown(result))


def watch(request: str, on_step: OnStep) -> str:
    """Return a recording for the player, or else the verdict that says why there is none."""
    asked, timekeeper = json.loads(request), _timekeeper(on_step)
    if "earlier" in asked:
        result = watch_snippet(
            asked["source"], names_after(asked["earlier"], timekeeper), timekeeper
        )
    else:
        result = watch_here(asked["source"], _exercise(asked), timekeeper, call=asked.get("call"))
    return json.dumps(_shown(result) if isinstance(result, Verdict) else result)


def read_homework(request: str, on_step: OnStep) -> str:
    """Return the `tasks` that the page shows of a homework's `exercises`, or else a `symptom`."""
    try:
        exercises = [_parsed(each["text"]) for each in json.loads(request)["exercises"]]
    except (KeyError, TypeError, AttributeError):
        return json.dumps({"symptom": "An exercise in it has no text."})
    except ValueError as error:
        return json.dumps({"symptom": f"It cannot be read: {error}"})
    tasks = [{field: getattr(each, field) for field in TASK_FIELDS} for each in exercises]
    return json.dumps({"tasks": tasks})


def warm_up() -> None:
    """Load what a first run would, while the reader is still typing."""
    run(json.dumps({"source": "def solveNQueens(n): return []"}), len)


def _exercise(asked: dict[str, Any]) -> Exercise | str | None:
    return _parsed(asked["text"]) if "text" in asked else asked.get("exercise") or None


@cache
def _parsed(text: str) -> Exercise:
    return parse(text)


def _shown(verdict: Verdict) -> dict[str, Any]:
    return {**to_data(verdict), "card": card.to_html(verdict)}


def _timekeeper(on_step: OnStep) -> Timekeeper:
    def announce(step: Step) -> None:
        endings = {"if_late": _shown(step.if_late), "if_dead": _shown(step.if_dead)}
        on_step(json.dumps({"label": step.label, "seconds": step.seconds, **endings}))

    return Timekeeper(announce)
