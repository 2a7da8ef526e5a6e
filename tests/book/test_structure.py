"""What every notebook has in common. nbval runs them."""

import re

import nbformat
import pytest
import yaml

from tests import ROOT
from tests.book.pages import CHAPTERS, DECKS, NOTEBOOKS, PAGES


def text_of(path, cell_type):
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == cell_type)


def test_the_table_of_contents_lists_every_page():
    toc = yaml.safe_load((ROOT / "_toc.yml").read_bytes())
    pages = [page for part in toc["parts"] for page in part["chapters"]]
    pages += [deck for page in pages for deck in page.get("sections", [])]
    names = [path.relative_to(ROOT).with_suffix("").as_posix() for path in [*PAGES, *DECKS]]
    assert sorted([toc["root"], *(page["file"] for page in pages)]) == sorted(names)


@pytest.mark.parametrize("path", [*NOTEBOOKS, *DECKS], ids=lambda path: path.stem)
def test_a_notebook_stores_no_output_and_reads_well_in_jupyter(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert not re.search(
        r"^(```|:::)\{|\{(ref|doc|term|cite|math)\}`", text_of(path, "markdown"), re.M
    )


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_a_chapter_has_its_standard_parts(path):
    code, prose = text_of(path, "code"), text_of(path, "markdown")
    assert all(part in code for part in ("nqueens_lib", "viz.Chooser(", "assert ", "%%judge"))
    headings = re.findall("^## (?!Optional)(.*)", prose, re.MULTILINE)
    assert headings[-2:] == ["To remember", "Exercises"]
    exercises = prose.partition("## Exercises")[2].split("\n### ")[1:]
    puzzles = code.count("viz.LinePuzzle(")  # Each has a hint, but its answer is the chapter's.
    optional = prose.partition("## Optional")[2].count("\n### ")
    assert 3 <= len(exercises) - puzzles <= 5 + optional
    assert all("<summary>Hint" in exercise for exercise in exercises)
    assert sum("<summary>Answer" in exercise for exercise in exercises) == len(exercises) - puzzles
