from tests.browser.tools import sheets


def test_it_prints_on_one_sheet(open_page):
    assert sheets(open_page("cheat-sheet")) == [1, 1]
