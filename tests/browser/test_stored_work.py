"""The one rule of stored work: no text that a reader wrote disappears unless they delete it."""

from pathlib import Path

import pytest

from nqueens_lib.viz.widgets.bundle import WIDGETS
from tests.browser import servers

SESSIONS = Path(__file__).with_name("stored-work.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("has_room", [True, False], ids=["with room", "often full"])
def test_random_work_in_two_tabs_loses_no_text(new_visit, has_room):
    page = new_visit().page
    with servers.site(WIDGETS) as url:
        page.goto(f"{url}/")  # The folder's listing is a page with no script of its own.
        lost, checked = page.evaluate(SESSIONS, {"seeds": 25, "moves": 60, "hasRoom": has_room})
    assert lost == []
    assert checked > 5000
