"""The judge, as Python programs call it: each run has a child process of its own.

Most imports here are late, since `import nqueens_lib` must be quick and must work in a browser.
"""

from importlib import import_module
from threading import Event
from typing import TYPE_CHECKING, Any

from nqueens_lib import checks
from nqueens_lib.running import timekeeper
from nqueens_lib.verdict import Verdict

if TYPE_CHECKING:
    from nqueens_lib.exercises.exercise import Exercise

# What only some submissions need, and a class will need many times.
FOR_A_BATCH = ("nqueens_lib.hints.diagnosis", "nqueens_lib.judging.shapes")


def judge(
    source: str,
    *,
    exercise: "str | Exercise | None" = None,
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
    exercise: "str | Exercise | None",
    *,
    language: str | None = None,
    function: str | None = None,
) -> Verdict:
    """Judge as `judge` does, until another thread sets `stop`, which may be a `Batch`."""
    from nqueens_lib.running.languages import ENDINGS

    if language is not None:
        spelled = str(language).lower().replace("c++", "cpp")
        language = checks.choice(spelled, {key: key for key in ENDINGS.values()}, "language")
    if function is not None and not all(part.isidentifier() for part in str(function).split(".")):
        raise ValueError(f"function must be a name, such as solve or Queens.solve: {function!r}")
    task = "nqueens_lib.judging.intake:judge_here"
    verdict: Verdict = run_task(
        task, source, exercise, stop=stop, language=language, function=function
    )
    return verdict


def run_task(
    task: str,
    source: str,
    exercise: "str | Exercise | None",
    *,
    stop: Event | None = None,
    **options: Any,
) -> Any:
    """Call `module:function` in a child, as `function(source, exercise, timekeeper=, **options)`.

    Return its verdict or its JSON data, or the verdict on a step that was late or died.
    """
    from nqueens_lib.exercises.catalog import find
    from nqueens_lib.exercises.exercise import Exercise
    from nqueens_lib.running import parent
    from nqueens_lib.running.launched import Batch
    from nqueens_lib.running.source import MAX_BYTES

    if not isinstance(source, str):
        raise TypeError(f"source must be the code as a string, not {type(source).__name__}")
    if len(source[: MAX_BYTES + 1].encode(errors="replace")) > MAX_BYTES:
        raise ValueError("the code is above the limit of 10 MB")
    text = (
        None
        if exercise is None
        else (exercise if isinstance(exercise, Exercise) else find(exercise)).text
    )
    arguments = {"task": task, "source": source, "text": text, **options}
    preload = [__name__, task.partition(":")[0], *(FOR_A_BATCH if isinstance(stop, Batch) else ())]
    return parent.run_in_child(
        f"{__name__}:carry_out", arguments, timekeeper.TIME_LIMIT, stop or Event(), preload
    )


def carry_out(task: str, source: str, text: str | None, **options: Any) -> Any:
    """The child's half of `run_task`. An exercise arrives as its text."""
    from nqueens_lib.exercises.reader import parse

    module, _, name = task.partition(":")
    return getattr(import_module(module), name)(source, text and parse(text), **options)
