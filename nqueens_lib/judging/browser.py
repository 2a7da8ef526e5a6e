"""The judge as the page's worker calls it: strings in, JSON out.

`on_step` hears of each step before it starts. See `running.timekeeper` for why.
"""

import json
from collections.abc import Callable
from typing import Any

from nqueens_lib.judging import card
from nqueens_lib.judging.intake import judge_here
from nqueens_lib.judging.trying import try_here
from nqueens_lib.running.timekeeper import Step, Timekeeper
from nqueens_lib.verdict import Verdict, to_data


def run(source: str, name: str | None, on_step: Callable[[str], object]) -> str:
    """Return the verdict on the code."""
    return json.dumps(_shown(judge_here(source, name or None, _timekeeper(on_step))))


def try_input(source: str, name: str | None, text: str, on_step: Callable[[str], object]) -> str:
    """Return what the code prints and returns for one input, in the shape of a verdict."""
    return json.dumps(_shown(try_here(source, name or None, text, _timekeeper(on_step))))


def _shown(verdict: Verdict) -> dict[str, Any]:
    return {**to_data(verdict), "card": card.to_html(verdict)}


def _timekeeper(on_step: Callable[[str], object]) -> Timekeeper:
    def announce(step: Step) -> None:
        endings = {"if_late": _shown(step.if_late), "if_dead": _shown(step.if_dead)}
        on_step(json.dumps({"label": step.label, "seconds": step.seconds, **endings}))

    return Timekeeper(announce)
