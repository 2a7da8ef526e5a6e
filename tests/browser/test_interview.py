from playwright.sync_api import expect

from nqueens_lib.exercises.catalog import find
from tests.browser.editing import CHAPTER, Editor
from tests.browser.tools import PHONE, serious_violations

EXERCISE = find("n-queens")
START = 1_800_000_000
MINUTE = 60


def open_interview(open_page, **options):
    """Open the chapter and start the interview, at a time that stands still."""
    page = open_page(CHAPTER, **options)
    page.clock.set_fixed_time(START)
    interview = Editor(page, kind="interview")
    expect(interview.live.get_by_text("Return every way")).to_be_hidden()
    interview.button("Start the interview").dblclick()
    return page, interview


def test_from_the_prompt_through_a_reload_to_the_follow_ups(open_page):
    page, interview = open_interview(open_page)
    said = interview.live.get_by_role("listitem")
    expect(interview.live.get_by_text("Return every way")).to_be_visible()
    assert interview.code == ""
    expect(said).to_have_count(0)
    interview.button("Ask for a hint").click()
    interview.write(EXERCISE.answer)

    page.clock.set_fixed_time(START + 10 * MINUTE + 5)
    page.reload()
    expect(interview.live.get_by_role("timer")).to_have_text("34:55")
    expect(said).to_have_text([EXERCISE.hints[0]])
    assert Editor(page).code == EXERCISE.starter

    expect(interview.press("Run")).to_contain_text("Passed")
    page.clock.set_fixed_time(START + 20 * MINUTE)
    interview.button("Next question").click()
    expect(interview.live).to_contain_text("You passed in 10:05, with 1 hint.")
    expect(interview.live.locator(".nq-follow-ups li")).to_have_count(2)
    expect(Editor(page).live).not_to_contain_text("Passed")
    assert serious_violations(interview.live) == []


def test_time_runs_out_and_starting_over_keeps_the_code_within_reach(open_page):
    page, interview = open_interview(open_page, **PHONE)
    interview.write("half = 'done'")
    for _ in EXERCISE.hints:
        interview.button("Ask for a hint").click()
    expect(interview.button("Ask for a hint")).to_be_disabled()
    page.clock.set_fixed_time(START + 47 * MINUTE)
    expect(interview.live).to_contain_text("Time is up")
    expect(interview.live.get_by_role("timer")).to_have_text("0:00")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    interview.button("Finish").click()
    expect(interview.live).to_contain_text("You finished in 47:00")

    interview.button("Start over").click()
    interview.button("Start the interview").click()
    expect(interview.live.get_by_role("timer")).to_have_text("45:00")
    expect(interview.live.get_by_role("listitem")).to_have_count(0)
    assert interview.code == ""
    interview.button("Undo reset").click()
    assert interview.code == "half = 'done'"


def test_in_jupyterlab_the_answer_goes_in_a_cell(open_notebook):
    page = open_notebook("viz.MockInterview(['Why `a < b`?', 'And then?'], minutes=20)")
    interview = page.locator('[data-nq="interview"]')
    expect(interview.get_by_role("timer")).to_have_text("20:00")
    interview.get_by_role("button", name="Start the interview").click()
    expect(interview.get_by_text("%%judge n-queens")).to_be_visible()
    expect(interview.get_by_role("timer")).to_contain_text("19:")
    expect(interview.get_by_role("button")).to_have_text(["Ask for a hint", "Finish"])
    for name in ("Ask for a hint", "Finish", "Next question"):
        interview.get_by_role("button", name=name).click()
    said = [EXERCISE.hints[0], "Why a < b?", "And then?"]
    expect(interview.get_by_role("listitem")).to_have_text(said)
    assert serious_violations(interview) == []
