"""The book as readers get it for JupyterLab: without the authors' checks, and for students
without the worked answers.
"""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from nqueens_lib import __version__
from nqueens_lib.book_files import public_address

WHEEL = f"nqueens_lib-{__version__}-py3-none-any.whl"
ANY_WHEEL = "nqueens_lib-VERSION-py3-none-any.whl"  # as the book's sources write it
FOR_TEACHERS = {"teaching.md", "homework.md"}
ANSWER = re.compile(rb'"tags": *\[[^]]*"answer"|<summary>(Worked a|A)nswer')

# Only the site can show a MyST directive or role. JupyterLab would print its source.
DIRECTIVE = re.compile(r"^\s*(`{3,}|:{3,})\{|(?<!\S)\{[a-z:-]+\}`", re.MULTILINE)
PAGE_LINK = re.compile(r"\[(?P<text>[^][]+)\]\((?P<target>[\w./-]+\.(?:md|ipynb))(?:#[^)]*)?\)")
SITE_STYLE = re.compile(r'<link [^>]*href="\.\./[^>]*>\s*')
SITE_LINK = re.compile(r'<a href="\.\./[^>]*>(?P<text>.*?)</a>')


def edition(book: Path, *, student: bool = False) -> dict[str, bytes]:
    """Return the contents of every file of the edition, by its path inside the folder."""
    sources = {
        path.relative_to(book).as_posix(): path.read_bytes()
        for path in sorted(book.rglob("*"))
        if _belongs(path, book) and not (student and path.name in FOR_TEACHERS)
    }
    files = dict(sources)
    for name, content in sources.items():
        if name.endswith(".ipynb"):
            files[name] = _notebook(content, sources, student)
        elif name.endswith(".md"):
            files[name] = _without_dead_links(with_wheel(content.decode()), sources).encode()
    return files


def teachers_files(folder: Path, book: Path) -> list[str]:
    """Name the files in a folder that hold what the students' edition leaves out."""
    notebooks = {path.name for path in book.glob("*.ipynb")}
    return [
        path.relative_to(folder).as_posix()
        for path in sorted(folder.glob("*")) + sorted(folder.glob(".ipynb_checkpoints/*"))
        if path.name in FOR_TEACHERS
        or (path.name.replace("-checkpoint", "") in notebooks and ANSWER.search(path.read_bytes()))
    ]


def with_wheel(text: str) -> str:
    """Put this version into every mention of the wheel."""
    return text.replace(ANY_WHEEL, WHEEL)


def install_line(*, extras: str = "viz") -> str:
    """Return the line that installs the site's wheel, or else one saved beside the notebook."""
    if address := public_address():
        return f'%pip install --quiet "nqueens-lib[{extras}] @ {address}/_static/{WHEEL}"'
    return f'%pip install "./{WHEEL}[{extras}]"'


def install_cell(*, extras: str = "viz") -> str:
    """Return a notebook's first cell, which installs the library or else says how to."""
    remedy = install_line(extras=extras)
    if not public_address():
        advice = "Save the wheel from the book's Setup page beside this notebook, then run: "
        remedy = f"raise ModuleNotFoundError(\n        {advice!r}\n        {remedy!r}\n    )"
    return (
        "# See to it that the book's library is installed.\n"
        "from importlib.util import find_spec\n\n"
        f'if not find_spec("nqueens_lib"):\n    {remedy}'
    )


def extras_in(cell: str) -> str:
    """Return the extras to install for a chapter. A reader who runs it has Jupyter already."""
    return "viz,fast" if "fast]" in cell else "viz"


def _belongs(path: Path, book: Path) -> bool:
    """Is this a file for readers, and not a cache or something that only the site can show?"""
    if not path.is_file() or any(part[0] in "._" for part in path.relative_to(book).parts):
        return False
    return path.suffix != ".md" or not DIRECTIVE.search(path.read_text(encoding="utf-8"))


def _notebook(content: bytes, names: Collection[str], student: bool) -> bytes:
    notebook = json.loads(content)
    left_out = {"check", "answer"} if student else {"check"}
    notebook["cells"] = [cell for cell in notebook["cells"] if not left_out & _tags(cell)]
    for cell in notebook["cells"]:
        text = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            text = _without_dead_links(text, names)
        elif "install" in _tags(cell):
            text = install_cell(extras=extras_in(text))
        cell["source"] = text.splitlines(keepends=True)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _tags(cell: dict[str, Any]) -> set[str]:
    return set(cell["metadata"].get("tags", []))


def _without_dead_links(markdown: str, names: Collection[str]) -> str:
    """Replace each link to something outside the edition with words that say where it is."""

    def in_words(link: re.Match[str]) -> str:
        return f"{link['text']} (in the published book)"

    markdown = SITE_LINK.sub(in_words, SITE_STYLE.sub("", markdown))
    return PAGE_LINK.sub(
        lambda link: link[0] if link["target"] in names else in_words(link), markdown
    )
