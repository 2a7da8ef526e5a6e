"""Run the code in an exercise's file. It is the author's, so a fault names the file's line."""

import ast
import io
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from nqueens_lib.exercises.sections import Block, Place
from nqueens_lib.exercises.signature import Signature, same_name, signature_in
from nqueens_lib.wording import clip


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


def signature_of(function: str, block: Block, *, in_place: bool = False) -> Signature:
    """Return the signature of a function or a method that the block must define."""
    if found := signature_in(_tree(block), function, in_place=in_place):
        return found
    raise block.place.error(f"this code does not define the function {function!r}")


def located(function: str, names: dict[str, Any], owner: str = "") -> tuple[Any, str] | None:
    """Return a function's class, if any, and its spelling. It may be inherited or assigned."""
    kind = names.get(owner or "Solution")
    members = {name: getattr(kind, name, None) for name in dir(kind) if name[:2] != "__"}
    for place, known in ((kind, members), (None, names)):
        if found := [name for name in known if same_name(name, function) and callable(known[name])]:
            return place, function if function in found else found[0]
    return None


def _tree(block: Block) -> ast.Module:
    with blamed_on(block):
        return ast.parse("\n" * (block.place.line - 1) + block.code, f"<{block.place.file}>")
