"""The judge in the page."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from nqueens_lib.engine.judging.card import to_html
from nqueens_lib.exercises.catalog import catalog, find
from tests.browser.editing import CHAPTER, MARKUP, SUBMISSIONS, Editor, part, record
from tests.browser.tools import serious_violations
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
RUNAWAYS = [
    ("return solveNQueens(n)", "recursion"),
    ("import sys; sys.setrecursionlimit(10**8); return solveNQueens(n)", "recursion"),
    ("exit()", "exit"),
    ("import time; time.sleep(0.1); import numpy", "ModuleNotFoundError"),
    ("return input()", "input"),
    ("return [0] * 500_000_000", "memory"),
    ("return [bytearray(10**7) for _ in range(10**6)]", "memory"),
    ("import os; os._exit(1)", "brought Python itself to a stop"),
]
# To the page and its worker, quicker clocks are the same as a slower CPU, and cost no waiting.
HASTY_TIMERS = "{ const set = setInterval; window.setInterval = (tick, ms) => set(tick, ms / 4); }"
HASTY_CLOCK = """() => {
    const now = performance.now.bind(performance);
    performance.now = () => 4 * now();
}"""
SLOW_AT_NINE = f"""{COUNTER}
    quick = totalNQueens
    def totalNQueens(self, n):
        from nqueens_lib.engine.limits import workload
        for _ in range(150 if n == 9 else 0):
            workload()
        return self.quick(n)
"""
EVERY_SUBSET = """def combinationSum2(candidates, target):
    found = set()
    def extend(start, path):
        if sum(path) == target:
            found.add(tuple(sorted(path)))
        for i in range(start, len(candidates)):
            extend(i + 1, path + [candidates[i]])
    extend(0, [])
    return [list(each) for each in found]
