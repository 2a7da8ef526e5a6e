"""The player on a learner's code, in the page that `nqueens watch --html` writes."""

import pytest
from playwright.sync_api import expect

import nqueens_lib as nq
from nqueens_lib.exercises.catalog import find
from nqueens_lib.viz.widgets.player.page import page as page_of
from nqueens_lib.viz.widgets.player.still import steps_of
from tests import oracle
from tests.browser import player_programs as programs
from tests.browser.player_tools import PLAYER, WALK, expected_of_own, press, scrubber, shown
from tests.browser.tools import PHONE, serious_violations, squares_with


@pytest.fixture
def watch(new_visit, tmp_path):
    """Record a program, and open its page from a file. Return the player and the run."""
    visits = []

    def open_(source, *, exercise=None, call=None, **options):
        recording = nq.watch(source, exercise=exercise, call=call)
        path = tmp_path / f"{len(visits)}.html"
        path.write_text(page_of(recording), encoding="utf-8")
        visits.append(new_visit(offline=True, **options))
        visits[-1].page.goto(path.as_uri())
        return visits[-1].page.locator(PLAYER), recording.data

    yield open_
    assert [complaint for visit in visits for complaint in visit.complaints] == []


def position(player):
    return int(scrubber(player).input_value())


def test_a_right_program_step_by_step_and_by_jumps(watch):
    player, run = watch(programs.RIGHT, call="solveNQueens(4)")
    steps = steps_of(run)
    for step, seen in zip(steps, player.evaluate(WALK, 150), strict=False):
        assert seen == expected_of_own(run, step)
    expect(player.get_by_text("Go to the first wrong step")).to_be_hidden()

    for board in oracle.solutions(4):
        press(player, "Next result")
        assert squares_with("queen", player) == list(enumerate(board))
    player.page.keyboard.press("End")
    assert shown(player)["printed"] == "♛ 🎉 1\n♛ 🎉 2\n"
    expect(player.get_by_role("group", name="Returns in the end")).to_contain_text("'.Q..'")

    player.locator('[data-node="2"] [data-kind]').click()
    assert squares_with("queen", player) == [(0, 0), (1, 2)]
    player.locator(".nq-tree > svg").press("ArrowUp")
    assert shown(player)["stack"] == ["solveNQueens(4)", "place(0)", "place(1)"]

    scrubber(player).fill(str(position(player) - 1))
    press(player, "Step over")
    assert shown(player)["stack"] == ["solveNQueens(4)", "place(0)"]
    assert shown(player)["tree"] == [0, 1, 2, 3, 4]  # All that lies below the first queen.


@pytest.mark.parametrize("options", [{"color_scheme": "dark"}, PHONE], ids=["dark", "phone"])
def test_the_first_wrong_step(watch, options):
    player, run = watch(programs.NO_UNDO, exercise="n-queens", **options)
    assert serious_violations(player) == []
    player.get_by_role("button", name="Go to the first wrong step").press("Enter")
    assert shown(player)["sentence"] == run["first_wrong"]["why"].replace("`", "")
    assert shown(player)["square"] == [list(square) for square in run["first_wrong"]["squares"]]
    for part in ("[aria-current]", ".nq-board", ".nq-player-variables", ".nq-player-buttons"):
        expect(player.locator(part)).to_be_in_viewport(ratio=0.99)
    assert serious_violations(player) == []
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    player.page.keyboard.press("ArrowLeft")  # The button has gone, but the keys have not.
    assert position(player) == run["first_wrong"]["step"] - 1


def test_masks_show_as_bits_and_a_large_tree_in_part(watch):
    player, run = watch(programs.MASKS, call="totalNQueens(9)")
    steps = steps_of(run)
    expect(player.locator(".nq-player-notice")).to_have_text(run["notice"])
    for index in (len(steps) // 7, len(steps) // 2, len(steps) - 1):
        scrubber(player).fill(str(index))
        seen = shown(player)
        assert seen["current"] == [steps[index]["node"]]
        assert 0 in seen["tree"] and len(seen["tree"]) < 300
        mask = player.locator('[data-name="b"] .nq-bits')
        assert int(mask.text_content()[::-1], 2) == int(dict(seen["variables"])["b"])
        assert mask.locator(":not(.nq-beyond)").count() == 9


def test_a_sudoku_fills_its_grid(watch):
    player, run = watch(find("sudoku").answer, exercise="sudoku")
    digits = player.locator('[data-shape="note"]')
    assert digits.count() == sum(cell != "." for cell in steps_of(run)[0]["grid"])
    player.press("End")
    assert sorted(digits.all_text_contents()) == sorted("123456789" * 9)


def test_a_bottomless_recursion_and_markup(watch):
    player, run = watch(programs.BOTTOMLESS)
    depths = [step["depth"] for step in steps_of(run)]
    scrubber(player).fill(str(depths.index(max(depths))))
    assert len(shown(player)["stack"]) == 64
    expect(player.locator(".nq-player-stack li").last).to_be_in_viewport()
    expect(player.locator(".nq-board")).to_have_count(0)

    player, run = watch(programs.WRITES_MARKUP)
    player.evaluate(WALK, len(steps_of(run)))
    assert shown(player)["printed"] == f"{programs.MARKUP}\n"
    assert player.page.locator("img").count() == 0


def test_the_front_page_opens_at_the_first_wrong_step(open_page):
    player = open_page("index").locator(PLAYER)
    expect(player).to_contain_text("the queen on (1, 2) is still on the grid")
    assert squares_with("queen", player) == [(0, 0), (1, 2)]
