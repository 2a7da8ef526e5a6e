"""Recognize code that is written for another version of Python than the one that runs it."""

import re
import sys

from nqueens_lib.engine.verdict import Finding

PYTHON_2 = Finding(
    "python-2",
    "This is Python 2, and the judge runs Python 3. There `print(...)` takes parentheses, "
    "`xrange` is `range`, `raw_input` is `input`, and `//` divides integers.",
)
OLD = (
    r"Missing parentheses in call to|name '(xrange|raw_input|unicode|basestring)' is not defined"
    r"|no attribute '(iteritems|itervalues|iterkeys|has_key|maxint|izip|imap)'"
    r"|^(.*: *)?print +[\w'\"]|^raise \w+, |\w *<> *\w"
)

F_STRING = r"""\b[rR]?[fF][rR]?(["'])(?:(?!\1)[^{]|\{[^{}]*\})*?\{"""
TYPED = r"^(async def|def|class|type) \w+\["
# What Python's message or the line shows, the version that it needs, and its name.
NEW = {
    TYPED + r"[^\]]*=": ((3, 13), "A default for a type parameter"),
    TYPED + r"|^type \w+ *=": ((3, 12), "A type parameter or a `type` statement"),
    F_STRING + r"[^{}]*((?<![^\Wfr])\1[^{}]*\1|\\)[^{}]*\}": (
        (3, 12),
        "A backslash, or the same kind of quote, inside the braces of an f-string",
    ),
    F_STRING + "$": ((3, 12), "A line break inside the braces of an f-string"),
    r"^except\*? [\w.]+(, *[\w.]+)*, *[\w.]*[A-Z]\w+:": (
        (3, 14),
        "`except` with several types and no parentheses",
    ),
    r"""(^|[ (=])t(["']).*\2""": ((3, 14), "A t-string"),
    r"^lazy (import|from) ": ((3, 15), "A lazy import"),
    r"unpacking cannot be used in (\w+ )?comprehension": ((3, 15), "`*` in a comprehension"),
    r"(name|attribute) '(batched|sumprod)'": ((3, 12), "This function"),
    r"'(copy|math)' has no attribute '(replace|fma)'": ((3, 13), "This function"),
    r"(name|attribute) 'heap(ify|push|pop|replace|pushpop)_max'": ((3, 14), "This function"),
}


def other_version(message: str, code: str) -> Finding | None:
    """Name the version that a line needs, given the error that it has raised here."""
    evidence = f"{message}\n{code}"
    for sign, (version, feature) in NEW.items():
        if sys.version_info < version and re.search(sign, evidence, re.M):
            needed, here = (".".join(map(str, v[:2])) for v in (version, sys.version_info))
            text = f"{feature} needs Python {needed} or newer, and this is Python {here}."
            return Finding(
                "newer-python", f"{text} Judge it with a newer one, or rewrite the line."
            )
    return PYTHON_2 if re.search(OLD, evidence, re.M) else None
