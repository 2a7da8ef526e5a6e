"""The names that LeetCode lets a solution use without importing them."""

import ast
import builtins
import sys
from importlib import import_module
from typing import Any

from nqueens_lib.running.source import nodes_in

# The names inside these are at hand too. The first module that has a name wins.
OPENED = ("collections", "itertools", "functools", "copy", "heapq", "bisect", "math", "operator")
MODULES = (*OPENED, "typing", "string", "re", "random", "sys", "time", "json")


def builtins_for(tree: ast.Module) -> dict[str, Any]:
    """Return Python's built-in names, and the preloaded ones that this code uses."""
    names = nodes_in(tree, ast.Name)
    called = {call.func.id for call in nodes_in(tree, ast.Call) if isinstance(call.func, ast.Name)}
    # A learner's own `count` that was never set must be a NameError, not itertools.count.
    variables = {name.id for name in names if isinstance(name.ctx, ast.Store)} - called
    wanted = {name.id for name in names} - variables
    found: dict[str, Any] = {}
    for module in map(import_module, reversed((*OPENED, "typing"))):
        found |= {name: getattr(module, name) for name in wanted if _offers(module, name)}
    found |= {name: import_module(name) for name in wanted.intersection(MODULES) - called}
    return {**found, **vars(builtins), "exit": sys.exit, "quit": sys.exit, "open": _open}


def _open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """Let `open(0)`, a habit from programming contests, read the input that the judge gives."""
    if file in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return open(file, mode, *args, **options)  # noqa: PTH123 - it may be a descriptor


def _offers(module: Any, name: str) -> bool:
    # `e` is math's, but in an answer it is far more likely a slip.
    return name != "e" and name[0] != "_" and name in getattr(module, "__all__", vars(module))
