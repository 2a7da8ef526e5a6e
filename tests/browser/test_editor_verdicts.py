"""The judge in the page. These tests share one tab, as a reader's runs do."""

import json

import pytest
from playwright.sync_api import expect

import nqueens_lib as nq
from nqueens_lib.exercises.catalog import catalog, find
from tests import oracle
from tests.browser.editing import CHAPTER, SUBMISSIONS, Editor
from tests.browser.tools import Visit, serious_violations, squares_with

EXPECTED = json.loads((SUBMISSIONS / "expected.json").read_bytes())
TIMED_OUT = "too_slow.py"
MARKUP = "<img src=x onerror=window.hacked=1>"


@pytest.fixture(scope="module")
def editor(browser, site_url):
    with browser.new_context() as context:
        visit = Visit(context)
        visit.page.goto(f"{site_url}/book/{CHAPTER}.html")
        yield Editor(visit.page)
        assert visit.script_errors == []
        assert visit.third_party_requests == []


def specimen(name):
    return (SUBMISSIONS / name).read_text(encoding="utf-8")


def solver(body):
    return f"def solveNQueens(n):\n    {body}"


@pytest.mark.parametrize("name", sorted(set(EXPECTED) - {TIMED_OUT}))
def test_the_page_and_the_library_agree(editor, name):
    verdict = nq.judge(specimen(name))
    editor = Editor(editor.page, verdict.exercise)
    text = editor.run(specimen(name)).inner_text()
    assert text.startswith("Passed" if EXPECTED[name]["passed"] else "Not yet")
    for said in (verdict.headline, verdict.symptom, verdict.hint, verdict.call, verdict.code):
        assert said.replace("`", "") in text
    drawn = [squares_with("queen", board) for board in editor.status.get_by_role("img").all()]
    assert drawn == [sorted(picture.queens) for picture in verdict.pictures]


def test_every_reference_answer_passes_in_the_browsers_python(editor):
    editor.run("pass")  # Python is now running.
    answers = {name: exercise.answer for name, exercise in catalog().items()}
    failures = editor.page.workers[-1].evaluate(
        """(answers) => {
            const { run } = pyodide.pyimport("nqueens_lib.judging.browser");
            return Object.entries(answers)
                .map(([name, code]) => JSON.parse(run(code, name, () => {})))
                .filter((verdict) => !verdict.passed);
        }""",
        answers,
    )
    assert failures == []


def test_a_pass_is_remembered_and_outlives_further_edits(editor):
    editor.write(find("n-queens").answer)
    editor.page.evaluate("localStorage.clear()")  # What runs is what the reader sees.
    expect(editor.press("Run")).to_contain_text("the bitmask solver")
    expect(editor.live.get_by_text("✓ Passed", exact=True)).to_be_visible()
    assert serious_violations(editor.live) == []
    editor.write("# second thoughts")
    with editor.page.context.new_page() as later:
        later.goto(editor.page.url)
        expect(Editor(later).live).to_contain_text("✓ Passed earlier")


def test_try_shows_the_prints_and_the_result_for_the_readers_input(editor):
    editor.write(find("n-queens").answer.replace("extend(0)", "extend(0); print('size', n)"))
    editor.live.get_by_label("Arguments to try").fill("6")
    card = editor.press("Try")
    expect(card.get_by_label("Printed text")).to_have_text("size 6")
    drawn = [squares_with("queen", board) for board in card.get_by_role("img").all()]
    assert drawn == [list(enumerate(board)) for board in oracle.solutions(6)][: len(drawn)] != []
    assert serious_violations(editor.live) == []
    editor.live.get_by_label("Arguments to try").fill("six")
    expect(editor.press("Try")).to_contain_text("The input cannot be read")


@pytest.mark.parametrize("ending", ["return [['{}']]", "raise ValueError('`{}`')"])
def test_a_learners_text_is_never_markup(editor, ending):
    card = editor.run(solver(f"print('{MARKUP}'); {ending.format(MARKUP)}"))
    assert card.text_content().count(MARKUP) >= 2
    assert editor.live.locator("img").count() == 0


def test_a_crash_marks_its_line_until_the_code_changes(editor):
    expect(editor.run(solver("return 1 / 0"))).to_contain_text("Line 2")
    expect(editor.box.locator(".nq-faulty-line")).to_have_count(1)
    assert serious_violations(editor.live) == []
    editor.write(solver("pass"))
    expect(editor.box.locator(".nq-faulty-line")).to_have_count(0)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return solveNQueens(n)", "recursion"),
        ("import sys; sys.setrecursionlimit(10**8); return solveNQueens(n)", "recursion"),
        ("exit()", "exit"),
        ("import time; time.sleep(0.1); import numpy", "ModuleNotFoundError"),
        ("return input()", "input"),
        ("return [0] * 500_000_000", "memory"),
        ("return [bytearray(10**7) for _ in range(10**6)]", "memory"),
        ("import os; os._exit(1)", "brought Python itself to a stop"),
        ("while True: print('flood' * 1000)", "time limit of 5 s"),
    ],
)
def test_runaway_code_ends_in_a_verdict(editor, body, words):
    card = editor.run(solver(body))
    expect(card).to_contain_text("Not yet")
    expect(card).to_contain_text(words, ignore_case=True)
    assert len(card.text_content()) < 10_000


def test_a_search_that_does_not_prune_runs_out_of_time(editor):
    card = editor.run(specimen(TIMED_OUT))
    expect(card).to_contain_text("time limit of 5 s")
    expect(card).to_contain_text("does not prune")


def test_stop_ends_an_endless_loop_and_a_waiting_exercise_gets_its_turn(editor):
    other = Editor(editor.page, "n-queens-ii")
    other.write(find("n-queens-ii").answer)
    editor.write(solver("while True: pass"))
    editor.button("Run").click()
    expect(editor.status).to_contain_text("Running")
    other.button("Run").dispatch_event("click")
    expect(other.status).to_contain_text("Waiting")
    editor.button("Stop").dispatch_event("click")
    expect(editor.status).to_have_text("Stopped")
    expect(other.status).to_contain_text("Passed")
    assert len(editor.page.workers) == 1
