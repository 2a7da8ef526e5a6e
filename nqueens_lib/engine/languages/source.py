"""A learner's program, read once: its language, its tree and its functions."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property

from nqueens_lib.engine.languages import entries
from nqueens_lib.engine.languages.compiled.outline import Function, blanked, declared, functions_in
from nqueens_lib.engine.languages.program import Declared
from nqueens_lib.engine.languages.python import parse_pasted
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, tidy

ENDINGS = {".py": "python", ".java": "java", ".go": "go"}
ENDINGS |= dict.fromkeys((".cpp", ".cc", ".cxx"), "cpp")

# Each language's name, and what gives it away. The first that is found counts.
SIGNS = {
    "rust": ("Rust", r"^(pub )?fn \w+\("),
    "kotlin": ("Kotlin", r"^(private )?fun \w+\("),
    "swift": ("Swift", r"\bfunc \w+\(.*\) ->"),
    "go": ("Go", r"^func[ (]|^package \w+$"),
    "csharp": ("C#", r"\bIList<|^using System|\bConsole\.|\bbool\[,?\]|\bpublic \w+ [A-Z]\w+\(int"),
    "java": (
        "Java",
        r"(^|[{}] *)(public|private|protected) [\w<>\[\], ]+[({]|\b(Array)?List<|^import java"
        r"|\bboolean \w|\b(int|char|boolean)(\[\])+ \w|\bSystem\.out\b",
    ),
    "javascript": ("JavaScript", r"\bfunction\b\s*\w*\(.*\{|^(const|let|var) \w+ ="),
    "cpp": ("C++", r"(^|\{ *)(static )?(int|void|bool|long|long long|auto) \w+\(.*\)\s*(\{|$)"),
}
SURELY_CPP = r"^# ?include\b|\bvector\s*<|\bstd::(string|cout)|(^|\{ *)public ?:"


@dataclass(frozen=True)
class Source:
    """A program as it was read at the door. Nothing after that parses it again."""

    text: str
    language: str
    tree: ast.Module | None = None
    error: BaseException | None = None
    """Why there is no tree, if the language is Python."""

    @cached_property
    def functions(self) -> list[Declared]:
        """Those at the top level or in a class. Of broken Python, only the names are known."""
        if self.tree:
            return entries.declared(self.tree)
        if self.error:
            return [Declared(name) for name in re.findall(r"\bdef\s+(\w+)", self.text)]
        return declared(self.outline)

    @cached_property
    def outline(self) -> list[Function]:
        """What stands for the tree in Java, C++ and Go."""
        return functions_in(self.text)


def read(text: str, language: str | None = None) -> Source:
    """Parse a program. Unless its language is given, it is Python if Python can read it.

    >>> read("int count(int n) { return 1; }").language, read("// vector<int>\\nn = {}").language
    ('cpp', 'python')
    """
    text = tidy(text)
    if language not in (None, "python"):
        return Source(text, language)
    try:
        return Source(text, "python", parse_pasted(text))
    except PARSE_ERRORS as error:
        other = None if language else _other_language(text)
        return Source(text, other) if other else Source(text, "python", error=error)


def _other_language(text: str) -> str | None:
    """Tell the language of code that Python cannot read, whatever its comments say."""
    lines = [line[:200].strip() for line in blanked(text[:50_000]).split("\n")]
    code = "\n".join(line for line in lines if not re.match(r"#(?! ?include *(<|$))", line))
    if "{" not in code or re.search(r"^def \w+\(", code, re.M):
        return None
    signs = [("cpp", SURELY_CPP), *((key, sign) for key, (_, sign) in SIGNS.items())]
    return next((key for key, sign in signs if re.search(sign, code, re.M)), None)
