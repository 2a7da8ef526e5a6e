import json

import pytest

from nqueens_lib.board import is_solution
from nqueens_lib.cli import main
from tests import oracle
from tests.processes import press_ctrl_c, started


@pytest.fixture
def solve(capsys):
    def run(arguments):
        try:
            status = main(["solve", *arguments.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def columns(rows):
    assert all(sorted(row) == [*"." * (len(rows) - 1), "Q"] for row in rows)
    return tuple(row.index("Q") for row in rows)


def test_boards_are_grids_with_a_blank_line_between_them(solve):
    assert solve("4") == (0, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n", "")


@pytest.mark.parametrize("n", range(8))
def test_json_is_the_answer_to_leetcode_51(solve, n):
    status, out, err = solve(f"{n} --json")
    assert (status, err) == (0, "")
    assert list(map(columns, json.loads(out))) == oracle.solutions(n)


@pytest.mark.parametrize("limit", [0, 1, 3, 11, 10**30])
def test_a_limit_keeps_the_first_boards(solve, limit):
    status, out, err = solve(f"5 --limit {limit}")
    grids = [grid.split() for grid in out.split("\n\n") if grid]
    assert (status, err) == (0, "")
    assert list(map(columns, grids)) == oracle.solutions(5)[:limit]
    assert json.loads(solve(f"5 --limit {limit} --json")[1]) == grids


@pytest.mark.parametrize("arguments", ["3", "3 --one"])
def test_no_solution_is_said_aside_and_is_no_failure(solve, arguments):
    assert solve(arguments) == (0, "", "There is no solution for n = 3.\n")
    assert solve(f"{arguments} --json") == (0, "[]\n", "")


@pytest.mark.parametrize("n", [1, 8, 64])
def test_one_small_board_is_a_grid(solve, n):
    rows = solve(f"{n} --one")[1].split()
    assert len(rows) == n
    assert is_solution(columns(rows))
    assert json.loads(solve(f"{n} --one --json")[1]) == [rows]


@pytest.mark.parametrize("n", [65, 50_000])
def test_one_large_board_is_a_list_of_columns(solve, n):
    board = json.loads(solve(f"{n} --one")[1])
    assert len(board) == n
    assert is_solution(board)
    assert json.loads(solve(f"{n} --one --json")[1]) == [board]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("", "required: N"),
        ("eight", "invalid int value"),
        ("-1", "0 or more"),
        ("33 --json", "add --one"),
        ("10000001 --one", "above the limit"),
        ("8 --limit -1", "--limit must be 0 or more"),
    ],
)
def test_unusable_input_gets_one_line_and_status_2(solve, arguments, reason):
    status, out, err = solve(arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err


@pytest.mark.parametrize("arguments", ["16", "16 --json", "200000 --one"])
def test_output_comes_at_once_and_a_closed_pipe_ends_it_quietly(arguments):
    with started("solve", *arguments.split()) as process:
        assert process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == ""
        assert process.wait() == 0


def test_a_long_search_says_so_before_it_starts():
    with started("solve", "30", "--limit", "1") as process:
        assert "--one gives a board at once" in process.stderr.readline()
        press_ctrl_c(process)
        assert process.communicate(timeout=30)[0] == ""


def test_ctrl_c_stops_it_without_a_traceback():
    with started("solve", "16") as process:
        assert "Q" in process.stdout.readline()
        press_ctrl_c(process)
        _, err = process.communicate(timeout=30)
    assert (process.returncode, err) == (130, "nqueens: interrupted\n")
