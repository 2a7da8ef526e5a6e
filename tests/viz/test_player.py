import gzip
import html
import json
import re
import subprocess
import sys

import pytest

import nqueens_lib as nq
from nqueens_lib.puzzles.queens.narrated import SOLVERS, narrate
from nqueens_lib.viz.home import PAGE_VARIABLE
from nqueens_lib.viz.widgets.player import Player, RecordingPlayer
from nqueens_lib.viz.widgets.player.still import key_steps, steps_of, still
from nqueens_lib.viz.widgets.race import Race
from tests import ROOT
from tests.browser import player_programs as programs


def test_the_largest_players_data_leaves_room_for_its_chapter():
    data = json.dumps(Player("scan").get_state("_recording"))
    assert len(gzip.compress(data.encode())) < 200_000  # half of what a page may have


@pytest.mark.parametrize("method", SOLVERS)
def test_a_solvers_still_tells_the_story_of_a_search(method):
    run = narrate(method, 4)
    steps = steps_of(run)
    actions = [steps[index]["action"] for index in key_steps(run, steps)]
    assert actions == ["test", "dead-end", "remove", "solution"]
    assert 'data-shape="cross"' in still(run)


@pytest.mark.parametrize(
    ("method", "dead_end"),
    [
        ("diagonals", "cols T·T·<br>diag ··TT···<br>anti T··T···"),
        ("bitmask", "cols 1010<br>diag 0011<br>anti 0100<br>free 0000"),
    ],
)
def test_a_solvers_still_shows_its_flags_or_masks(method, dead_end):
    assert dead_end in still(narrate(method, 4))  # The queens are on (0, 0) and (1, 2).


def test_a_wrong_programs_still_ends_at_its_wrong_step(monkeypatch):
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    recording = nq.watch(programs.NO_UNDO, exercise="n-queens")
    page = RecordingPlayer(recording)._repr_mimebundle_()["text/html"]
    *before, last = re.findall("<li.*?</li>", page.partition("nq-still")[2])
    assert f"Step {recording.data['first_wrong']['step'] + 1}, the first wrong one" in last
    assert before and not any("wrong" in frame for frame in before)


def test_a_still_shows_the_lines_that_its_steps_name():
    listing, _, strip = still(nq.watch(programs.NO_UNDO).data).partition("</pre>")
    named = re.findall(r"Line (\d+)", strip)
    assert named
    for number in map(int, named):
        assert f"{number}  {programs.NO_UNDO.splitlines()[number - 1]}" in html.unescape(listing)


def test_a_still_without_a_board_shows_variables_as_text():
    strip = still(nq.watch(programs.WRITES_MARKUP).data)
    assert "loud = " in strip and "<img" not in strip


def test_a_lone_surrogate_does_not_reach_jupyter_which_cannot_send_it():
    state = RecordingPlayer(nq.watch("print(chr(0xD800))")).get_state("_recording")
    assert state["_recording"]["runs"]["only"]["printed"] == "?\n"


def test_the_page_is_written_with_the_standard_library_alone():
    program = """
from nqueens_lib.puzzles.queens.narrated import narrate
from nqueens_lib import Recording
from nqueens_lib.viz.widgets.player.page import page
print(page(Recording(narrate("scan", 1))).count("</script>"))
"""
    assert subprocess.check_output([sys.executable, "-S", "-c", program], cwd=ROOT).strip() == b"2"


def test_the_race_has_a_still_with_the_three_costs(monkeypatch):
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    still = Race()._repr_mimebundle_()["text/html"].partition("nq-still")[2]
    assert "bitmask: 447" in still  # Three masks at each of 153 nodes, less the 4 solutions.


@pytest.mark.parametrize("method", ["mirror", None, 4])
def test_an_unknown_method_is_refused_with_the_choices(method):
    with pytest.raises(ValueError, match="scan, diagonals, bitmask"):
        Player(method)
