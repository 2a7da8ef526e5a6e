"""The main path of chapters 1 to 5 is as short and as plain as the book says it is."""

import ast
import inspect
import re

import nbformat
import pytest

from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.solvers import bitmask, brute_force, diagonals, scan
from tests.book.pages import BOOK, CHAPTERS

PART_ONE = CHAPTERS[:5]
GUIDE = (BOOK / "teaching.md").read_text(encoding="utf-8")
# The teacher's guide gives these rates in words.
MINUTES = {"words": 1 / 100, "code": 2, "widgets": 4, "paper": 3, "puzzles": 5, "programs": 15}
UNTAUGHT = (ast.Yield, ast.YieldFrom, ast.GeneratorExp, ast.Lambda, ast.Slice, ast.Dict)


def main_path(path):
    """The prose and the code cells that a reader meets before the first optional section."""
    prose, cells = "", []
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "markdown":
            text, optional, _ = cell.source.partition("## Optional")
            prose += f"{text}\n"
            if optional:
                break
        elif "remove-cell" not in cell.metadata.get("tags", []):
            cells.append(cell)
    return prose, cells


def is_shown(cell):
    return "remove-input" not in cell.metadata.get("tags", [])


def contents(path):
    prose, cells = main_path(path)
    code = "\n".join(cell.source for cell in cells)
    untabbed = re.sub(r"<details data-language.*?</details>", "", prose, flags=re.DOTALL)
    unfolded = re.sub(r"<details>.*?</details>|</?span[^>]*>", "", untabbed, flags=re.DOTALL)
    puzzles, programs = code.count("viz.LinePuzzle("), code.count("%%judge")
    return {
        "words": len(unfolded.split()),
        "code": sum(map(is_shown, cells)) + code.count("viz.source("),
        "widgets": len(re.findall(r"viz\.(PlayableBoard|Player|BitLab)\(|%%watch", code)),
        "paper": prose.count("\n### ") - puzzles - programs,
        "puzzles": puzzles,
        "programs": programs,
    }


def minutes(path):
    return sum(MINUTES[kind] * count for kind, count in contents(path).items())


@pytest.mark.parametrize("path", PART_ONE, ids=lambda path: path.stem)
def test_a_chapter_and_the_guide_state_the_estimated_time(path):
    rounded = 5 * round(minutes(path) / 5)
    assert f"**Main path: about {rounded} minutes.**" in main_path(path)[0]
    assert f"({path.name}) | {rounded} |" in GUIDE


def test_the_main_path_fits_in_three_hours():
    assert sum(map(minutes, PART_ONE)) <= 180


def test_its_code_uses_nothing_that_it_has_not_taught():
    sources = [cell.source for path in PART_ONE for cell in main_path(path)[1] if is_shown(cell)]
    solvers = (brute_force, scan, diagonals, bitmask)
    sources += [inspect.getsource(solver.solve) for solver in solvers]
    for exercise in catalog().values():
        if exercise.page in [path.stem for path in PART_ONE]:
            sources += [exercise.starter, exercise.answer]
    assert len(sources) > 40
    for source in sources:
        assert not any(isinstance(node, UNTAUGHT) for node in ast.walk(ast.parse(source))), source
