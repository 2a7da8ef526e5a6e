from playwright.sync_api import expect

from nqueens_lib.editions import WHEEL
from nqueens_lib.exercises.catalog import find
from tests.browser.tools import DARK_PHONE, NO_STORAGE, serious_violations

TOO_WIDE = "codes => codes.filter((code) => code.scrollWidth > code.clientWidth + 1).length"


def test_a_choice_holds_for_starters_and_answers_and_on_the_next_page(open_page, site_url):
    page = open_page("15-choosing", **DARK_PHONE)
    subsets, section = find("subsets"), page.locator("section:has(> h3 > #exercise-subsets)")
    editor = section.locator('[data-nq="exercise"]')
    expect(editor).to_be_visible()
    section.get_by_role("tab", name="Java").tap()
    expect(editor).to_be_hidden()
    section.get_by_text("Answer", exact=True).tap()
    shown = [code.strip() for code in section.locator("pre:visible").all_text_contents()]
    assert shown == [subsets.starter_in("java"), subsets.translations["java"]]

    starter = section.get_by_role("tabpanel", name="Java").first
    starter.get_by_text("Nothing installed yet?").tap()
    assert starter.locator("details pre").first.text_content().split("\n")[-2:] == [
        f'.venv/bin/pip install "{site_url}/_static/{WHEEL}"',
        ".venv/bin/nqueens judge Solution.java",
    ]
    assert serious_violations(section) == []

    page.goto(f"{site_url}/book/08-machine.html")
    expect(page.get_by_role("tabpanel", name="Java")).to_have_count(4)
    assert page.get_by_role("tabpanel").evaluate_all(TOO_WIDE) == 0


def test_an_arrow_key_moves_among_the_tabs_and_turns_no_page(open_page):
    page = open_page("15-choosing", init_script=NO_STORAGE)
    page.get_by_role("tab", name="Python").first.press("ArrowRight")
    expect(page.get_by_role("tab", name="Java", selected=True).first).to_be_focused()
    assert page.url.endswith("15-choosing.html")
