"""Read the code in a file that was handed in: a script, a notebook, or a notebook's export."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from html import unescape
from typing import Any

from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, parse, tidy

MAGIC = re.compile(r"(?im)^[ \t]*%%? ?(judge|watch)\b[ \t]*(?!-)([^#\s]*).*")
COMMENTED_MAGIC = re.compile(r"(?m)^#+ ?(?=%%(judge|watch)\b)")
WRITEFILE = re.compile(r"""\s*%%(?:write)?file +["']?(?:\./)?(\w[\w/]*\.py)\b""")
FOR_IPYTHON = re.compile(r"(?m)^[ \t]*(\w+ *= *)?[%!?]|^[\w.]+\?+ *$")
FENCE = re.compile(r"(?m)^[ \t]*(?:`{3,}|~{3,}) *[\w+]*[ \t]*$")
ODD_SPACE, INVISIBLE = re.compile(r"[^\S\0-\x7f]"), re.compile("[\u200b-\u200d\u2060\ufeff]")
JUPYTER_CALL = re.compile(r"(?m)^get_ipython\(\)\.(\w+)(\(.*\))[ \t]*$")
COLAB_CELL = re.compile(r"(?m)^# %%\w.*\n(?=(?:#.*\n)*?# +(?:def|class) \w.*:)(?:#.*\n)*(?=\n|\Z)")
CELL_MARK = re.compile(r"(?m)^# (?:%%(?: .*)?|In\[.*\]:)$")
MAX_MAGICS = 50  # in one cell


@dataclass(frozen=True)
class Cell:
    """Some code. Lines that only IPython understands are blank, so all keep their numbers."""

    source: str
    name: str | None = None
    """What follows `%%judge` or `%%watch`, which may be nothing. None for a plain cell."""
    is_text: bool = False
    """Was it found in a Markdown or raw cell?"""
    stands_alone: bool = False
    """Is it under `%%judge`, which sees no other cell?"""
    saved_as: str | None = None
    """The file that `%%writefile` makes of it, which another cell may import."""
    homework: str | None = None
    """In the page's download of all its drafts, the title of the homework that this one is for."""

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Empty if Python cannot read the code."""
        with suppress(*PARSE_ERRORS):
            return parse(tidy(self.source)).body
        return []


def in_notebook(text: str) -> tuple[Cell, ...]:
    """Return the student's cells, or raise `ValueError`."""
    import nbformat  # late: it is slow to load, and a script does not need it

    try:
        notebook = nbformat.from_dict(json.loads(text, strict=False))
        if "worksheets" in notebook:
            notebook = nbformat.convert(nbformat.reader.reads(text), 4)
        if "nqueens" in notebook.get("metadata", ()):
            return tuple(_drafts(notebook.cells))
        return _students_cells(notebook.cells, any("exercise" in _tags(c) for c in notebook.cells))
    except (nbformat.ValidationError, *PARSE_ERRORS, LookupError, TypeError, AttributeError):
        raise ValueError("the file is not a notebook, or is damaged") from None


def _drafts(cells: list[Any]) -> Iterator[Cell]:
    """Read the page's download, in which each homework's drafts follow its `%%homework` cell."""
    title = None
    for source in ("".join(cell.source) for cell in cells if cell.cell_type == "code"):
        if source.startswith("%%homework"):
            title = json.loads(source.removeprefix("%%homework"))["title"]
        else:
            yield replace(_cell(source), homework=title)


def in_script(text: str) -> tuple[Cell, ...]:
    """Bring each tool's export to Jupytext's form. Any other script is one cell."""
    marked = JUPYTER_CALL.sub(_jupyter_cell, COLAB_CELL.sub(_colab_cell, text + "\n"))
    marked = COMMENTED_MAGIC.sub("", marked)
    magics = MAGIC.findall(marked)
    if not magics or (len(magics) == 1 and not CELL_MARK.search(marked)):
        return (_cell(marked[:-1]),)
    import jupytext  # late, like nbformat

    marked = re.sub(r"(?m)^(?=# In\[.*\]:$|%%(judge|watch)\b)", "# %%\n", marked)
    notebook = jupytext.reads(f"# %%\n{marked}", "py:percent")
    return _students_cells(notebook.cells, bool(re.search(r"(?m)^(# |\"\"\")?## Exercises$", text)))


