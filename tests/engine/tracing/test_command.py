"""`nq.watch` and `nqueens watch`, through the child process."""

import json

import pytest

import nqueens_lib as nq
from nqueens_lib.cli import main
from tests.engine.tracing.searches import SEARCHES
from tests.specimens.programs import GRID, TALLY
from tests.specimens.tools import edited

pytestmark = pytest.mark.slow

NO_UNDO = edited(GRID, ('                grid[x][y] = "."\n', ""))


@pytest.fixture
def run(tmp_path, capsys):
    def run(source, *options):
        path = tmp_path / "queens.py"
        path.write_text(source, encoding="utf-8")
        return main(["watch", str(path), *map(str, options)]), *capsys.readouterr()

    return run


def test_json_has_every_step_and_the_first_wrong_one(run):
    status, out, _ = run(NO_UNDO, "--json")
    told = json.loads(out)
    wrong = told["first_wrong"]
    assert (status, told["call"], told["cut_short"]) == (1, "solveNQueens(4)", False)
    assert wrong["why"].endswith("27 has returned, and the queen on (1, 2) is still on the grid.")
    step = told["steps"][wrong["step"]]
    assert (step["stack"], step["queens"]) == (["solveNQueens", "dfs", "dfs"], [[0, 0], [1, 2]])


def test_words_for_a_right_program_on_chosen_arguments(run):
    status, out, _ = run("%%watch" + TALLY, "--call", "n = 5")
    assert status == 0 and out.startswith("total_n_queens(5)") and "Returned: 10" in out


def test_any_function_with_arguments_and_an_expected_result(run):
    call, source, slips = SEARCHES["three digits"]
    asked = "--function", "combinationSum3", "--call", call, "--expect", "[[2,3,4],[1,3,5],[1,2,6]]"
    assert run(source, *asked)[0] == 0
    status, out, _ = run(edited(source, slips[2]), *asked)
    assert status == 1 and "saves `[1, 1, 7]`, which is not one of the answers" in out


def test_a_learners_text_stays_text_in_the_terminal_and_in_the_page(run, tmp_path):
    source = "text = '</script><img src=x>'\nprint(text, chr(27))"
    assert "\x1b" not in run(source)[1]
    assert run(source, "--html", tmp_path / "run.html")[0] == 0
    assert "<img" not in (tmp_path / "run.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("def totalNQueens(n)", (), "Line 1"),
        (TALLY, ("--call", "4, 5"), "There are 2 values"),
        (TALLY, ("--exercise", "queens"), "choose from"),
        (TALLY, ("--html", "queens.py"), "named like a program"),
    ],
)
def test_unusable_input_gets_one_line(run, source, options, cause):
    status, out, err = run(source, *options)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_a_program_that_ends_its_process_is_an_error_and_no_more():
    with pytest.raises(ValueError, match="nothing to watch"):
        nq.watch("import os\ndef totalNQueens(n): os._exit(0)")
