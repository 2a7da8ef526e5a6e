"""Explain an exception, in terms of the learner's own lines."""

import ast
import re
import traceback
from collections import Counter
from types import FrameType

from nqueens_lib.hints.indexes import explain_index
from nqueens_lib.hints.places import assigned
from nqueens_lib.hints.versions import other_version
from nqueens_lib.running.confinement import AskedForInput
from nqueens_lib.running.python import PythonRunner
from nqueens_lib.running.runner import CodeError, MissingEntryError, Runner
from nqueens_lib.running.source import FILENAME, functions, line_of, same_name
from nqueens_lib.verdict import Hint, Verdict, not_yet
from nqueens_lib.wording import clip

ENDINGS: dict[type[BaseException], tuple[str, Hint]] = {
    AskedForInput: (
        "The code waits for input, but nobody is there to type.",
        Hint(
            "asks-for-input",
            "The judge passes the input as arguments. Lines that try the function out can stay, "
            'under `if __name__ == "__main__":`.',
        ),
    ),
    SystemExit: (
        "The code called `exit()`, which ends the program before it has given a result.",
        Hint("exit-called", "To leave a function, use `return`."),
    ),
    RecursionError: (
        "The recursion went deeper than Python allows, and was stopped (RecursionError).",
        Hint(
            "endless-recursion",
            "On some path the end condition is probably never reached. Check that it is there, "
            "that a `return` follows it, and that each call comes closer to it.",
        ),
    ),
    MemoryError: (
        "The code ran out of memory.",
        Hint(
            "too-much-memory",
            "Probably something is made far larger than it needs to be, or grows without end.",
        ),
    ),
}

# The first pattern that is found in "ErrorName: message" gives the hint.
SLIPS = {
    r"'str' object does not support item assignment": (
        Hint(
            "immutable",
            "A string cannot be changed in place. Keep a row as a list of characters while you "
            "work on it, or build a new string.",
        )
    ),
    r"'tuple' object (does not support item assignment|has no attribute 'append')": (
        Hint("immutable", "A tuple cannot be changed in place. Use a list, or build a new tuple.")
    ),
    r'only concatenate tuple \(not "int"\)': Hint(
        "wrong-type", "A tuple of one item needs a comma, as in `(col,)`."
    ),
    r"'dict' object has no attribute 'add'": Hint(
        "wrong-type", "`{}` is a dictionary. An empty set is `set()`."
    ),
    r"^TypeError.*'(builtin_function_or_method|method|function)'": Hint(
        "wrong-type", "A function is used here as if it were its result. A call needs `(...)`."
    ),
    r"unhashable type: 'list'": Hint(
        "wrong-type", "A list cannot go into a set or a cache, but a tuple can."
    ),
    r"^TypeError.*NoneType|^AttributeError: 'NoneType'": (
        Hint(
            "missing-return",
            "Something on this line is None. Probably a function ends without `return` on one of "
            "its paths, or the result of a method such as `append` was kept.",
        )
    ),
    r"'float' object cannot be interpreted|indices must be .* not float": (
        Hint("float-division", "`/` always gives a float. `//` divides and gives an integer.")
    ),
    r"\w\.\w+\(\) takes \d+ positional arguments? but \d+ (was|were) given": (
        Hint(
            "signature",
            "The call passes more arguments than the `def` names. A method's first is always "
            "`self`.",
        )
    ),
    r"\(\) (takes \d+|missing \d+ required) positional argument": Hint(
        "signature", "Compare this call's arguments with those that the function's `def` names."
    ),
    r"name '(true|false|null)' is not": Hint(
        "unknown-name", "Python spells these `True`, `False` and `None`."
    ),
    r"^NameError: name '\w+' is not defined": (
        Hint(
            "unknown-name",
            "Nothing that this line can see has that name: check the spelling, and the function's "
            "parameters. Also, the judge sees this code alone, and none of the chapter's cells.",
        )
    ),
    r"into an index-sized integer": Hint(
        "too-much-memory", "Something is probably made far too large to fit in memory."
    ),
    r"^NotImplementedError": Hint(
        "unwritten", "This line stands in for code that is still to be written."
    ),
}

# The errors of compiled code are only words.
BY_WORDS = {
    r"^The recursion went deeper": ENDINGS[RecursionError][1],
    r"^The code ran out of memory": ENDINGS[MemoryError][1],
    r"The index -\d+ is out of range": Hint(
        "diagonal-index",
        "The index is negative. If it numbers a diagonal, as `row - col` does, add `n - 1` to it. "
        "If it walks along a line, test for the edge of the board first.",
    ),
    r"index (\d+ )?is out of range": Hint(
        "index-too-far",
        "Compare the index with the array's size, and check the bounds of the loop. A board has "
        "`n` columns, counted from 0, but `2 * n - 1` diagonals each way.",
    ),
}

