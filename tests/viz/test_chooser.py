import json
import re
from xml.etree import ElementTree

import pytest
from matplotlib import pyplot as plt

from nqueens_lib import viz
from nqueens_lib.viz.home import PAGE_VARIABLE
from nqueens_lib.viz.style import COLORS
from nqueens_lib.viz.svg import capture


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def chooser(drawn):
    def draw(n):
        drawn.append(n)
        viz.plot_board([], n=n, title="</script>")
        plt.show()

    return viz.Chooser(draw, [2, 4, 8], value=4)


def test_in_jupyter_a_picture_is_drawn_once_when_it_is_chosen(chooser, drawn):
    slider, stage = chooser.children
    assert "application/vnd.jupyter.widget-view+json" in chooser._repr_mimebundle_()
    for n in (8, 4, 8):
        slider.value = n
        assert f" {n} by {n} board" in stage.value
    assert drawn == [4, 8]
    assert plt.get_fignums() == []


def test_the_page_gets_every_picture(chooser, monkeypatch):
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    html = chooser._repr_mimebundle_()["text/html"]
    state = json.loads(re.search('json">(.*?)</script>', html)[1])
    assert [re.search(r"An? (\d) by", picture)[1] for picture in state["pictures"]] == [
        "2",
        "4",
        "8",
    ]
    assert state["index"] == 1


def test_paper_gets_the_sizes_that_are_named_for_it(monkeypatch):
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    chooser = viz.Chooser(lambda n: viz.plot_board([], n=n), [2, 3, 4], name="k", still=[2, 4])
    still = chooser._repr_mimebundle_()["text/html"].partition("nq-still")[2]
    assert re.findall(r"A (\d) by.*?<figcaption>k = (\d)", still, re.S) == [("2", "2"), ("4", "4")]
    with pytest.raises(ValueError, match="must be among the sizes"):
        viz.Chooser(viz.plot_tree, [3, 4], still=[5])


def test_an_error_in_the_callback_is_not_swallowed(monkeypatch):
    chooser = viz.Chooser(lambda n: viz.plot_board([], n=4 // (2 - n)), [1, 2])
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    with pytest.raises(ZeroDivisionError):
        chooser._repr_mimebundle_()
    with pytest.raises(ZeroDivisionError):
        chooser.children[0].value = 2


@pytest.mark.parametrize(
    ("draw", "sizes", "value", "message"),
    [
        (viz.plot_tree, [4], None, "at least two sizes"),
        (viz.plot_tree, [3, 4], 5, "not among the sizes"),
        (str, [3, 4], None, "drew no matplotlib figure"),
    ],
)
def test_a_chooser_that_would_be_dead_is_refused(draw, sizes, value, message):
    with pytest.raises(ValueError, match=message):
        viz.Chooser(draw, sizes, value=value)


def test_a_picture_follows_the_page_and_does_not_restyle_it():
    svg = capture(lambda: (plt.plot([1, 2]), plt.title('A "line" & <b>')))
    root = ElementTree.fromstring(svg.replace("xlink:", ""))
    assert root.get("aria-label") == 'A "line" & <b>'
    assert "currentColor" in svg
    assert COLORS["ink"] not in svg
    assert "<style" not in svg


def test_a_table_shows_markup_as_text():
    assert "<td>&lt;b&gt;</td><td>1,000</td>" in viz.table(["a", "b"], [("<b>", 1000)]).data
