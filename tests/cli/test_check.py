import io
import json
import sys

import pytest

from nqueens_lib.cli import main


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *options, encoding="utf-8"):
        path = tmp_path / "board.txt"
        path.write_text(text, encoding=encoding)
        return main(["check", str(path), *options]), *capsys.readouterr()

    return run


def test_a_wrong_board_is_drawn_and_its_conflicts_named(check):
    status, out, _ = check("1 3 2 0", encoding="utf-16")
    assert status == 1
    assert out.splitlines() == [
        "  0 1 2 3",
        "0 . Q . .",
        "1 . . . Q",
        "2 . . Q .",
        "3 Q . . .",
        "Read as a column for each row, counted from 0.",
        "Not a solution for n = 4: 1 conflict.",
        "  (1, 3) and (2, 2) share an anti-diagonal",
    ]


def test_chess_squares_are_answered_in_chess_squares(check):
    lines = check("a1 c3")[1].splitlines()
    assert lines[:4] == ["  a b c", "3 . . Q", "2 . . .", "1 Q . ."]
    assert lines[-1] == "  c3 and a1 share an anti-diagonal"


def test_json(check):
    status, out, _ = check("d3 c1 b4 a2\n\nQ.\n..", "--json")
    assert status == 1
    boards = json.loads(out)
    assert [board.pop("reading") for board in boards] == [
        "chess squares, with rank 1 at the bottom",
        "a grid, with row 0 first",
    ]
    assert boards == [
        {"n": 4, "queens": [[0, 1], [1, 3], [2, 0], [3, 2]], "solution": True},
        {"n": 2, "queens": [[0, 0]], "solution": False},
    ]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_what_solve_prints_passes_through_standard_input(options, capsys, monkeypatch):
    main(["solve", "8", *options])
    printed = capsys.readouterr().out.encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(printed)))
    assert main(["check", "-"]) == 0
    assert capsys.readouterr().out.endswith("92 boards: all are solutions.\n")


def test_unusable_input_gets_one_line(check, tmp_path, capsys):
    assert check("[0, 2, 9, 1]") == (2, "", "nqueens: line 1: column 9 is off a board of size 4\n")
    assert "10 MB" in check("." * 10_000_001)[2]
    assert main(["check", str(tmp_path / "absent.txt")]) == 2
    assert "absent.txt" in capsys.readouterr().err


def test_large_boards_give_short_reports(check):
    n = 10_000
    status, out, _ = check(str([*range(1, n, 2), *range(0, n, 2)]))
    assert (status, out.splitlines()[-1]) == (0, "A solution for n = 10,000.")
    status, out, _ = check(("Q" * 100 + "\n") * 100)
    assert status == 1
    assert len(out) < 1000
