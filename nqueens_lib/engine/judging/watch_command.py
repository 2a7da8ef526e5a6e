"""Watch, as Python programs call it: each recording has a child process of its own."""

from threading import Event

from nqueens_lib.engine.tracing.recording import Recording
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.exercise import Exercise

HERE = "nqueens_lib.engine.watching:watch_here"


def watch(
    source: str, *, exercise: str | Exercise | None = None, call: str | None = None
) -> Recording:
    """Record Python code line by line, with its board and its first wrong step.

    The call is the smallest case that fails, or else n = 4 or the exercise's example. `call`
    gives other arguments, as in `"6"` or `"[2, 3], 7"`. Code that answers no exercise is run from
    its top. A recording stops after 30,000 steps. If nothing can be recorded, as after a syntax
    error, a `ValueError` says why. Like the judge, this is not a security sandbox.

    >>> recording = watch("def totalNQueens(n): return 1 // (n - 1)")
    >>> recording.call, recording.first_wrong.why
    ('totalNQueens(1)', 'Line 1 raises `ZeroDivisionError`.')
    """
    from nqueens_lib.engine.hosts.process import run_in_child  # late, as for the judge

    if call is not None and not isinstance(call, str):
        call = ", ".join(map(repr, call if isinstance(call, tuple) else (call,)))
    data = run_in_child(HERE, source, exercise, Event(), call=call)
    if isinstance(data, Verdict):
        is_told = not data.line or f"line {data.line}" in data.symptom.lower()
        where = "" if is_told else f"Line {data.line}: "
        raise ValueError(f"nothing to watch. {where}{data.symptom} {data.hint}".strip())
    return Recording(data)
