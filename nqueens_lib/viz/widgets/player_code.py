"""A solver's source as the player lists it: highlighted, and cut where a long line may wrap."""

import re
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Operator

from nqueens_lib.tracing.source import Source
from nqueens_lib.tracing.steps import KINDS

# A line reads best if it wraps after a comma, or before an `or` or an arrow.
BREAK = re.compile(r"(?<=, )|(?<= )(?=or |-> )")
STYLES = {
    Keyword: "keyword",
    Keyword.Constant: "keyword",
    Operator.Word: "keyword",
    Comment.Single: "comment",
}


def listed_code(source: Source) -> list[list[dict[str, Any]]]:
    """Return the lines of each traced function, indented from its `def`."""
    functions = []
    for numbers in source.functions():
        margin = _indent(source.lines[numbers[0]])
        functions.append([_line(number, source.lines[number][margin:]) for number in numbers])
    return functions


def _line(number: int, text: str) -> dict[str, Any]:
    code, hash_sign, comment = text.lstrip().partition("# ")
    phrases = [phrase for phrase in [*BREAK.split(code), hash_sign + comment] if phrase]
    return {"number": number, "indent": _indent(text), "phrases": list(map(_tokens, phrases))}


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _tokens(phrase: str) -> list[tuple[str | None, str]]:
    """Split code into (style, text) pairs. The three variables get their lines' colors.

    >>> _tokens("or diag")
    [('keyword', 'or'), (None, ' '), ('diagonal', 'diag')]
    """
    tokens = PythonLexer(ensurenl=False).get_tokens(phrase)
    return [(STYLES.get(token) or KINDS.get(text), text) for token, text in tokens]
