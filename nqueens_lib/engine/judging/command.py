"""The judge, as Python programs call it: each run has a child process of its own."""

from threading import Event

from nqueens_lib import checks
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.exercise import Exercise

HERE = "nqueens_lib.engine.judging.intake:judge_here"
# What only some submissions need, and a class will need many times.
FOR_A_BATCH = ("nqueens_lib.engine.hints.diagnosis", "nqueens_lib.puzzles.queens.shapes")


def judge(
    source: str,
    *,
    exercise: str | Exercise | None = None,
    language: str | None = None,
    function: str | None = None,
) -> Verdict:
    """Run code against an exercise, and say where it first goes wrong and probably why.

    Without `exercise`, LeetCode's name for the function tells which it is. Any other code is taken
    for an N-Queens program, script or function, and the verdict's `reading` says how it was read.
    `function` names the one to call, and `language` is otherwise told from the text.

    The code runs in a child process, with 5 seconds for each case. That guards against accidents.
    It is not a security sandbox: the code can do whatever you can.

    >>> verdict = judge("def totalNQueens(n): return 1")
    >>> verdict.passed, verdict.failing_n
    (False, 2)
    """
    return judge_until(Event(), source, exercise, language=language, function=function)


def judge_until(
    stop: Event,
    source: str,
    exercise: str | Exercise | None,
    *,
    language: str | None = None,
    function: str | None = None,
) -> Verdict:
    """Judge as `judge` does, until another thread sets `stop`, which may be a `Batch`."""
    # Late, since the other public names should not wait for these.
    from nqueens_lib.engine.hosts.process import run_in_child
    from nqueens_lib.engine.languages.reader import ENDINGS

    if language is not None:
        spelled = str(language).lower().replace("c++", "cpp")
        language = checks.choice(spelled, {key: key for key in ENDINGS.values()}, "language")
    if function is not None and not all(part.isidentifier() for part in str(function).split(".")):
        raise ValueError(f"function must be a name, such as solve or Queens.solve: {function!r}")
    verdict: Verdict = run_in_child(
        HERE, source, exercise, stop, preload=FOR_A_BATCH, language=language, function=function
    )
    return verdict