def _jupyter_cell(call: re.Match[str]) -> str:
    """Jupyter writes a cell with a magic as `get_ipython().run_cell_magic(magic, line, body)`."""
    if call[1] == "run_cell_magic":
        with suppress(*PARSE_ERRORS, TypeError):
            magic, arguments, body = ast.literal_eval(call[2])
            return f"# %%\n%%{magic} {arguments}\n{body}\n# %%"
    return ""


def _colab_cell(block: re.Match[str]) -> str:
    """Colab turns every line of such a cell into a comment."""
    return f"# %%\n{re.sub(r'(?m)^# ?', '', block[0])}# %%\n"


def _students_cells(cells: list[Any], is_chapter: bool) -> tuple[Cell, ...]:
    """Leave out what the book or the teacher wrote: a chapter's examples earn no marks."""
    found = []
    for each in cells:
        source = re.sub(r"\r\n?", "\n", "".join(each.get("source") or ""))
        is_text = each.cell_type != "code"
        if is_text:
            source = COMMENTED_MAGIC.sub("", source)
        is_prose = is_text and ("<summary>" in source or not re.search(r"\bdef\s\w+\(", source))
        is_judged = any(magic.lower() == "judge" or name for magic, name in MAGIC.findall(source))
        is_example = is_chapter and not is_judged and "exercise" not in _tags(each)
        if not (is_prose or is_example or _tags(each) & {"by-hand", "answer"}):
            found.append(_cell(source, is_text))
    return tuple(found)


def _tags(cell: Any) -> set[str]:
    return set((cell.get("metadata") or {}).get("tags") or ())


def _cell(source: str, is_text: bool = False) -> Cell:
    """Take off the magics, and what pasting adds. Python says which: `%n` can also be code."""
    magics = MAGIC.findall(source)
    names, is_judged = [name for _, name in magics], any(m.lower() == "judge" for m, _ in magics)
    name = next(filter(None, names), "") if names else None
    saved_as = saved[1] if (saved := WRITEFILE.match(source)) else None
    source = MAGIC.sub("", source)
    for _ in range(MAX_MAGICS):
        if (mended := _mended(source)) == source:
            break
        source = mended
    return Cell(source, name, is_text, is_judged, saved_as)


def _mended(source: str) -> str:
    if source.isascii() and not FOR_IPYTHON.search(source) and not FENCE.search(source):
        return source
    try:
        parse(tidy(source))
        return source
    except PARSE_ERRORS as error:
        index, lines = (getattr(error, "lineno", None) or 1) - 1, source.split("\n")
    if len(pieces := FENCE.split(source)) > 1:
        code = [piece.strip() and (n % 2 or len(pieces) == 2) for n, piece in enumerate(pieces)]
        return "".join(p if c else "\n" * p.count("\n") for p, c in zip(pieces, code, strict=True))
    if index < len(lines) and FOR_IPYTHON.match(lines[index]):
        lines[index] = ""
    return ODD_SPACE.sub(" ", INVISIBLE.sub("", "\n".join(lines)))


def without_markup(page: str) -> str:
    """Recover what a student typed. Canvas puts a title and a heading of its own above it."""
    page = re.sub(r"(?is)<(head|h1|style|script)\b.*?</\1>", "", page)
    page = re.sub(r"(?i)(<br\b[^<>]*>|</(p|div|pre|li)>)\n?", "\n", page)
    page = re.sub(r"(?i)\s*<(p|div|pre|body)\b[^<>]*>", "\n", page)
    return unescape(re.sub(r"<[^<>]*>", "", page))
