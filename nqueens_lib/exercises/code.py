"""Run the code in an exercise's file. It is the author's, so a fault names the file's line."""

import ast
import io
import traceback
from collections import deque
from collections.abc import Iterator, KeysView, ValuesView
from contextlib import contextmanager, redirect_stdout
from typing import Any

from nqueens_lib.exercises.sections import Block, Place
from nqueens_lib.wording import clip

LIST_LIKE = (Iterator, KeysView, ValuesView, deque, range)
SCALARS = {int, bool, float, str, type(None)}


def same_name(a: str, b: str) -> bool:
    """Are these one name, in camelCase or snake_case?"""
    return a.replace("_", "").lower() == b.replace("_", "").lower()


@contextmanager
def blamed_on(block: Block) -> Iterator[None]:
    """Keep the block's code quiet, and turn what it raises into a `ValueError` with its line."""
    file, line = block.place.file, block.place.line
    try:
        with redirect_stdout(io.StringIO()):
            yield
    except (Exception, SystemExit) as error:
        for frame, number in traceback.walk_tb(error.__traceback__):
            line = number if frame.f_code.co_filename == f"<{file}>" else line
        cause = str(error)
        if isinstance(error, SyntaxError):
            line, cause = error.lineno or line, error.msg
        raise Place(file, line).error(f"{type(error).__name__}: {clip(cause, 200)}") from error


def names_in(block: Block | None) -> dict[str, Any]:
    """Run a block by itself, and return what it defines."""
    names: dict[str, Any] = {}
    if block:
        tree = _tree(block)
        with blamed_on(block):
            exec(compile(tree, f"<{block.place.file}>", "exec", dont_inherit=True), names)
    return names


def parameters_of(function: str, block: Block) -> list[str]:
    """Return the names of the arguments that a function or method of the block takes."""
    for node in ast.walk(_tree(block)):
        if isinstance(node, ast.FunctionDef) and same_name(node.name, function):
            return [arg.arg for arg in node.args.args if arg.arg != "self"]
    raise block.place.error(f"this code does not define the function {function!r}")


def located(function: str, names: dict[str, Any], owner: str = "") -> tuple[Any, str] | None:
    """Return a function's class, if any, and its spelling. It may be inherited or assigned."""
    kind = names.get(owner or "Solution")
    members = {name: getattr(kind, name, None) for name in dir(kind)}
    for place, known in ((kind, members), (None, names)):
        if found := [name for name in known if same_name(name, function) and callable(known[name])]:
            return place, function if function in found else found[0]
    return None


def as_lists(result: Any, levels: int = 3) -> Any:
    """Make a list of all in a result that is as good as one, down to the rows of its boards.

    >>> as_lists(map(reversed, ["ab"])), as_lists((1, [range(2)]))
    ([['b', 'a']], (1, [[0, 1]]))
    """
    value = [*result] if isinstance(result, LIST_LIKE) else result
    if levels == 1 or type(value) not in (list, tuple) or SCALARS.issuperset(map(type, value)):
        return value
    return type(value)([as_lists(item, levels - 1) for item in value])


def _tree(block: Block) -> ast.Module:
    with blamed_on(block):
        return ast.parse("\n" * (block.place.line - 1) + block.code, f"<{block.place.file}>")
