"""Explain code that Python cannot read."""

import re

from nqueens_lib.running.source import line_of
from nqueens_lib.verdict import Verdict, not_yet
from nqueens_lib.wording import clip

LANGUAGES = {
    "C++": r"#include\s*<|\bvector\s*<|\bstd::|^\s*public:",
    "C#": r"\bIList<|^using System",
    "Java": r"^\s*(public|private) [\w<>\[\] ]+\(|\bList<|^import java",
    "Go": r"^\s*func \w+\(|^package \w+$",
    "Rust": r"^\s*(pub )?fn \w+\(",
    "JavaScript": r"\bfunction\b\s*\w*\(.*\{|^\s*(const|let|var) \w+ =",
    "C, C++ or Java": r"^\s*(static )?(int|void|bool|boolean|long) \w+\(.*\)\s*\{?$",
}

# The first pattern that is found in Python's message, or in the line after it, gives the hint.
SLIPS = {
    r"\n```": "The backticks around the code probably came along when it was copied.",
    r"\n>>>": "The `>>>` prompts probably came along when the code was copied.",
    r"\n[%!]": "The judge runs plain Python, without a notebook's `%` and `!` commands.",
    r"invalid (non-printable )?character": (
        "The character probably came from a web page or a word processor. Type that part again."
    ),
    r"expected an indented block": "A block cannot be empty. Indent the lines that belong to it.",
    r"tabs and spaces": "Some lines are indented with tabs and others with spaces. Use spaces.",
    r"indent": "This line probably does not line up with the others of its block.",
    r"expected ':'": "A line that opens a block ends with a colon.",
    r"never closed|unmatched|does not match": "Count the brackets on this line and the one above.",
    r"no binding for nonlocal": (
        "`nonlocal` names a variable of an enclosing function. One at the top level is `global`."
    ),
    r"Maybe you meant '=='": "`=` assigns, and `==` compares.",
    r"\n.*(&&|\|\|)": "Python spells `&&` and `||` as `and` and `or`.",
    r"\n.*\w\+\+": "Python has no `++`. It adds one with `+= 1`.",
    r"'return' outside function": "This `return` is probably not indented far enough.",
}


def explain_syntax(error: BaseException, source: str) -> Verdict:
    """Turn an error from the parser into a verdict."""
    if language := _language(source):
        return not_yet(
            "This is not Python.",
            hint=f"It looks like {language}. The judge runs only Python, but the ideas carry over.",
        )
    if not isinstance(error, SyntaxError):
        reason = error if isinstance(error, ValueError) else "it is nested too deeply"
        return not_yet(f"Python cannot read the code: {reason}.")
    code = clip(line_of(source, error.lineno), 200)
    evidence = f"{error.msg}\n{code}"
    return not_yet(
        f"Python cannot read the code. {type(error).__name__}: {clip(error.msg, 200)}",
        hint=next((hint for slip, hint in SLIPS.items() if re.search(slip, evidence)), ""),
        line=error.lineno,
        code=code,
    )


def _language(source: str) -> str | None:
    lines = [line[:200].strip() for line in source.split("\n")[:200]]
    if any(line.startswith("def ") for line in lines):
        return None
    text = "\n".join(line for line in lines if not line.startswith("# "))
    return next((name for name, sign in LANGUAGES.items() if re.search(sign, text, re.M)), None)
