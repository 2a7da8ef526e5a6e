"""Tell which language a source is in, and give its runner."""

import re
from collections.abc import Callable
from os import PathLike
from pathlib import PurePath

from nqueens_lib.running.python import PythonRunner
from nqueens_lib.running.runner import Runner
from nqueens_lib.running.source import PARSE_ERRORS, parse

RUNNERS: dict[str, Callable[[str], Runner]] = {"python": PythonRunner.of}
ENDINGS = {".py": "python", ".java": "java", ".cpp": "cpp", ".cc": "cpp", ".go": "go"}

# Each language's name, and what gives it away. The first that is found counts.
SIGNS = {
    "cpp": ("C++", r"#include\s*<|\bvector\s*<|\bstd::|^\s*public:"),
    "csharp": ("C#", r"\bIList<|^using System"),
    "java": ("Java", r"^\s*(public|private) [\w<>\[\] ]+\(|\bList<|^import java"),
    "go": ("Go", r"^\s*func \w+\(|^package \w+$"),
    "rust": ("Rust", r"^\s*(pub )?fn \w+\("),
    "javascript": ("JavaScript", r"\bfunction\b\s*\w*\(.*\{|^\s*(const|let|var) \w+ ="),
    "c": ("C, C++ or Java", r"^\s*(static )?(int|void|bool|boolean|long) \w+\(.*\)\s*\{?$"),
}


def language_of(path: str | PathLike[str]) -> str | None:
    """Return the language that a file's ending stands for."""
    return ENDINGS.get(PurePath(path).suffix.lower())


def language_in(source: str) -> str:
    """Tell the language from the text. It is Python unless it cannot be."""
    lines = [line[:200].strip() for line in source.split("\n")[:200]]
    text = "\n".join(line for line in lines if not line.startswith("# "))
    found = next((key for key, (_, sign) in SIGNS.items() if re.search(sign, text, re.M)), None)
    if found and not any(line.startswith("def ") for line in lines):
        try:
            parse(source)
        except PARSE_ERRORS:
            return found
    return "python"
