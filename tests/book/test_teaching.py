"""The teacher's guide must keep up with the book. The build checks its links to sections."""

import re

from nqueens_lib.book_files import book_folder
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.viz.widgets import bundle

GUIDE = (book_folder() / "teaching.md").read_text(encoding="utf-8")


def test_each_plan_fills_its_time_without_a_gap():
    lengths = []
    for start, end in re.findall(r"^- \*\*(\d+)–(\d+)\.\*\*", GUIDE, re.MULTILINE):
        assert int(start) == 0 or int(start) == lengths.pop()
        lengths.append(int(end))
    assert lengths == [50, 50, 50, 100]


def test_the_exercise_that_it_watches_exists():
    (name,) = re.findall(r"%%watch ([a-z-]+)", GUIDE)
    assert name in catalog()


def test_the_buttons_that_it_names_exist():
    # Bold words inside a sentence are buttons. Those that lead a paragraph are not.
    buttons = set(re.findall(r"(?<=[a-z,|] )\*\*([A-Z][^*]*)\*\*", GUIDE))
    script = bundle.page_script() + (book_folder() / "_static/offline.js").read_text("utf-8")
    assert len(buttons) > 10
    assert {name for name in buttons if f'"{name}"' not in script} == set()
