"""The judge, as Python programs call it."""

from threading import Event

from nqueens_lib.exercises.catalog import find
from nqueens_lib.running.source import MAX_BYTES
from nqueens_lib.verdict import Verdict


def judge(source: str, *, exercise: str | None = None) -> Verdict:
    """Run Python code against an exercise, and say where it first goes wrong and probably why.

    Without `exercise`, the function's name decides between LeetCode 51 (`solveNQueens`) and 52
    (`totalNQueens`). The code runs in a child process, with 5 seconds for each case. That guards
    against accidents. It is not a security sandbox: the code can do whatever you can.

    >>> verdict = judge("def totalNQueens(n): return 1")
    >>> verdict.passed, verdict.failing_n
    (False, 2)
    """
    return judge_until(Event(), source, exercise)


def judge_until(stop: Event, source: str, exercise: str | None) -> Verdict:
    """Judge as `judge` does, but give up when another thread sets `stop`."""
    # Imported late, since `import nqueens_lib` must be quick and must work in a browser.
    from nqueens_lib.running import parent, watch

    if not isinstance(source, str):
        raise TypeError(f"source must be the code as a string, not {type(source).__name__}")
    if len(source[: MAX_BYTES + 1].encode(errors="replace")) > MAX_BYTES:
        raise ValueError("the code is above the limit of 10 MB")
    if exercise is not None:
        find(exercise)
    return parent.judge_in_child(source, exercise, watch.TIME_LIMIT, stop)
