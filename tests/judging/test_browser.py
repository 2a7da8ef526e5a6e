"""The entry points of the page's worker, run here in CPython."""

import json
import subprocess
import sys

import pytest

from nqueens_lib.judging import browser
from tests.specimens.programs import SETS, TALLY


def tried(source, text, steps=None):
    listen = (lambda step: steps.append(json.loads(step))) if steps is not None else len
    return json.loads(browser.try_input(source, None, text, listen))


def test_each_case_is_announced_with_its_verdicts_ready():
    steps = []
    verdict = json.loads(browser.run(TALLY, "n-queens-ii", lambda s: steps.append(json.loads(s))))
    cases = [step for step in steps if step["label"].startswith("n = ")]
    assert verdict["headline"] == "Passed"
    assert {step["if_late"]["failing_n"] for step in cases} == set(range(1, 10))
    assert all(step["seconds"] == 5 and not step["if_dead"]["passed"] for step in cases)
    assert steps[-1]["if_late"]["passed"], "a pass must stand if the timing is cut short"


@pytest.mark.parametrize("text", ["4", " 4,", "n = 4", "4  # four"])
def test_try_shows_the_result_and_its_boards(text):
    attempt = tried(SETS, text)
    assert (attempt["call"], attempt["symptom"]) == ("solveNQueens(4)", "")
    assert attempt["returned"].startswith("[['.Q..', '...Q'")
    assert attempt["pictures"][0]["queens"] == [[0, 1], [1, 3], [2, 0], [3, 2]]


@pytest.mark.parametrize("text", ["", "four", "4, 5", "m = 4", "4)(5", "len('four')", "(", "*[4]"])
def test_try_explains_an_input_that_it_cannot_read(text):
    assert tried(SETS, text)["hint"] == "Give `n` in Python, such as `4`."


def test_try_keeps_the_prints_of_a_call_that_crashes_or_is_stopped():
    steps = []
    attempt = tried("print('top')\ndef totalNQueens(n):\n    print(n)\n    1 / 0", "3", steps)
    assert (attempt["output"], attempt["line"]) == ("top\n3\n", 4)
    assert steps[-1]["if_late"]["output"] == "3\n"


def test_it_imports_nothing_that_a_browser_lacks():
    check = (
        "import sys; sys.modules.update(subprocess=None, ctypes=None, resource=None, numpy=None);"
        "from nqueens_lib.judging import browser;"
        f"print(browser.run({TALLY!r}, None, len))"
    )
    output = subprocess.run([sys.executable, "-c", check], capture_output=True, check=True).stdout
    assert json.loads(output)["passed"]
