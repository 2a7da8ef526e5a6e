"""Programs as people write them: scripts, and functions of any name."""

import pytest

from nqueens_lib.boards.printed import printed_boards, printed_count
from tests.specimens import expected_in, read
from tests.specimens.programs import PATH, TALLY
from tests.specimens.tools import bare_verdict, edited

WILD = expected_in("wild")
COUNTER = TALLY.replace("total_n_queens", "count")
BOARD = [".Q..", "...Q", "Q...", "..Q."]


@pytest.mark.parametrize("name", [name for name in WILD if WILD[name]["first_n"] > 1])
def test_the_verdict_says_from_which_size_on_a_program_was_judged(name):
    assert str(WILD[name]["first_n"]) in bare_verdict(read("wild", name)).reading


def test_the_verdict_says_how_the_program_was_read():
    assert bare_verdict(read("brought", "columns_from_one.py")).reading == (
        "Read as the function `nQueen(n)`, which returns all the boards as columns counted from 1."
    )
    assert bare_verdict(TALLY).reading == ""


def test_a_no_that_denies_nothing_does_not_hide_the_smallest_board():
    assert printed_boards("Enter no of queens: Solution No. 1\nQ\n", 1).rows == [["Q"]]
    assert printed_boards("Enter n: No solution exists\n", 1) is None


def test_a_script_that_finds_nothing_is_wrong_and_not_unreadable():
    source = edited(read("wild", "grids_with_nothing_between.py"), ("(0, len", "(0, 1, 2, len"))
    assert bare_verdict(source).failing_n == 4


def test_two_entries_that_disagree_need_a_name():
    source = COUNTER + edited(COUNTER, ("count", "draft"), ("abs(x - q)", "x - q"))
    verdict = bare_verdict(source)
    assert (verdict.undecided, verdict.headline) == (True, "Not judged")
    assert verdict.functions == ("count", "draft")
    assert bare_verdict(source, function="count").passed
    assert bare_verdict(source, function="draft").failing_n == 2
    assert bare_verdict(source, function="absent").undecided


@pytest.mark.parametrize("driver", ["", "print(solve_n_queens(4))"])
def test_leetcodes_name_or_an_exercise_keeps_the_form_strict(driver):
    columns = edited(PATH, ("return res", "return found")) + driver
    renamed = columns.replace("solve_n_queens", "queens")
    assert bare_verdict(columns).cause == "result-form"
    assert bare_verdict(renamed, "n-queens", function="queens").cause == "result-form"
    assert bare_verdict(renamed, "n-queens").cause == "function-name"
    assert bare_verdict(renamed).passed


@pytest.mark.parametrize(
    ("source", "unsearched"),
    [
        ("print([1, 0, 0, 2, 10, 4, 40, 92, 352][int(input()) - 1])", True),
        ("def totalNQueens(n): return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]", True),
        ("N = 8\nprint(92)", True),
        ("import nqueens_lib\nfor b in nqueens_lib.solutions(int(input())):\n"
         "    for c in b:\n        for k in range(len(b)): print('.Q'[k == c], end='')\n"
         "        print()", True),
        ("import nqueens_lib\n" + TALLY, False),
        (read("wild", "fixed_count.py"), False),
    ],
)  # fmt: skip
def test_a_pass_without_a_search_is_marked(source, unsearched):
    verdict = bare_verdict(source)
    assert (verdict.passed, verdict.unsearched) == (True, unsearched)


@pytest.mark.parametrize(
    "output",
    [
        "Enter n: 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
        "n = \nBoard #1\n\x1b[31m*Q**\x1b[0m\n\n***Q\n\nQ***\n\n**Q*\n****\n",
        "Row 1: _ Q _ _\nRow 2: _ _ _ Q\nRow 3: Q _ _ _\nRow 4: _ _ Q _\n",
        "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n",
        "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]\n",
        "[[.Q.., ...Q, Q..., ..Q.]]\n",
        "[[.Q.. ...Q Q... ..Q.]]\n",
        "(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)\nDone in 0.01 s\n",
        "=====\nSolution 1 is [1, 3, 0, 2]\n=====\n",
        "2413\n",
    ],
)
def test_a_printed_board_is_found(output):
    assert printed_boards(output, 4).rows == [BOARD]


