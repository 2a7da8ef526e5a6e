"""Tell which language a source is in."""

import re

from nqueens_lib.engine.languages.compiled.outline import blanked
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, parse

COMPILED = ("java", "cpp", "go")
ENDINGS = {".py": "python", ".java": "java", ".go": "go"}
ENDINGS |= dict.fromkeys((".cpp", ".cc", ".cxx"), "cpp")

# Each language's name, and what gives it away. The first that is found counts.
SIGNS = {
    "rust": ("Rust", r"^(pub )?fn \w+\("),
    "kotlin": ("Kotlin", r"^(private )?fun \w+\("),
    "swift": ("Swift", r"\bfunc \w+\(.*\) ->"),
    "go": ("Go", r"^func[ (]|^package \w+$"),
    "csharp": ("C#", r"\bIList<|^using System|\bConsole\.|\bbool\[,?\]|\bpublic \w+ TotalN"),
    "java": (
        "Java",
        r"(^|[{}] *)(public|private|protected) [\w<>\[\], ]+[({]|\b(Array)?List<|^import java"
        r"|\bboolean \w|\b(int|char|boolean)(\[\])+ \w|\bSystem\.out\b",
    ),
    "javascript": ("JavaScript", r"\bfunction\b\s*\w*\(.*\{|^(const|let|var) \w+ ="),
    "cpp": ("C++", r"(^|\{ *)(static )?(int|void|bool|long|long long|auto) \w+\(.*\)\s*(\{|$)"),
}
SURELY_CPP = r"^# ?include\b|\bvector\s*<|\bstd::(string|cout)|(^|\{ *)public ?:"


def language_in(source: str) -> str:
    """Tell the language from the text, whatever its comments say. It is Python unless it cannot be.

    >>> language_in("int totalNQueens(int n) { return 1; }"), language_in("// vector<int>\\nn = {}")
    ('cpp', 'python')
    """
    lines = [line[:200].strip() for line in blanked(source[:50_000]).split("\n")]
    text = "\n".join(line for line in lines if not re.match(r"#(?! ?include *(<|$))", line))
    if "{" not in text or re.search(r"^def \w+\(", text, re.M):
        return "python"
    signs = [("cpp", SURELY_CPP), *((key, sign) for key, (_, sign) in SIGNS.items())]
    if found := next((key for key, sign in signs if re.search(sign, text, re.M)), None):
        try:
            parse(source)
        except PARSE_ERRORS:
            return found
    return "python"
