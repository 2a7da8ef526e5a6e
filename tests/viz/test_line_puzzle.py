import json

import pytest

import nqueens_lib as nq
from nqueens_lib import viz
from nqueens_lib.exercises.catalog import find

PUZZLES = ["backtrack", "count-with-flags", "count-with-bits"]


def code_lines(lines):
    return [line for line in lines if line.strip()]


@pytest.mark.parametrize("name", PUZZLES)
def test_the_lines_are_the_answers_and_start_out_wrong(name):
    puzzle = viz.LinePuzzle(name)
    lines = [*puzzle._before, *puzzle._mixed, *puzzle._after]
    assert sorted(code_lines(lines)) == sorted(code_lines(find(name).answer.splitlines()))
    assert puzzle._before[-1].strip().startswith("def extend(")
    with pytest.raises(SyntaxError):
        compile("\n".join(lines), name, "exec")


@pytest.mark.slow
def test_the_kernel_judges_by_running_so_another_right_order_passes():
    puzzle, replies = viz.LinePuzzle("count-with-bits"), []
    puzzle.send = replies.append
    lines = find("count-with-bits").answer.splitlines()
    right = next(place for place, line in enumerate(lines) if "right =" in line)
    bit = next(place for place, line in enumerate(lines) if "bit =" in line)
    for to in (right + 1, bit):
        order = lines.copy()
        order.insert(to, order.pop(right))
        request = {"task": "judge", "source": "\n".join(order), "exercise": "count-with-bits"}
        puzzle._reply(puzzle, {"id": to, "text": json.dumps(request)}, [])
    assert [reply["answer"]["passed"] for reply in replies] == [True, False]
    assert replies[1]["answer"]["line"] == bit + 1


def test_the_still_has_a_box_for_each_line_to_number():
    puzzle = viz.LinePuzzle("backtrack")
    assert puzzle._still().count("[ ] ") == len(puzzle._mixed) == 9


def test_an_exercise_without_recursion_is_refused():
    with pytest.raises(ValueError, match="no recursive function"):
        viz.LinePuzzle("attacks")


def test_the_stills_answer_puts_the_lines_in_order():
    puzzle = viz.LinePuzzle("backtrack")
    numbers = map(int, puzzle._still().partition("down: ")[2].partition(".")[0].split(", "))
    body = [line for _, line in sorted(zip(numbers, puzzle._mixed, strict=True))]
    assert nq.judge("\n".join(puzzle._before + body + puzzle._after), exercise="backtrack").passed