UNDONE_TWICE = Hint(
    "undone-twice",
    "This removes something that is not there. Each `remove` should undo exactly one `add`, so it "
    "belongs at the same depth, with the same value.",
)


def explain_crash(error: BaseException, runner: Runner) -> Verdict:
    """Say what was raised, on which of the learner's lines, and probably why."""
    if isinstance(error, MissingEntryError):
        return _missing(str(error), runner)
    if isinstance(error, CodeError) or not isinstance(runner, PythonRunner):
        at = getattr(error, "line", None)
        hint = next(
            (hint for words, hint in BY_WORDS.items() if re.search(words, str(error))), None
        )
        return not_yet(str(error), hint=hint, line=at, code=clip(line_of(runner.source, at), 200))
    source, tree = runner.source, runner.tree
    steps = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in steps if frame.f_code.co_filename == FILENAME]
    if own and isinstance(error, RecursionError):  # the line that repeats, not the last straw
        times = Counter(line for _, line in own)
        own = [max(own, key=lambda step: times[step[1]])]
    frame, line = own[-1] if own else (None, None)
    symptom, hint = next(
        (ending for kind, ending in ENDINGS.items() if isinstance(error, kind)),
        None,
    ) or (f"The code crashed. {_message(error)}", _hint(error, tree, frame, line))
    return not_yet(symptom, hint=hint, line=line, code=clip(line_of(source, line), 200))


def _missing(function: str, runner: Runner) -> Verdict:
    defined = functions(runner.tree) if isinstance(runner, PythonRunner) else ()
    if any(same_name(node.name, function) for node in defined):
        advice = "It must stand at the top level, or directly in a class."
    else:
        advice = "Keep the name that the starter gives it."
    symptom = f"The judge cannot find the function `{function}`."
    return not_yet(symptom, hint=Hint("function-name", advice))


def _message(error: BaseException) -> str:
    lines = traceback.format_exception_only(error)
    return clip(re.sub(r"^your_code\.|[\w.]+\.<locals>\.", "", lines[-1].strip()), 300)


def _hint(
    error: BaseException, tree: ast.Module, frame: FrameType | None, line: int | None
) -> Hint | None:
    if frame is None or line is None:
        return _signature_hint(error)
    if hint := other_version(_message(error), ""):
        return hint
    if isinstance(error, IndexError):
        return explain_index(tree, frame, line)
    if isinstance(error, KeyError) and _removes(tree, line):
        return UNDONE_TWICE
    if isinstance(error, NameError) and (hint := _name_hint(error, tree, frame)):
        return hint
    return next((hint for slip, hint in SLIPS.items() if re.search(slip, _message(error))), None)


def _removes(tree: ast.Module, line: int) -> bool:
    return any(
        isinstance(node, ast.Attribute) and (node.attr, node.lineno) == ("remove", line)
        for node in ast.walk(tree)
    )


def _signature_hint(error: BaseException) -> Hint | None:
    if not isinstance(error, TypeError) or "argument" not in str(error):
        return None
    if "__init__" in str(error):
        return Hint(
            "signature", "The judge makes a `Solution()` with no arguments, as LeetCode does."
        )
    return Hint(
        "signature",
        "The `def` line probably differs from the starter's. A method takes `self` first, and a "
        "function outside a class does not.",
    )


def _name_hint(error: NameError, tree: ast.Module, frame: FrameType) -> Hint | None:
    quoted = re.search(r"'(\w+)'", str(error))
    name = quoted[1] if quoted else ""
    inner = [f for f in functions(tree) if f.lineno <= frame.f_lineno <= (f.end_lineno or 0)]
    is_enclosed = any(name in assigned(outer) for outer in inner[:-1])
    if not isinstance(error, UnboundLocalError):
        if is_enclosed and any(isinstance(node, ast.Global) for node in ast.walk(inner[-1])):
            return Hint(
                "variable-scope",
                f"`global` looks outside every function. For this `{name}`, use `nonlocal`.",
            )
        is_member = hasattr(frame.f_locals.get("self"), name)
        return (
            Hint(
                "missing-self", f"`{name}` belongs to the object, so it is reached through `self`."
            )
            if is_member
            else None
        )
    if is_enclosed:
        keyword = "nonlocal"
    elif name in frame.f_globals:
        keyword = "global"
    else:
        return Hint(
            "unset-variable", f"`{name}` is probably read before it has been given a first value."
        )
    return Hint(
        "variable-scope",
        f"Assigning to `{name}` makes it a new variable of this function, apart from the one "
        f"outside, and it has no value yet. If each call is to have its own, give it a first value "
        f"here. If all calls are to share one, that takes a `{keyword}` declaration.",
    )
