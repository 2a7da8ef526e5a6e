"""The teacher's guide and the decks must keep up with the book. The build checks their links."""

import re

import nbformat
import pytest

from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.viz.widgets import bundle
from tests.book.pages import BOOK, CHAPTERS, DECKS


def prose_of(path):
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


GUIDE = (BOOK / "teaching.md").read_text(encoding="utf-8")
PLANS = {"lab": GUIDE} | {deck.stem: prose_of(deck) for deck in DECKS}


@pytest.mark.parametrize("name", PLANS)
def test_a_plan_fills_its_time_without_a_gap(name):
    starts, ends = zip(*re.findall(r"(\d+)–(\d+)\.\*\*", PLANS[name]), strict=True)
    assert ("0", *ends) == (*starts, "100" if name == "lab" else "50")


@pytest.mark.parametrize("deck", DECKS, ids=lambda path: path.stem)
def test_every_slide_has_notes(deck):
    kinds = [cell.metadata.slideshow.slide_type for cell in nbformat.read(deck, 4).cells]
    outline = [kind for kind in kinds if kind in ("slide", "notes")]
    assert outline == ["slide", "notes"] * kinds.count("slide")


def test_the_exercise_that_the_guide_watches_exists():
    (name,) = re.findall(r"%%watch ([a-z-]+)", GUIDE)
    assert name in catalog()


def test_the_buttons_and_the_exercises_that_they_name_exist():
    # Bold words with a capital, inside a sentence, are a button or the heading of an exercise.
    names = set(re.findall(r"(?<=[a-z,:] )\*\*([A-Z][^*]*)\*\*", "\n".join(PLANS.values())))
    script = bundle.page_script() + (BOOK / "_static/offline.js").read_text("utf-8")
    chapters = "\n".join(map(prose_of, CHAPTERS))
    headings = set(re.findall(r"^### ([^(\n]*\w)", chapters, re.MULTILINE))
    assert len(names) > 10
    assert {name for name in names - headings if f'"{name}"' not in script} == set()
