"""Run an example cell in the page as a notebook would: after the cells above it."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from nqueens_lib.hints.crashes import explain_crash
from nqueens_lib.hints.interruptions import DIED, too_late
from nqueens_lib.hints.syntax import explain_syntax
from nqueens_lib.running.confinement import MAX_OUTPUT, Keyboard, Output, confined
from nqueens_lib.running.python import PythonRunner
from nqueens_lib.running.source import PARSE_ERRORS, compiled, tidy
from nqueens_lib.running.timekeeper import Timekeeper
from nqueens_lib.verdict import Verdict, not_yet

EARLIER = "<an earlier cell>"
HELD_UP = not_yet("This cell did not get its turn, because one above it did not finish.")


def run_cell(source: str, earlier: Sequence[str], timekeeper: Timekeeper) -> str | Verdict:
    """Return what the cell prints, and the value of its last line. A failure is a verdict."""
    source = tidy(source)
    try:
        runner = PythonRunner.of(source)
    except PARSE_ERRORS as error:
        return explain_syntax(error, source)
    names = names_after(earlier, timekeeper)
    timekeeper.begin("this cell", too_late(timekeeper.seconds, None), DIED)
    output = Output(timekeeper.printed, MAX_OUTPUT)
    try:
        with confined(output, Keyboard(()), []):
            exec(compiled(_showing_last_value(runner.tree)), names)
    except BaseException as error:
        return replace(explain_crash(error, runner), output=output.text)
    return output.text


def names_after(cells: Sequence[str], timekeeper: Timekeeper) -> dict[str, Any]:
    """Run cells in silence. One that fails leaves what it had defined, as in a notebook."""
    names = {"__name__": "__main__", "_show": _show}
    for cell in cells:
        timekeeper.settle_for("the cells above", HELD_UP)
        with suppress(BaseException), confined(Output(None, 0), Keyboard(()), []):
            exec(compile(tidy(cell), EARLIER, "exec"), names)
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
