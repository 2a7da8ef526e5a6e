"""The entry points of the page's worker, run here in CPython."""

import json

import pytest

from nqueens_lib.engine.hosts import page
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.handout import students_copy
from tests.specimens.programs import SETS, TALLY


def ask(task, steps=None, *, source, exercise="", text="", **options):
    listen = len if steps is None else lambda step: steps.append(json.loads(step))
    request = {"task": task, "source": source, "exercise": exercise, "text": text}
    return json.loads(page.run(json.dumps(request | {"options": options}), listen))


def read_homework(exercises):
    return json.loads(page.read_homework(json.dumps({"exercises": exercises}), len))


def test_each_case_is_announced_with_its_cards_ready():
    steps = []
    verdict = ask("judge", steps, source=TALLY, exercise="n-queens-ii")
    cases = [step for step in steps if step["label"].startswith("n = ")]
    assert verdict["passed"]
    assert {step["if_late"]["failing_n"] for step in cases} == set(range(1, 10))
    assert all("time limit" in step["if_late"]["card"] for step in cases)
    assert steps[-1]["if_late"]["passed"], "a pass must stand if the comparison is cut short"


def test_a_teachers_exercise_is_judged_by_its_own_text_whatever_its_name():
    text = students_copy(find("attacks")).replace('name = "attacks"', 'name = "n-queens"')
    (task,) = read_homework([{"text": text}])["tasks"]
    assert (task["name"], task["starter"]) == ("n-queens", find("attacks").starter)
    assert ask("judge", source=find("attacks").answer, exercise="n-queens", text=text)["passed"]
    assert ask("watch", source=task["starter"], exercise="n-queens", text=text)["steps"]


@pytest.mark.parametrize("entry", [{}, None, {"text": 5}, {"text": "# A title alone"}])
def test_a_damaged_homework_is_refused_in_words(entry):
    assert set(read_homework([entry])) == {"symptom"}


def test_watch_takes_other_arguments_or_says_why_not():
    assert ask("watch", source=SETS, exercise="", call="5")["call"] == "solveNQueens(5)"
    assert "2 values" in ask("watch", source=SETS, exercise="", call="4, 5")["question"]


def test_a_cell_runs_after_the_earlier_ones_and_shows_its_last_value():
    earlier = ["n = 4\nprint('unseen')", "def f(:", "m = n + 1\n1 / 0"]
    assert ask("run cell", source="print(n)\n[m, 'x']", earlier=earlier) == {
        "output": "4\n[5, 'x']\n"
    }
    assert ask("watch cell", source="print(m)", earlier=earlier)["printed"] == "5\n"


@pytest.mark.parametrize(
    ("source", "line", "output"),
    [("print(1)\nhalf(0)", 2, "1\n"), ("x = (", 1, ""), ("\n\ninput()", 3, ""), ("exit()", 1, "")],
)
def test_a_cell_that_fails_is_told_its_own_line(source, line, output):
    verdict = ask("run cell", source=source, earlier=["\n\n\ndef half(x):\n    return 1 / x"])
    assert (verdict["line"], verdict["output"]) == (line, output)