@pytest.mark.parametrize(
    "output",
    [
        "92",
        "Enter n (4-12): 92\n",
        "n = 92\n",
        "8 92\n",
        "Number of solutions for 8 queens: 92\nUnique solutions: 12\n",
        "Found 92 solutions in 15 ms after 2057 calls\n",
        "trying 0 1\ntrying 2\ntrying 3\ntrying 5\n92\n",
        "Count = 92\nTotal steps = 15720\n",
        "8-Queens has 92 solutions.",
        "92\nspent 12\n",
        "No two queens may attack.\nNo. of solutions: 92",
    ],
)
def test_a_printed_count_is_found(output):
    assert printed_count(output, 8) == 92


TWO_METHODS = edited(
    read("lookalikes", "two_methods_printed.py"),
    ("        print()", "        print()\n        break"),
)


@pytest.mark.parametrize("size", ["4", "6", "8", "int(input())"])
@pytest.mark.parametrize("order", ["range(N)", "range(N)[::-1]"])
def test_two_methods_may_each_print_one_board(size, order):
    source = edited(TWO_METHODS, ("N = 6", f"N = {size}"), ("(range(N))", f"({order})"))
    assert bare_verdict(source).passed
    assert not bare_verdict(edited(source, ("if len(", "if p or len("))).passed


SEARCH = """
def extend(n, board):
    if len(board) == n:
        yield board
    for col in range(n):
        if all(abs(col - c) not in (0, len(board) - r) for r, c in enumerate(board)):
            yield from extend(n, [*board, col])
"""
READ = "queens = int(input())\nboards = list(extend(queens, []))\n"


@pytest.mark.parametrize(
    "script",
    [
        "print(len(boards) or 'No solution for 2 or 3')",
        "print('Column 0:', sum(b[0] == 0 for b in boards), 'solutions\\nTotal:', len(boards))",
        "print('Initial:', [0] * queens, '\\nFinal:', boards[0] if boards else 'No solution')",
    ],
)
def test_what_a_right_script_says_on_the_way_does_not_fail_it(script):
    assert bare_verdict(SEARCH + READ + script).passed


@pytest.mark.parametrize(
    "script",
    [
        READ + "print('Super-queens:', int(queens == 1))",
        "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('-n', type=int)\n"
        "print(len(list(extend(parser.parse_args().n, []))), 'ways for the queens')",
    ],
)
def test_a_variant_or_a_script_that_wants_an_option_is_not_judged(script):
    assert bare_verdict(SEARCH + script).undecided


@pytest.mark.parametrize(
    ("guard", "limits"),
    [
        ("if queens > 8: raise ValueError('at most 8')", "above 8"),
        ("if not 4 <= queens <= 8: raise SystemExit('n must be 4 to 8')", "below 4 and above 8"),
        ("while queens > 8: queens = int(input('The maximum is 8: '))", "above 8"),
    ],
)
def test_a_script_may_stop_at_the_size_of_a_chessboard(guard, limits):
    script = SEARCH + READ.replace("\n", f"\n{guard}\n", 1)
    verdict = bare_verdict(script + "print(len(boards))")
    assert verdict.passed
    assert verdict.reading.endswith(f"It turns down sizes {limits}.")
    assert not bare_verdict(script + "print(min(50, len(boards)))").passed


@pytest.mark.parametrize("shown", [3, 10, 25])
def test_a_script_may_print_some_boards_and_the_total(shown):
    script = SEARCH + READ + f"for board in boards[:{shown}]: print(board)\n"
    assert bare_verdict(script + "print('Total:', len(boards))").passed
    assert not bare_verdict(script + "print('Total:', min(50, len(boards)))").passed


def test_a_limit_that_is_only_spoken_of_spares_no_size():
    script = "if queens > 8: print('More than 8 takes a while')\n"
    assert not bare_verdict(
        SEARCH + script.join(READ.splitlines(True)) + "print(min(99, len(boards)))"
    ).passed


def test_a_script_is_the_main_module_where_a_pickle_looks_for_its_functions():
    script = "import pickle\npickle.dumps(extend)\nprint(len(boards))"
    assert bare_verdict(SEARCH + READ + script).passed
