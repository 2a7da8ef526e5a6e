"""Read arguments and results as people type them: in Python, in JSON or as LeetCode prints them."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from nqueens_lib.engine.languages.capture import CapturedIO
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, callee, name_of
from nqueens_lib.engine.tracing.run import code
from nqueens_lib.exercises.compare import Args, plain
from nqueens_lib.wording import joined, plural

Typed: TypeAlias = str | Mapping[str, str]
"""All the arguments in one text, or a text for each by its name."""

MAX_LENGTH = 20_000
JSON = {"true": True, "false": False, "null": None}
LABEL = re.compile(r"(?i)^\s*(input|output|expected)\s*[:\n]")
STRAIGHT = str.maketrans("\u201c\u201d\u2018\u2019\u2212\u00a0", "\"\"''- ")


class UnreadableError(ValueError):
    """Says, in a sentence, what is wrong with something that the reader typed."""


class Function(NamedTuple):
    """Something to call, with the name of each parameter and the text of its default."""

    name: str
    parameters: list[tuple[str, str | None]]

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.parameters]

    @property
    def required(self) -> list[str]:
        return [name for name, default in self.parameters if default is None]


def read_arguments(typed: Typed, function: Function) -> Args:
    r"""Read arguments, in order or by name, with or without the call around them.

    >>> pay = Function("pay", [("coins", None), ("exact", None)])
    >>> read_arguments("[1] * 3, true", pay), read_arguments("exact =\nnull\ncoins =\n[]", pay)
    (([1, 1, 1], True), ([], None))
    """
    texts = texts_by_name(typed, function)
    if missing := [name for name in function.required if name not in texts]:
        raise UnreadableError(f"Give {joined(map(code, missing))}, for {_written(function)}.")
    count = max((function.names.index(name) + 1 for name in texts), default=0)
    given = function.parameters[:count]
    return tuple(read_value(texts.get(name, default or ""), code(name)) for name, default in given)


def texts_by_name(typed: Typed, function: Function) -> dict[str, str]:
    """Tell which text belongs to which parameter."""
    names = function.names
    in_order, by_name = _split(typed, function) if isinstance(typed, str) else ([], dict(typed))
    if len(in_order) > len(names):
        has = f"There are {plural(len(in_order), 'value')}" if in_order[1:] else "There is a value"
        raise UnreadableError(f"{has}, but the function is {_written(function)}.")
    if unknown := [name for name in by_name if name not in names[len(in_order) :]]:
        twice = "is given twice" if unknown[0] in names else f"is not in {_written(function)}"
        raise UnreadableError(f"{code(unknown[0])} {twice}.")
    return dict(zip(names, in_order, strict=False)) | by_name


def read_value(text: str, what: str) -> Any:
    """Work out an expression. It may use Python's built-in functions, but not the program's."""
    bare = re.sub(r"^\s*\w+\s*=(?!=)", "", LABEL.sub("", text))
    call = _parsed(f"({bare}\n)") if bare.strip() else None
    if call is None or call.keywords or len(call.args) != 1:
        raise UnreadableError(f"The value of {what} cannot be read. Write it in Python or JSON.")
    expression = compile(ast.Expression(call.args[0]), "<argument>", "eval")
    value, error, *_ = CapturedIO({}).run(lambda: plain(eval(expression, dict(JSON))))
    if isinstance(error, NameError):
        raise UnreadableError(f"In {what}, {code(error.name)} means nothing. Put text in quotes.")
    if error:
        raise UnreadableError(f"The value of {what} raises {code(type(error).__name__)}.")
    return value


def called(typed: Typed | None) -> str:
    """Return the name in a text that is one whole call, such as `solve(4)`."""
    call = _parsed(typed) if isinstance(typed, str) else None
    return callee(call.args[0]) if call and len(call.args) == 1 and not call.keywords else ""


def _split(text: str, function: Function) -> tuple[list[str], dict[str, str]]:
    call = _parsed(", ".join(_values(LABEL.sub("", text))))
    if call is None:
        wanted = f"Give those of {_written(function)} in Python, in JSON or as LeetCode prints them"
        raise UnreadableError(f"The arguments cannot be read. {wanted}.")
    values, named = call.args, {keyword.arg or "**": keyword.value for keyword in call.keywords}
    match values if not named else None:
        case [ast.Call(name, inner, keywords)] if function.name.endswith(name_of(name) or " "):
            values, named = inner, {keyword.arg or "**": keyword.value for keyword in keywords}
        case [ast.Dict(keys, items)] if [getattr(k, "value", None) for k in keys] == function.names:
            values = items
        case [ast.List(items) | ast.Tuple(items)] if len(items) == len(function.required) > 1:
            values = items
        case [ast.Constant(str(inner))] if function.required[1:] or re.match(r"\w+ =", inner):
            return _split(inner, function)  # in quotes, as for a shell
    return list(map(ast.unparse, values)), {name: ast.unparse(node) for name, node in named.items()}


def _values(text: str) -> Iterator[str]:
    """LeetCode puts each value on a line of its own. A value may also take several lines."""
    rest = ""
    for line in text.splitlines():
        rest += f"{line}\n"
        if (call := _parsed(rest)) and (inside := ast.unparse(call)[2:-1]):
            yield inside
            rest = ""
    if rest.strip():
        yield rest


def _parsed(text: str) -> ast.Call | None:
    """Parse what stands between a call's brackets. Copying from a page may have bent its quotes."""
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"Arguments and results may have {MAX_LENGTH:,} characters at most.")
    for spelling in (text, text.translate(STRAIGHT)):
        with suppress(*PARSE_ERRORS):
            call = ast.parse(f"f({spelling.strip()}\n)", mode="eval").body
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                return call
    return None


def _written(function: Function) -> str:
    return code(f"{function.name.rpartition('.')[2]}({', '.join(function.names)})")
