"""Split a notebook into cells of code, also after it has been exported as a script."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, parse, tidy

MAGIC = re.compile(r"^[ \t]*%%? ?judge\b(?P<name>[^#\n]*).*", re.MULTILINE | re.IGNORECASE)
FOR_IPYTHON = re.compile(r"^[ \t]*[%!]", re.MULTILINE)
MAX_MAGICS = 50  # in one cell
EXPORTED_LINE = re.compile(r"^get_ipython\(\)\..*\)[ \t]*$", re.MULTILINE)
SEPARATOR = re.compile(r"^(?=# (?:%%(?: .*)?|In\[.*\]:)$)", re.MULTILINE)
COMMENTED_CELL = re.compile(r"^(?:# %%.*\n)(?:#.*\n)*(?=\n|\Z)", re.MULTILINE)
COMMENTED_MAGIC = re.compile(r"^# ?(?=%%judge\b)", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    """Python code. Lines that only IPython understands are blank, so all keep their numbers."""

    source: str
    name: str | None = None
    """What follows `%%judge`, which may be nothing. None for a plain cell."""


def in_notebook(text: str) -> list[Cell]:
    """Return a notebook's code, without the book's own: a chapter's examples earn no marks."""
    try:
        notebook = json.loads(text, strict=False)
        sheets = notebook.get("worksheets") or [notebook]  # nbformat 3 has worksheets
        code = [c for sheet in sheets for c in sheet["cells"] if c.get("cell_type") == "code"]
        is_chapter = any("exercise" in _tags(cell) for cell in code)
        cells = [_cell(_source(cell)) for cell in code if "by-hand" not in _tags(cell)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("the file is not a notebook, or is damaged") from None
    return [cell for cell in cells if cell.name is not None or not is_chapter]


def in_script(text: str) -> list[Cell]:
    """Return the cells of an exported notebook. Any other script is one cell."""
    text = _with_plain_line_ends(text)
    cells = [*_exported_calls(text)]
    commented = [block for block in COMMENTED_CELL.findall(text + "\n") if _is_whole_cell(block)]
    cells += [_cell(re.sub(r"(?m)^# ?", "", block)) for block in commented]
    rest = text + "\n"
    for block in commented:
        rest = rest.replace(block, "\n" * block.count("\n"))
    rest = COMMENTED_MAGIC.sub("", EXPORTED_LINE.sub("", rest))
    if not cells and not MAGIC.search(rest):
        return [_cell(rest[:-1])]
    return cells + [_cell(piece) for chunk in SEPARATOR.split(rest) for piece in _at_magics(chunk)]


def _tags(cell: Any) -> Any:
    return (cell.get("metadata") or {}).get("tags") or ()


def _source(cell: Any) -> str:
    return _with_plain_line_ends("".join(cell.get("source") or cell.get("input") or ""))


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _cell(source: str) -> Cell:
    names = [magic["name"].strip() for magic in MAGIC.finditer(source)]
    name = next(filter(None, names), "") if names else None
    return Cell(_without_magics(MAGIC.sub("", source)), name)


def _without_magics(source: str) -> str:
    """Blank the lines such as `%time` and `!pip`. Python says which: `%n` can also be code."""
    lines = source.split("\n")
    for _ in FOR_IPYTHON.findall(source)[:MAX_MAGICS]:
        try:
            parse(tidy("\n".join(lines)))
        except PARSE_ERRORS as error:
            index = (getattr(error, "lineno", None) or 0) - 1
            if 0 <= index < len(lines) and FOR_IPYTHON.match(lines[index]):
                lines[index] = ""
                continue
        break
    return "\n".join(lines)


def _exported_calls(text: str) -> Iterator[Cell]:
    """Jupyter writes a cell with a magic as `get_ipython().run_cell_magic(magic, line, body)`."""
    for line in EXPORTED_LINE.findall(text):
        if "run_cell_magic" in line:
            with suppress(*PARSE_ERRORS, TypeError):
                magic, arguments, body = ast.literal_eval(line.partition("run_cell_magic")[2])
                yield _cell(f"%%{magic} {arguments}\n{body}")


def _is_whole_cell(block: str) -> bool:
    """Colab turns every line of a cell into a comment, and other tools only the magic."""
    return bool(re.match(r"# %%\w", block) and re.search(r"(?m)^# +(def|class) \w.*:", block))


def _at_magics(chunk: str) -> list[str]:
    """Cut before each `%%judge` that follows some code. The first keeps what stands above it."""
    magics = list(MAGIC.finditer(chunk))
    cuts = [b.start() for a, b in pairwise(magics) if chunk[a.end() : b.start()].strip()]
    return [chunk[start:end] for start, end in pairwise([0, *cuts, len(chunk)])]
