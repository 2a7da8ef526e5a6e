"""The book as readers get it for JupyterLab: without the authors' checks, and for students
without the worked answers.
"""

import json
import posixpath
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from nqueens_lib import __version__
from nqueens_lib.book_files import public_address

WHEEL = f"nqueens_lib-{__version__}-py3-none-any.whl"
ANY_WHEEL = "nqueens_lib-VERSION-py3-none-any.whl"  # as the book's sources write it
FOR_TEACHERS = ("teaching.md", "homework.md", "slides/*.ipynb")
ANSWER = re.compile(rb'"tags": *\[[^]]*"answer"|<summary>(Worked a|A)nswer')

# Only the site can show a MyST directive or role. JupyterLab would print its source.
DIRECTIVE = re.compile(r"^\s*(`{3,}|:{3,})\{|(?<!\S)\{[a-z:-]+\}`", re.MULTILINE)
PAGE_LINK = re.compile(
    r"\[(?P<text>[^][]+)\]\((?P<target>[\w./-]+\.(?:md|ipynb)|(?=#))(?:#(?P<section>[^)]*))?\)"
)
HEADING = re.compile(r"^#{1,3} (.+)", re.MULTILINE)
WEB_ONLY = re.compile(r' ?<span class="[^"]*\bweb-only\b[^"]*">.*?</span>', re.DOTALL)
SITE_STYLE = re.compile(r'<link [^>]*href="\.\./[^>]*>\s*')
SITE_LINK = re.compile(r'<a href="\.\./[^>]*>(?P<text>.*?)</a>')


def edition(book: Path, *, student: bool = False) -> dict[str, bytes]:
    """Return the contents of every file of the edition, by its path inside the folder."""
    left_out = _for_teachers(book) if student else []
    sources = {
        path.relative_to(book).as_posix(): path.read_bytes()
        for path in sorted(book.rglob("*"))
        if _belongs(path, book) and path not in left_out
    }
    files = dict(sources)
    anchors = {name: _anchors(name, content) for name, content in sources.items()}
    for name, content in sources.items():
        rewrite = partial(_for_jupyter, page=name, anchors=anchors)
        if name.endswith(".ipynb"):
            files[name] = _notebook(content, rewrite, student)
        elif name.endswith(".md"):
            files[name] = rewrite(with_wheel(content.decode())).encode()
    return files


def teachers_files(folder: Path, book: Path) -> list[str]:
    """Name the files in a folder that hold what the students' edition leaves out."""
    notebooks = {path.name for path in book.glob("*.ipynb")}
    with_answers = [
        path
        for path in sorted(folder.glob("*")) + sorted(folder.glob(".ipynb_checkpoints/*"))
        if path.name.replace("-checkpoint", "") in notebooks and ANSWER.search(path.read_bytes())
    ]
    return [path.relative_to(folder).as_posix() for path in with_answers + _for_teachers(folder)]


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


def _for_teachers(folder: Path) -> list[Path]:
    return sorted(path for pattern in FOR_TEACHERS for path in folder.glob(pattern))


def _belongs(path: Path, book: Path) -> bool:
    """Is this a file for readers, and not a cache or something that only the site can show?"""
    if not path.is_file() or any(part[0] in "._" for part in path.relative_to(book).parts):
        return False
    return path.suffix != ".md" or not DIRECTIVE.search(path.read_text(encoding="utf-8"))


def _notebook(content: bytes, rewrite: Callable[[str], str], student: bool) -> bytes:
    notebook = json.loads(content)
    left_out = {"check", "answer"} if student else {"check"}
    notebook["cells"] = [cell for cell in notebook["cells"] if not left_out & _tags(cell)]
    for cell in notebook["cells"]:
        text = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            text = rewrite(text)
        elif "install" in _tags(cell):
            text = install_cell(extras=extras_in(text))
        cell["source"] = text.splitlines(keepends=True)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _tags(cell: dict[str, Any]) -> set[str]:
    return set(cell["metadata"].get("tags", []))


def _anchors(name: str, content: bytes) -> dict[str, str]:
    """Map the site's anchor of each heading to JupyterLab's, which keeps capitals and commas."""
    texts = [content.decode()] if name.endswith(".md") else []
    if name.endswith(".ipynb"):
        cells = json.loads(content)["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    titles = reversed(HEADING.findall("\n".join(texts)))  # The first of two equal ones wins.
    anchors = (re.sub("[`*]", "", title.strip()).replace(" ", "-") for title in titles)
    return {re.sub(r"\$.*?\$|[^\w-]", "", anchor.lower()): anchor for anchor in anchors}


def _for_jupyter(markdown: str, page: str, anchors: Mapping[str, Mapping[str, str]]) -> str:
    """Leave out what only the site has. A link leads to its section, or says where that is."""

    def in_words(link: re.Match[str]) -> str:
        return f"{link['text']} (in the published book)"

    def relink(link: re.Match[str]) -> str:
        target = link["target"] or posixpath.basename(page)
        name = posixpath.normpath(posixpath.join(posixpath.dirname(page), target))
        if name not in anchors:
            return in_words(link)
        anchor = anchors[name].get(link["section"])
        return f"[{link['text']}]({target}#{anchor})" if anchor else link[0]

    markdown = SITE_LINK.sub(in_words, SITE_STYLE.sub("", WEB_ONLY.sub("", markdown)))
    return PAGE_LINK.sub(relink, markdown)
