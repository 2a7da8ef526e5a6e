"""Explain an exception, in terms of the learner's own lines."""

import ast
import re
import traceback
from collections import Counter
from types import FrameType

from nqueens_lib.engine.hints.indexes import explain_index
from nqueens_lib.engine.hints.messages import (
    ENDLESS_RECURSION,
    IN_COMPILED_CODE,
    IN_PYTHON,
    TOO_MUCH_MEMORY,
    hint_for,
)
from nqueens_lib.engine.hints.scopes import explain_name
from nqueens_lib.engine.hints.versions import other_version
from nqueens_lib.engine.languages.capture import AskedForInput
from nqueens_lib.engine.languages.program import CodeError, MissingEntryError, Runner
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.syntax import FILENAME, functions, line_of, nodes_in
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.wording import clip

ENDINGS: dict[type[BaseException], tuple[str, Finding]] = {
    AskedForInput: (
        "The code waits for input, but nobody is there to type.",
        Finding(
            "asks-for-input",
            "The judge passes the input as arguments. Lines that try the function out can stay, "
            'under `if __name__ == "__main__":`.',
        ),
    ),
    SystemExit: (
        "The code called `exit()`, which ends the program before it has given a result.",
        Finding("exit-called", "To leave a function, use `return`."),
    ),
    RecursionError: (
        "The recursion went deeper than Python allows, and was stopped (RecursionError).",
        ENDLESS_RECURSION,
    ),
    MemoryError: ("The code ran out of memory.", TOO_MUCH_MEMORY),
}


UNDONE_TWICE = Finding(
    "undone-twice",
    "This removes something that is not there. Each `remove` should undo exactly one `add`, so it "
    "belongs at the same depth, with the same value.",
)


def explain_crash(error: BaseException, runner: Runner) -> Verdict:
    """Say what was raised, on which of the learner's lines, and probably why."""
    if isinstance(error, MissingEntryError):
        return _missing(str(error), runner)
    if isinstance(error, CodeError) or not isinstance(runner, PythonRunner):
        symptom, line = str(error), getattr(error, "line", None)
        hint = hint_for(symptom, IN_COMPILED_CODE)
    else:
        frame, line = _origin(error)
        ending = next((end for kind, end in ENDINGS.items() if isinstance(error, kind)), None)
        crash = f"The code crashed. {_message(error)}"
        symptom, hint = ending or (crash, _hint(error, runner.tree, frame, line))
    return not_yet(symptom, hint=hint, line=line, code=line_of(runner.source, line))


def _origin(error: BaseException) -> tuple[FrameType | None, int | None]:
    """Return the innermost of the learner's calls, and its line."""
    steps = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in steps if frame.f_code.co_filename == FILENAME]
    if own and isinstance(error, RecursionError):  # the line that repeats, not the last straw
        repeats = Counter(line for _, line in own)
        return max(own, key=lambda step: repeats[step[1]])
    return own[-1] if own else (None, None)


def _missing(function: str, runner: Runner) -> Verdict:
    defined = functions(runner.tree) if isinstance(runner, PythonRunner) else ()
    if any(same_name(node.name, function) for node in defined):
        advice = "It must stand at the top level, or directly in a class."
    else:
        advice = "Keep the name that the starter gives it."
    symptom = f"The judge cannot find the function `{function}`."
    return not_yet(symptom, hint=Finding("function-name", advice))


def _message(error: BaseException) -> str:
    lines = traceback.format_exception_only(error)
    return clip(re.sub(r"^your_code\.|[\w.]+\.<locals>\.", "", lines[-1].strip()), 300)


def _hint(
    error: BaseException, tree: ast.Module, frame: FrameType | None, line: int | None
) -> Finding | None:
    if frame is None or line is None:
        return _signature_hint(error)
    if hint := other_version(_message(error), ""):
        return hint
    if isinstance(error, IndexError):
        return explain_index(tree, frame, line)
    methods = {node.attr for node in nodes_in(tree, ast.Attribute) if node.lineno == line}
    if isinstance(error, KeyError) and "remove" in methods:
        return UNDONE_TWICE
    if isinstance(error, NameError) and (hint := explain_name(error, tree, frame)):
        return hint
    return hint_for(_message(error), IN_PYTHON)


def _signature_hint(error: BaseException) -> Finding | None:
    if not isinstance(error, TypeError) or "argument" not in str(error):
        return None
    if "__init__" in str(error):
        return Finding(
            "signature", "The judge makes a `Solution()` with no arguments, as LeetCode does."
        )
    return Finding(
        "signature",
        "The `def` line probably differs from the starter's. A method takes `self` first.",
    )
