import pytest
from playwright.sync_api import expect

from nqueens_lib.tracing.questions import questions
from tests import facts, oracle
from tests.browser.player_tools import (
    CHAPTERS,
    PLAYER,
    WALK,
    choose,
    expected,
    press,
    scrubber,
    shown,
    traced,
)
from tests.browser.tools import squares_with


def check_steps_and_jumps(player, method):
    """Walk all of n = 4 from where the player starts, then jump about in the other sizes."""
    count = len(traced(method, 4).steps)
    for index, seen in enumerate(player.evaluate(WALK, count)):
        assert seen == expected(method, 4, index)
    for n in (1, 3, 6, 8):
        choose(player, n)
        last = len(traced(method, n).steps) - 1
        for index in (last, last // 3):
            scrubber(player).fill(str(index))
            assert shown(player) == expected(method, n, index)
        assert player.get_by_text("Recorded up to the first solution").is_visible() == (n > 6)


@pytest.mark.parametrize("method", CHAPTERS)
def test_the_page_shows_what_python_recorded(open_page, method):
    check_steps_and_jumps(open_page(CHAPTERS[method], from_file=True).locator(PLAYER), method)


def test_three_players_in_jupyterlab_each_keep_to_themselves(open_notebook):
    page = open_notebook(*(f"viz.Player({method!r})" for method in CHAPTERS))
    expect(page.locator(PLAYER)).to_have_count(3)
    players = dict(zip(CHAPTERS, page.locator(PLAYER).all(), strict=True))
    for method, player in players.items():
        player.locator(".nq-board").click()
        for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
            page.keyboard.press(key)
        assert shown(player) == expected(method, 4, 1)
        press(player, "Reset")
        check_steps_and_jumps(player, method)
        assert player.bounding_box()["height"] <= 620
    press(player, "Full screen")
    page.wait_for_function("document.fullscreenElement?.dataset.nq === 'player'")


def test_the_buttons(open_page):
    page = open_page("04-diagonals")
    page.clock.install()
    player = page.locator(PLAYER)
    for number, board in enumerate(oracle.solutions(4), start=1):
        press(player, "Next solution")
        assert squares_with("queen", player) == list(enumerate(board))
        expect(player.locator('[data-kind="solution"]:not(.nq-heading *)')).to_have_count(number)
    expect(player.get_by_role("button", name="Next solution")).to_be_disabled()
    index = int(scrubber(player).input_value())
    press(player, "Step back")
    assert shown(player) == expected("diagonals", 4, index - 1)
    press(player, "Reset")
    assert shown(player) == expected("diagonals", 4, 0)

    player.get_by_label("Speed").press("End")
    press(player, "Play")
    page.clock.run_for(6000)
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    assert shown(player)["counts"][0] == facts.NODES[4]
    assert player.locator('.nq-tree [data-kind="dead-end"]').count() == 4


def test_the_keys(open_page):
    page = open_page("03-scan")
    player = page.locator(PLAYER)
    player.get_by_label("Choose n").press("ArrowRight")
    page.keyboard.press("Space")
    expect(player.get_by_role("button", name="Pause")).to_be_visible()
    page.keyboard.press("Space")
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    player.get_by_role("button", name="Reset").press("Enter")
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert shown(player) == expected("scan", 5, 2)
    assert page.url.endswith("03-scan.html")


def test_predict_mode_explains_wrong_guesses_and_follows_right_ones(open_page):
    page = open_page("05-bitmasks")
    page.clock.install()
    player = page.locator(PLAYER)
    status = player.get_by_role("status")
    steps = traced("bitmask", 4).steps
    press(player, "Predict")
    for guess, reason in [
        ("Row 0, column 2", "farther left"),
        ("Row 3, column 0", "is in row 0"),
        ("Back up", "still has a safe square"),
    ]:
        press(player, guess)
        expect(status).to_contain_text(reason)

    for index, question in list(questions(steps, 4).items())[:12]:
        row = steps[index].row
        expect(scrubber(player)).to_have_value(str(index))
        if row == 1:
            player.get_by_label("Row 1, column 0").press("Enter")
            expect(status).to_contain_text("attacks (1, 0)")
            assert shown(player)["culprit"] == [[0, steps[index].board[0]]]
        answer = "Back up" if question.answer is None else f"Row {row}, column {question.answer}"
        player.get_by_role("button", name=answer).press("Enter")
        page.clock.run_for(10_000)
        expect(status).to_contain_text("Where does the next queen go")
    press(player, "Predict")
    assert player.locator(".nq-squares").count() == 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_shift_is_a_slide_unless_motion_is_reduced(open_page, motion):
    player = open_page("05-bitmasks", reduced_motion=motion).locator(PLAYER)
    steps = traced("bitmask", 4).steps
    index = next(i for i, step in enumerate(steps) if step.action == "add" and step.row == 1)
    scrubber(player).fill(str(index))
    offsets = player.evaluate(
        """(player) => {
            player.querySelector("[aria-label='Step forward']").click();
            return [...player.querySelectorAll("[data-ones]")].slice(0, 3).map(
                (ones) => new DOMMatrix(getComputedStyle(ones).transform).e);
        }"""
    )
    assert offsets == ([0, 0, 0] if motion == "reduce" else [0, -25, 25])  # A column is 25 wide.
    assert shown(player) == expected("bitmask", 4, index + 1)
