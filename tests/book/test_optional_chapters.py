"""Chapters 6 to 17 state their length, read no clock, and hold no assert for a reader to trip."""

import re

import nbformat
import pytest

from tests.book.pages import CHAPTERS
from tests.book.test_main_path import MINUTES, contents, main_path

each_chapter = pytest.mark.parametrize("path", CHAPTERS[5:], ids=lambda path: path.stem)


def stated_time(path):
    """The estimate at the rates of the main path, with the exercises apart."""
    counts = contents(path)
    prose, cells = main_path(path)
    counts["widgets"] += sum(
        bool(re.search(r"viz\.(Listing|Race|Turntable)", c.source)) for c in cells
    )
    counts["paper"] = sum("<summary>Hint<" in part for part in prose.split("\n### ")[1:])
    # To fix a line or two is a puzzle, and not a program to write.
    counts["puzzles"] = sum("%%judge clinic-" in cell.source for cell in cells)
    counts["programs"] -= counts["puzzles"]
    reading, practice = (
        5 * round(sum(MINUTES[kind] * counts[kind] for kind in kinds) / 5)
        for kinds in (["words", "code", "widgets"], ["paper", "puzzles", "programs"])
    )
    # The interview's chapters are the main ones for a candidate.
    opening = "Optional chapter: about" if path in CHAPTERS[:11] else "About"
    return f"**{opening} {reading} minutes, and {practice} more for the exercises.**"


@each_chapter
def test_a_chapter_states_the_estimated_time(path):
    assert stated_time(path) in main_path(path)[0]


@each_chapter
def test_only_the_stopwatch_tells_the_time_and_only_the_checks_assert(path):
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code" and "check" not in cell.metadata.get("tags", []):
            unwanted = r"\bassert |afresh=True|(import|from) time|timeit|import seconds|%time"
            assert not re.search(unwanted, cell.source), cell.source