"""


@pytest.fixture
def editor(open_editors):
    return Editor(open_editors(CHAPTER))


def specimen(name):
    return (SUBMISSIONS / name).read_text(encoding="utf-8")


def solver(body):
    return f"def solveNQueens(n):\n    {body}"


def test_the_page_shows_what_the_library_says_and_a_learners_text_is_never_markup(editor):
    for name in ("missing_undo.py", sorted(key for key in EXPECTED if EXPECTED[key]["passed"])[0]):
        verdict = verdict_on(specimen(name))
        bench = Editor(editor.page, verdict.exercise)
        card = bench.run(specimen(name))
        for said in (verdict.headline, verdict.symptom, verdict.hint, verdict.call, verdict.code):
            assert said.replace("`", "") in card.inner_text()
        drawn = BeautifulSoup(to_html(verdict), "html.parser").div
        shown = BeautifulSoup(card.evaluate("card => card.parentElement.outerHTML"), "html.parser")
        kept = [(tag.name, tag.attrs) for tag in shown.div.select(":not(button)")]
        assert kept == [(tag.name, tag.attrs) for tag in drawn.select("*")], "nothing is stripped"

    for ending in ("return [['{}']]", "raise ValueError('`{}`')"):
        card = editor.run(solver(f"print('{MARKUP}'); {ending.format(MARKUP)}"))
        assert card.text_content().count(MARKUP) >= 2
        assert editor.live.locator("img").count() == 0


def test_the_same_programs_get_the_same_marks_in_both_homes(editor):
    right = [(exercise.answer, name) for name, exercise in catalog().items()][::3] + AT_THE_EDGES
    names = sorted(set(EXPECTED) - {TIMED_OUT})[::4]
    editor.run("")  # Python is now running.
    passes = editor.worker.evaluate(
        """(programs) => {
            const { run } = pyodide.pyimport("nqueens_lib.engine.hosts.page");
            const limits = { repairs: 0 }; // A mark needs no hint.
            return programs
                .map(([source, exercise]) => ({ task: "judge", source, exercise, limits }))
                .map((request) => JSON.parse(run(JSON.stringify(request), () => {})).passed);
        }""",
        right + [(specimen(name), "") for name in names],
    )
    assert passes == [True] * len(right) + [EXPECTED[name]["passed"] for name in names]
    assert [verdict_on(*program).symptom for program in AT_THE_EDGES] == [""] * len(AT_THE_EDGES)


def test_a_verdict_belongs_to_its_code_and_a_pass_outlives_further_edits(open_editors):
    editor = Editor(open_editors(CHAPTER, python="outside"))
    answer = find("n-queens").answer
    editor.write(answer)
    editor.page.evaluate("localStorage.clear()")  # What runs is what the reader sees.
    expect(editor.press("Run")).to_contain_text("Passed")
    expect(editor.live.get_by_text("✓ Passed", exact=True)).to_be_visible()
    assert serious_violations(editor.live) == []
    editor.write(solver("return 1 / 0"))
    expect(editor.status).not_to_contain_text("Passed")
    expect(editor.press("Run")).to_contain_text("Line 2")
    expect(editor.box.locator(".nq-faulty-line")).to_have_count(1)
    editor.write(solver("pass"))
    expect(editor.box.locator(".nq-faulty-line")).to_have_count(0)
    expect(editor.status).to_contain_text("The code has changed")
    expect(editor.button("Watch it run")).to_be_hidden()
    editor.page.reload()
    expect(editor.live).to_contain_text("✓ Passed earlier")


def test_watch_opens_on_the_failing_case_and_takes_other_arguments(editor):
    verdict = verdict_on(specimen("missing_undo.py"))
    editor = Editor(editor.page, verdict.exercise)
    editor.run(specimen("missing_undo.py"))
    editor.button("Watch it run").click()
    arguments = editor.live.locator(".nq-call-form input").first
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


def test_the_worked_answer_can_be_watched_without_touching_the_draft(open_editors):
    editor = Editor(open_editors(CHAPTER, python="outside"))
    draft = editor.code
    fold = editor.root.locator("xpath=ancestor::section[1]/details").last
    fold.locator("summary").click()
    fold.get_by_role("button", name="Watch the answer").click()
    fold.locator(".nq-player").wait_for()
    expect(fold.locator(".nq-player")).to_contain_text("queens.pop()")
    assert editor.code == draft


def test_runaway_code_ends_in_a_verdict(editor):
    for body, words in RUNAWAYS:
        text = editor.run(solver(body)).text_content()
        assert text.startswith("Not yet"), body
        assert words.lower() in text.lower()
        assert len(text) < 10_000


def test_the_time_limit_ends_a_search_however_much_it_prints(editor):
    editor.page.clock.install()
    editor.write(solver("while True: print('flood' * 1000)"))
    editor.button("Run").click()
    expect(editor.live.locator(".nq-meter")).to_contain_text("n = 1")
    editor.page.clock.run_for(600_000)
    expect(editor.status).to_contain_text("time limit")
    assert len(editor.status.text_content()) < 10_000


def test_a_slow_right_answer_passes_on_a_cpu_that_is_four_times_slower(open_editors):
    editor = Editor(open_editors(CHAPTER, init_script=HASTY_TIMERS), "n-queens-ii")
    editor.run("")
    editor.worker.evaluate(HASTY_CLOCK)
    expect(editor.run(SLOW_AT_NINE)).to_contain_text("Passed")


def test_a_right_answer_that_is_too_slow_shows_its_calls_and_is_no_pass(open_editors):
    editor = part(open_editors("practice"), "editor")
    editor.page.clock.install()
    editor.write(EVERY_SUBSET)
    editor.button("Run").click()
    expect(editor.live.locator(".nq-meter")).to_contain_text("a large case")
    editor.page.clock.run_for(600_000)
    card = editor.status.locator(".nq-card")
    expect(card).to_contain_text("Right, but too slow")
    expect(card.locator(".nq-facts")).to_contain_text("combinationSum2(")
    assert card.locator(".nq-bar").count() >= 4
    assert "passed" not in record(editor.page, "combination-sum-ii")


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
