"""Explain code that Python cannot read."""

import re
from keyword import iskeyword

from nqueens_lib.engine.hints.messages import hint_for
from nqueens_lib.engine.hints.versions import PYTHON_2, other_version
from nqueens_lib.engine.languages.syntax import line_of
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet
from nqueens_lib.wording import clip

NOTE = Finding("pasted-text", "A comment starts with `#` in Python. Put one before each note.")

# The first pattern that is found in Python's message, or in the line after it, gives the hint.
SLIPS = {
    r"\n```": Finding(
        "pasted-text", "The backticks around the code probably came along when it was copied."
    ),
    r"\n>>>": Finding(
        "pasted-text", "The `>>>` prompts probably came along when the code was copied."
    ),
    r"\n[%!]": Finding(
        "pasted-text", "The judge runs plain Python, without a notebook's `%` and `!` commands."
    ),
    r"invalid (non-printable )?character": Finding(
        "pasted-text",
        "The character probably came from a web page or a word processor. Type that part again.",
    ),
    r"expected an indented block": Finding(
        "indentation", "A block cannot be empty. Indent the lines that belong to it."
    ),
    r"tabs and spaces": Finding(
        "indentation", "Some lines are indented with tabs and others with spaces. Use spaces."
    ),
    r"indent": Finding(
        "indentation",
        "This line does not line up with the others of its block. Either it is indented wrongly, "
        "or the lines are in the wrong order.",
    ),
    r"expected ':'": Finding("punctuation", "A line that opens a block ends with a colon."),
    r"never closed|unmatched|does not match": Finding(
        "punctuation", "Count the brackets on this line and the one above."
    ),
    r"no binding for nonlocal": Finding(
        "variable-scope",
        "`nonlocal` names a variable of an enclosing function. One at the top level is `global`.",
    ),
    r"Maybe you meant '=='": Finding("operator", "`=` assigns, and `==` compares."),
    r"\n.*(&&|\|\|)": Finding("operator", "Python spells `&&` and `||` as `and` and `or`."),
    r"\n.*\w\+\+": Finding("operator", "Python has no `++`. It adds one with `+= 1`."),
    r"'return' outside function": Finding(
        "indentation", "This `return` is probably not indented far enough."
    ),
}


def explain_syntax(error: BaseException, source: str) -> Verdict:
    """Turn an error from the parser into a verdict."""
    if not isinstance(error, SyntaxError):
        reason = error if isinstance(error, ValueError) else "it is nested too deeply"
        return not_yet(f"Python cannot read the code: {reason}.")
    code = line_of(source, error.lineno)
    symptom = f"Python cannot read the code. {type(error).__name__}: {clip(error.msg, 200)}"
    if hint := other_version(error.msg, code):
        symptom = "The code is Python 2." if hint is PYTHON_2 else "The code needs a newer Python."
    elif _is_note(code):
        symptom, hint = f"Line {error.lineno} holds a note or prose, which is not Python.", NOTE
    else:
        hint = hint_for(f"{error.msg}\n{code}", SLIPS)
    return not_yet(symptom, hint=hint, line=error.lineno, code=code)


def _is_note(line: str) -> bool:
    """Is this another language's comment, or a sentence, rather than a slip in real code?"""
    bare = re.sub(r"""#.*|".*?"|(?<!\w)'.*?'""", "#", line)
    if re.search(r"^(//|/\*|\*/)|[:;] *//|// *[A-Za-z]+ [A-Za-z]+ *$", bare):
        return True
    # Two names never stand side by side in Python, unless one is a keyword.
    words = re.sub(r"[A-Za-z][\w']*", lambda word: "k" if iskeyword(word[0]) else "w", bare)
    first = re.sub(r"^([-*]+|\d+[.)]) *", "", bare).partition(" ")[0]
    is_opening = first[:1].isupper() and not iskeyword(first.lower()) and "=" not in bare
    is_sentence = "w w w" in words or ("w w" in words and re.fullmatch("[wk ,.]{9,}", words))
    return bool(is_sentence) or (is_opening and bool(re.search(r"w w|^w:$", words) or "O(" in bare))
