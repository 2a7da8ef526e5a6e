"""Explain a NameError by where else the name is to be found."""

import ast
import re
from types import FrameType

from nqueens_lib.engine.hints.places import assigned
from nqueens_lib.engine.languages.syntax import functions, nodes_in
from nqueens_lib.engine.verdict import Finding


def explain_name(error: NameError, tree: ast.Module, frame: FrameType) -> Finding | None:
    """Look in the enclosing functions, among the globals, and in `self`."""
    name = quoted[1] if (quoted := re.search(r"'(\w+)'", str(error))) else ""
    around = [f for f in functions(tree) if f.lineno <= frame.f_lineno <= (f.end_lineno or 0)]
    is_enclosed = any(name in assigned(outer) for outer in around[:-1])
    if isinstance(error, UnboundLocalError):
        return _unbound(name, "nonlocal" if is_enclosed else "global" * (name in frame.f_globals))
    if is_enclosed and nodes_in(around[-1], ast.Global):
        said = f"`global` looks outside every function. For this `{name}`, use `nonlocal`."
        return Finding("variable-scope", said)
    if hasattr(frame.f_locals.get("self"), name):
        said = f"`{name}` belongs to the object, so it is reached through `self`."
        return Finding("missing-self", said)
    return None


def _unbound(name: str, keyword: str) -> Finding:
    """The `keyword` would reach a variable of the same name outside, if there is one."""
    if not keyword:
        said = f"`{name}` is probably read before it has been given a first value."
        return Finding("unset-variable", said)
    return Finding(
        "variable-scope",
        f"Assigning to `{name}` makes it a new variable of this function, apart from the one "
        f"outside, and it has no value yet. If each call is to have its own, give it a first value "
        f"here. If all calls are to share one, that takes a `{keyword}` declaration.",
    )
