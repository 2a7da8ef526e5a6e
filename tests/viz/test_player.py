import gzip
import inspect
import json

import pytest

from nqueens_lib.tracing.recording import SOLVERS, source_of
from nqueens_lib.viz.home import PAGE_VARIABLE
from nqueens_lib.viz.widgets.player import Player
from nqueens_lib.viz.widgets.player_code import listed_code
from nqueens_lib.viz.widgets.race import Race


@pytest.mark.parametrize("method", SOLVERS)
def test_the_listed_code_is_the_solvers_own(method):
    file = inspect.getsource(SOLVERS[method]).splitlines()
    for function in listed_code(source_of(method)):
        margin = " " * file[function[0]["number"] - 1].index("def ")
        for line in function:
            text = "".join(text for phrase in line["phrases"] for _, text in phrase)
            assert margin + " " * line["indent"] + text == file[line["number"] - 1]


@pytest.mark.parametrize("method", SOLVERS)
def test_a_players_data_leaves_room_for_its_chapter(method):
    data = json.dumps(Player(method).get_state("_recording"))
    assert len(gzip.compress(data.encode())) < 150_000


def test_the_race_has_a_still_with_the_three_prices(monkeypatch):
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    still = Race()._repr_mimebundle_()["text/html"].partition("nq-still")[2]
    assert "bitmask: 447" in still  # Three masks at each of 153 nodes, less the 4 solutions.


@pytest.mark.parametrize("method", ["mirror", None, 4])
def test_an_unknown_method_is_refused_with_the_choices(method):
    with pytest.raises(ValueError, match="scan, diagonals, bitmask"):
        Player(method)
