"""What the judge's tests share."""

from textwrap import dedent

from nqueens_lib.judging.referee import judge_here
from nqueens_lib.running.watch import Watch


def verdict_on(source, exercise=None):
    """Judge in this process, which is quick. Only for code that is known to end."""
    return judge_here(dedent(source), exercise, Watch(lambda step: None))


def edited(source, *changes):
    """Make each (old, new) change to a program, and insist that there is something to change."""
    for old, new in changes:
        assert old in source, old
        source = source.replace(old, new)
    return source
