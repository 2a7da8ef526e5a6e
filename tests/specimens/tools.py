"""What the judge's tests share."""

from contextlib import suppress
from textwrap import dedent

from nqueens_lib.engine.judging.intake import judge_here
from nqueens_lib.engine.limits import Timekeeper


def verdict_on(source, exercise=None, **options):
    """Judge in this process, which is quick. Only for code that is known to end."""
    return judge_here(dedent(source), exercise, Timekeeper(lambda step: None), **options)


def verdict_if_late(source, n):
    """Return the verdict that stands ready in case the call for n runs out of time."""
    steps = []

    def listen(step):
        steps.append(step)
        if step.label == f"n = {n}" and [s.label for s in steps].count(step.label) == 2:
            raise TimeoutError  # it is announced twice, and the second time with all its hints

    with suppress(TimeoutError):
        judge_here(dedent(source), None, Timekeeper(listen))
    return steps[-1].if_late


def edited(source, *changes):
    """Make each (old, new) change to a program, and insist that there is something to change."""
    for old, new in changes:
        assert old in source, old
        source = source.replace(old, new)
    return source
