"""Which pages a build reads and writes again, in a book of two."""

import io

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from tests import ROOT

FILES = {
    "conf.py": 'extensions = ["myst_parser", "rebuilding"]\nmyst_heading_anchors = 2',
    "index.md": "# Front\n\n```{toctree}\none\ntwo\n```",
    "one.md": "# One\n\n## Rows\n\nText.",
    "two.md": "# Two\n\nSee [the rows](one.md#rows).",
    "nqueens_lib/board.py": "SIZE = 8",
    "nqueens_lib/board.js": "let size = 8;",
}
BOTH = {"one", "two"}
pytestmark = pytest.mark.slow


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Change files and build. Tell the pages read, written and warned of."""
    monkeypatch.syspath_prepend(ROOT / "book" / "_ext")

    def build(changes):
        for name, text in changes.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        read, written, warnings = set(), set(), io.StringIO()
        with docutils_namespace():
            folders = tmp_path, tmp_path, tmp_path / "html", tmp_path / "doctrees"
            app = Sphinx(*folders, "html", status=None, warning=warnings)
            app.connect("source-read", lambda app, page, source: read.add(page))
            app.connect("html-page-context", lambda app, page, *rest: written.add(page))
            app.build()
        return (
            read & BOTH,
            written & BOTH,
            {page for page in BOTH if f"{page}.md:" in warnings.getvalue()},
        )

    assert build(FILES) == (BOTH, BOTH, set())
    return build


def test_a_build_does_what_a_change_calls_for_and_no_more(edit):
    assert edit({}) == (set(), set(), set())
    assert edit({"one.md": "# One\n\n## Rows\n\nMore text."}) == ({"one"}, {"one"}, set())
    assert edit({"nqueens_lib/board.js": "let size = 9;"}) == (set(), BOTH, set())
    assert edit({"html/n-queens.pdf": ""}) == (set(), BOTH, set())
    assert edit({"nqueens_lib/board.py": "SIZE = 9"}) == (BOTH, BOTH, set())


def test_a_link_to_a_lost_heading_is_reported_until_it_is_fixed(edit):
    assert edit({"one.md": "# One\n\n## Columns"}) == ({"one"}, BOTH, {"two"})
    assert edit({})[2] == {"two"}
    assert edit({"two.md": "# Two"})[2] == set()
