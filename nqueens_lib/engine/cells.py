"""Run an example cell in the page as a notebook would: after the cells above it."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from nqueens_lib.engine.hints.crashes import explain_crash
from nqueens_lib.engine.hints.interruptions import DIED, too_late
from nqueens_lib.engine.hints.reading import explain_syntax
from nqueens_lib.engine.languages.capture import CapturedIO
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.source import read
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, compiled, tidy
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet
from nqueens_lib.engine.watching import watch_snippet

EARLIER = "<an earlier cell>"
HELD_UP = not_yet("This cell did not get its turn, because one above it did not finish.")
NO_INPUT = Finding("asks-for-input", "Write the value into the code, as in `n = 4`.")


def run_cell(
    text: str, exercise: None, timekeeper: Timekeeper, *, earlier: Sequence[str]
) -> dict[str, str] | Verdict:
    """Return the cell's `output`, with the value of its last line. A failure is a verdict."""
    source = read(text, "python")
    if source.tree is None:
        return explain_syntax(source.error or SyntaxError(), source.text)
    names = _names_after(earlier, timekeeper)
    timekeeper.begin("case", "this cell", too_late(None), DIED)
    code = compiled(_showing_last_value(source.tree))
    _, error, output, _ = CapturedIO(names, timekeeper.printed).execute(code)
    if error is None:
        return {"output": output}
    crash = replace(explain_crash(error, PythonRunner.of(source.text, source.tree)), output=output)
    return crash.with_hint(NO_INPUT) if crash.cause == NO_INPUT.cause else crash


def watch_cell(
    text: str, exercise: None, timekeeper: Timekeeper, *, earlier: Sequence[str]
) -> dict[str, Any] | Verdict:
    """Record the cell for the player."""
    return watch_snippet(read(text, "python"), _names_after(earlier, timekeeper), timekeeper)


def _names_after(cells: Sequence[str], timekeeper: Timekeeper) -> dict[str, Any]:
    """Run cells in silence. One that fails leaves what it had defined, as in a notebook."""
    names = {"__name__": "__main__", "_show": _show}
    for cell in cells:
        timekeeper.begin("case", "the cells above", HELD_UP, HELD_UP)
        with suppress(*PARSE_ERRORS):
            CapturedIO(names).execute(compile(tidy(cell), EARLIER, "exec"))
    return names


def _show(value: object) -> None:
    if value is not None:
        print(repr(value))


def _showing_last_value(tree: ast.Module) -> ast.Module:
    if not tree.body or not isinstance(last := tree.body[-1], ast.Expr):
        return tree
    shown = ast.copy_location(
        ast.Expr(ast.Call(ast.Name("_show", ast.Load()), [last.value], [])), last
    )
    return ast.fix_missing_locations(ast.Module([*tree.body[:-1], shown], []))
