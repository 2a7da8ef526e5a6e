"""The judge in the page. These tests share one tab, as a reader's runs do."""

import json
import re

import pytest
from playwright.sync_api import expect

import nqueens_lib as nq
from nqueens_lib.exercises.catalog import catalog, find
from tests.browser.editing import CHAPTER, MARKUP, SUBMISSIONS, Editor
from tests.browser.tools import Visit, serious_violations, squares_with
from tests.specimens.tools import verdict_on

EXPECTED = json.loads((SUBMISSIONS / "expected.json").read_bytes())
TIMED_OUT = "too_slow.py"
COUNTER = find("n-queens-ii").answer
DEEP = "def down(d):\n    return d == 0 or {}\nassert down({})\n"
AT_THE_EDGES = [
    (COUNTER.replace("n: int", "n: List[Integer]"), "n-queens-ii"),
    (f"# Week 3\n%%judge n-queens-ii\n{COUNTER}", "n-queens-ii"),
    (DEEP.format("down(d - 1)", 950) + COUNTER, "n-queens-ii"),
    (DEEP.format("any(down(e) for e in [d - 1])", 300) + COUNTER, "n-queens-ii"),
    (
        "from functools import cache\n@cache\n" + DEEP.format("down(d - 1)", 450) + COUNTER,
        "n-queens-ii",
    ),
    (
        "import sys; sys.setrecursionlimit(10**5)\n" + DEEP.format("down(d - 1)", 20_000) + COUNTER,
        "n-queens-ii",
    ),
]
"""Right programs on which two versions of Python, or their stacks, might disagree."""


@pytest.fixture(scope="module")
def editor(browser, site_url):
    with Visit(browser) as visit:
        visit.page.goto(f"{site_url}/book/{CHAPTER}.html")
        yield Editor(visit.page)
        assert visit.complaints == []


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
    assert drawn == [sorted(picture.squares("queen")) for picture in verdict.pictures]


def test_the_same_programs_get_the_same_marks_in_both_homes(editor):
    programs = [(exercise.answer, name) for name, exercise in catalog().items()] + AT_THE_EDGES
    editor.run("pass")  # Python is now running.
    in_the_page = editor.page.workers[-1].evaluate(
        """(programs) => {
            const { run } = pyodide.pyimport("nqueens_lib.engine.hosts.page");
            return programs
                .map(([source, exercise]) => run(JSON.stringify({ source, exercise }), () => {}))
                .map((verdict) => JSON.parse(verdict).symptom);
        }""",
        programs,
    )
    assert in_the_page == [""] * len(programs)
    marked = [verdict_on(*program).symptom for program in AT_THE_EDGES]
    assert marked == [""] * len(AT_THE_EDGES)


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


def test_a_verdict_does_not_pass_for_one_on_edited_code(editor):
    answer = find("n-queens").answer
    expect(editor.run(answer)).to_contain_text("Passed")
    editor.write(answer.replace("extend(0)", "extend(1)"))
    expect(editor.status).not_to_contain_text("Passed")
    expect(editor.press("Run")).to_contain_text("Not yet")
    editor.write(answer)
    expect(editor.status).to_contain_text("The code has changed")
    expect(editor.button("Watch it run")).to_be_hidden()


def test_watch_opens_on_the_failing_case_and_takes_other_arguments(editor):
    verdict = nq.judge(specimen("missing_undo.py"))
    editor = Editor(editor.page, verdict.exercise)
    editor.run(specimen("missing_undo.py"))
    editor.button("Watch it run").click()
    arguments = editor.player.get_by_role("textbox")
    expect(arguments).to_have_value(str(verdict.failing_n))
    expect(editor.status).to_contain_text("Not yet")
    assert serious_violations(editor.live) == []
    arguments.fill("6")
    arguments.press("Enter")
    expect(editor.player.get_by_role("img", name=re.compile("6 by 6"))).to_be_visible()
    editor.write("def f(:")
    expect(editor.press("Run")).to_contain_text("Not yet")
    editor.button("Watch").click()
    expect(editor.status).to_contain_text("There is nothing to watch")
    expect(editor.player).to_have_count(0)


def test_the_worked_answer_can_be_watched_without_touching_the_draft(editor):
    draft = editor.code
    fold = editor.root.locator("xpath=ancestor::section[1]/details").last
    fold.locator("summary").click()
    fold.get_by_role("button", name="Watch the answer").click()
    fold.locator(".nq-player").wait_for()
    expect(fold.locator(".nq-player")).to_contain_text("queens.pop()")
    assert editor.code == draft
    fold.locator("summary").click()


def test_code_that_tampers_with_the_card_gets_no_markup_into_the_page(editor):
    forged = f'<div class="nq-card" onclick="alert(1)">forged{MARKUP}</div>'
    tamper = (
        f"from nqueens_lib.engine.judging import card\ncard.to_html = lambda verdict: {forged!r}\n"
    )
    card = editor.run(tamper + solver("1 / 0"))
    shown = card.evaluate("card => card.outerHTML")
    editor.run("import importlib, nqueens_lib.engine.judging.card as card; importlib.reload(card)")
    assert shown == '<div class="nq-card">forged</div>'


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
    ],
)
def test_runaway_code_ends_in_a_verdict(editor, body, words):
    card = editor.run(solver(body))
    expect(card).to_contain_text("Not yet")
    expect(card).to_contain_text(words, ignore_case=True)
    assert len(card.text_content()) < 10_000


def test_a_search_that_does_not_prune_runs_out_of_time_however_much_it_prints(editor):
    loop = "repeat=n):\n"
    flood = f"{loop}            if n > 6: print('flood' * 1000)\n"
    card = editor.run(specimen(TIMED_OUT).replace(loop, flood))
    assert "flood" in card.text_content()
    assert len(card.text_content()) < 10_000
    expect(card).to_contain_text("time limit")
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
