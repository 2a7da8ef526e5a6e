import re

import pytest
from playwright.sync_api import expect

from tests import facts, oracle
from tests.browser import player_programs as programs
from tests.browser.player_tools import (
    CHAPTERS,
    PLAYER,
    WALK,
    choose,
    expected,
    narrated,
    narrated_steps,
    press,
    scrubber,
    shown,
)
from tests.browser.tools import CLIPBOARD, WITH_MOTION, squares_with


def check_steps_and_jumps(player, method):
    """Walk all of n = 4 from where the player starts, then jump about in the other sizes."""
    count = len(narrated_steps(method, 4))
    for index, seen in enumerate(player.evaluate(WALK, count)):
        assert seen == expected(method, 4, index)
    for n in (1, 3, 6, 8):
        choose(player, n)
        last = len(narrated_steps(method, n)) - 1
        for index in (last, last // 3):
            scrubber(player).fill(str(index))
            assert shown(player) == expected(method, n, index)
        expect(player.locator(".nq-player-notice")).to_have_text(
            narrated(method, n)["notice"] or ""
        )


@pytest.mark.parametrize("method", CHAPTERS)
def test_the_page_shows_what_python_recorded(open_page, method):
    check_steps_and_jumps(open_page(CHAPTERS[method], from_file=True).locator(PLAYER), method)


def test_players_in_a_small_jupyterlab_fit_and_each_keep_to_themselves(open_notebook):
    cells = [f"viz.Player({method!r})" for method in CHAPTERS]
    page = open_notebook(*cells, f"%%watch\n{programs.NO_UNDO}", "done = 1")
    expect(page.locator(PLAYER)).to_have_count(4)
    *players, watched = page.locator(PLAYER).all()
    room = page.locator(".jp-Notebook").bounding_box()["height"]
    for method, player in zip(CHAPTERS, players, strict=True):
        player.locator(".nq-board").click()
        for key in ("PageDown", "ArrowRight", "PageUp"):
            page.keyboard.press(key)
        assert shown(player) == expected(method, 4, 1)
        press(player, "Reset")
        check_steps_and_jumps(player, method)
        assert player.bounding_box()["height"] <= room
    press(watched, "Go to the first wrong step")
    expect(watched.get_by_role("status")).to_contain_text("still")
    assert watched.bounding_box()["height"] <= room
    press(watched, "Full screen")
    page.wait_for_function("document.fullscreenElement?.matches('.nq-player')")


def test_shift_enter_goes_on_to_the_next_cell_and_presses_no_button(open_notebook):
    page = open_notebook("viz.Turntable([(1, 3, 0, 2)])", "done = 1")
    turn = page.locator(".nq-live button").first
    turn.click()
    turn.evaluate("(button) => button.addEventListener('click', () => { window.pressed = true; })")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text("done = 1")
    assert not page.evaluate("window.pressed")


def test_the_buttons(open_page):
    page = open_page("04-diagonals", **WITH_MOTION)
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

    for control in ("Choose n", "Speed", "Step forward"):  # A click leaves the keys to the player.
        player.get_by_label(control, exact=True).click()
        before = int(scrubber(player).input_value())
        for key in ("ArrowRight", "PageDown", "PageDown", "PageUp"):
            page.keyboard.press(key)
        expect(scrubber(player)).to_have_value(str(before + 2))


def test_a_link_opens_the_player_where_it_was_copied(open_page):
    page = open_page("04-diagonals", permissions=CLIPBOARD, **WITH_MOTION)
    player = page.locator(PLAYER)
    choose(player, 6)
    scrubber(player).fill("39")
    press(player, "Copy link")
    expect(player.get_by_role("status")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("04-diagonals.html?n=6&step=40")
    page.goto(link)
    assert shown(player) == expected("diagonals", 6, 39)
    expect(player).to_be_in_viewport(ratio=0.99)
    page.goto(link.replace("n=6&step=40", "n=99&step=99999"))
    assert shown(player) == expected("diagonals", 4, -1)


def test_after_back_each_slider_agrees_with_its_label(open_page):
    page = open_page("03-scan")
    sliders = page.locator(".nq-slider input")
    states = "(inputs) => inputs.map((input) => [input.value, input.ariaValueText])"
    fresh = sliders.evaluate_all(states)
    for slider in sliders.all():
        slider.press("End")
    moved = sliders.evaluate_all(states)
    page.goto(page.url.replace("03-scan", "glossary"))
    page.go_back()
    page.evaluate("new Promise((resolve) => setTimeout(resolve))")  # The browser restores late.
    assert sliders.evaluate_all(states) in (fresh, moved)


def test_predict_mode_explains_wrong_guesses_and_follows_right_ones(open_page):
    page = open_page("05-bitmasks")
    page.clock.install()
    player = page.locator(PLAYER)
    status = player.get_by_role("status")
    steps = narrated_steps("bitmask", 4)
    press(player, "Predict")
    for guess, reason in [
        ("Row 0, column 2", "farther left"),
        ("Row 3, column 0", "is in row 0"),
        ("Back up", "still has a safe square"),
    ]:
        press(player, guess)
        expect(status).to_contain_text(reason)

    asked = [(index, step) for index, step in enumerate(steps) if step["question"]]
    for index, step in asked[:12]:
        expect(status).not_to_contain_text("solution")
        row, answer = step["row"], step["question"]["answer"]
        expect(scrubber(player)).to_have_value(str(index))
        if row == 1:
            player.get_by_label("Row 1, column 0").press("Enter")
            expect(status).to_contain_text("attacks (1, 0)")
            assert shown(player)["culprit"] == [list(step["queens"][0])]
        name = "Back up" if answer is None else f"Row {row}, column {answer}"
        player.get_by_role("button", name=name).press("Enter")
        page.clock.run_for(10_000)
        if len(shown(player)["queens"]) == 4:  # A solution waits for the reader.
            expect(status).to_contain_text("solution 1")
            press(player, "Continue")
        expect(status).to_contain_text("Where does the next queen go")

    press(player, "Reset")
    for quick_guess in ("Row 0, column 0", "Row 1, column 1"):  # No time passes between the two.
        press(player, quick_guess)
    expect(status).to_contain_text("Not yet: the queen on (0, 0) attacks (1, 1)")
    press(player, "Predict")
    assert player.locator(".nq-squares").count() == 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_shift_is_a_slide_unless_motion_is_reduced(open_page, motion):
    player = open_page("05-bitmasks", reduced_motion=motion).locator(PLAYER)
    steps = narrated_steps("bitmask", 4)
    index = next(i for i, step in enumerate(steps) if step["action"] == "add" and step["row"] == 1)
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


def test_the_bits_beyond_the_edge_are_marked(open_page):
    player = open_page("05-bitmasks").locator(PLAYER)
    steps = narrated_steps("bitmask", 6)
    index = next(
        i
        for i, step in enumerate(steps)
        if step["queens"] == [[0, 1], [1, 3], [2, 5]] and step["row"] == 3
    )
    choose(player, 6)
    scrubber(player).fill(str(index))
    diag = player.locator('[data-name="diag"]')
    expect(diag.locator(".nq-value, .nq-name").last).to_have_text(re.compile("112|<< 1"))
    assert diag.locator(".nq-beyond").all_text_contents() == ["1"]  # 112 is 48 + 64.
