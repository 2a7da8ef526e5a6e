"""The player on a laptop, a projector, a phone and paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.player_tools import (
    CHAPTERS,
    PLAYER,
    choose,
    expected,
    narrated_steps,
    press,
    scrubber,
    shown,
)
from tests.browser.tools import PHONE, prints_as_a_picture, serious_violations

SPILLING = """(player) => {
    const spills = (part) =>
        part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    const parts = player.querySelectorAll(".nq-player-frame, .nq-player-panels, .nq-heading");
    return [player, ...parts].filter(spills).map((part) => part.className);
}"""


def show_longest_sentence(player, method, n):
    steps = narrated_steps(method, n)
    choose(player, n)
    scrubber(player).fill(str(max(range(len(steps)), key=lambda i: len(steps[i]["sentence"]))))


@pytest.mark.parametrize("method", CHAPTERS)
def test_it_fits_a_laptop_grows_for_a_projector_passes_axe_and_prints(open_page, method):
    page = open_page(CHAPTERS[method])
    player = page.locator(PLAYER)
    for n in (1, 6, 8):
        show_longest_sentence(player, method, n)
        assert player.bounding_box()["height"] <= 620
        assert player.locator(".nq-player-panels").bounding_box()["height"] >= 440
        assert player.evaluate(SPILLING) == []
    press(player, "Full screen")
    expect(player.get_by_role("button", name="Leave full screen")).to_be_visible()
    assert player.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert player.evaluate(SPILLING) == []
    code = player.get_by_role("group", name="Source")
    assert code.evaluate("(code) => parseFloat(getComputedStyle(code).fontSize)") >= 16
    press(player, "Leave full screen")
    page.wait_for_function("document.fullscreenElement === null")

    choose(player, 4)
    press(player, "Predict")
    for theme in ("light", "dark"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
        assert serious_violations(player) == []
    prints_as_a_picture(page, "player")


def test_a_phone_keeps_the_board_the_sentence_and_the_controls_in_view(open_page):
    player = open_page("04-diagonals", **PHONE).locator(PLAYER)
    show_longest_sentence(player, "diagonals", 8)
    player.evaluate("(player) => player.scrollIntoView({ block: 'end', behavior: 'instant' })")
    assert player.bounding_box()["y"] >= 56  # The page's own bar takes that much.
    panels = {"Code": "code", "Stack": "stack", "Tree": "tree", "Flags": "state"}
    for tab in panels:
        player.get_by_role("button", name=tab).tap()
        open_ones = [
            name for name in panels if player.locator(f".nq-player-{panels[name]}").is_visible()
        ]
        assert open_ones == [tab]
        for part in (".nq-board", ".nq-status", ".nq-player-buttons", ".nq-scrubber"):
            expect(player.locator(part)).to_be_in_viewport(ratio=1)
    player.get_by_role("button", name="Code").tap()
    expect(player.locator("[aria-current]")).to_be_in_viewport(ratio=0.99)
    for name in ("Reset", "Step forward"):
        player.get_by_role("button", name=name).tap()
    assert shown(player) == expected("diagonals", 8, 1)
    for name in ("Predict", "Row 1, column 1"):
        player.get_by_role("button", name=name).tap()
    expect(player.get_by_role("status")).to_contain_text("(0, 0) attacks (1, 1)")
    assert serious_violations(player) == []
