"""Make a pasted answer whole, and take off what was pasted along. No line changes its number."""

import ast
import re
from typing import Any

from nqueens_lib.running.runner import Entry
from nqueens_lib.running.source import calls, functions, name_of, nodes_in, parse


def parse_pasted(source: str) -> ast.Module:
    """Parse code, even if it is methods that came without `class Solution:`."""
    try:
        return _with_class(parse(source))
    except IndentationError:
        # The methods have kept their indentation, though imports or the first `def` have none.
        method = re.search(r"(?m)^([ \t]+)(@.*\s+)*def \w+\(self\b", source)
        if not method or re.search(r"(?m)^\s*class \w", source):
            raise
    above, methods = source[: method.start()], source[method.start() :]
    return _with_class(parse(above + re.sub(f"(?m)^{method[1]}", "", methods)))


def without_trial_calls(tree: ast.Module, entry: Entry) -> ast.Module:
    """Drop the closing lines in which learners try their function out. A script has none."""
    callers = {entry.function, entry.owner, "input"} - {""} if entry.function else set()
    callers |= {f.name for f in functions(tree) if any(calls(f, name) for name in callers)}
    bare = tree
    for index, statement in reversed(list(enumerate(tree.body))):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            break
        if any(calls(statement, caller) for caller in callers):
            bare = ast.Module(tree.body[:index], [])
    return bare


def _with_class(tree: ast.Module) -> ast.Module:
    loose = [node for node in tree.body if isinstance(node, ast.FunctionDef) and _is_method(node)]
    if not loose or any(place.name == "Solution" for place in nodes_in(tree, ast.ClassDef)):
        return tree
    used = {name.id for name in nodes_in(tree, ast.Name)}
    # The code may still call one as a plain function.
    aliases = ";".join(f"{f.name} = Solution.{f.name}" for f in loose if f.name in used)
    solution: Any = ast.parse("class Solution: pass").body[0]
    solution.body, end = loose, tree.body.index(loose[-1]) + 1
    above = [node for node in tree.body[:end] if node not in loose]
    return ast.Module([*above, solution, *ast.parse(aliases).body, *tree.body[end:]], [])


def _is_method(function: ast.FunctionDef) -> bool:
    is_static = {"staticmethod", "classmethod"} & set(map(name_of, function.decorator_list))
    return bool(is_static) or [arg.arg for arg in function.args.args[:1]] == ["self"]
