from functools import cache

import pytest

from nqueens_lib.analysis.work import total_reads
from nqueens_lib.engine.tracing.replay import unpack
from nqueens_lib.puzzles.queens.narrated import SOLVERS, narrate, story_of
from tests import facts, oracle

every_method = pytest.mark.parametrize("method", SOLVERS)
SIDEWAYS = {"cols": 0, "diag": 1, "anti": -1}


@cache
def traced(method, n):
    return story_of(method, n)


def steps_of(method, n, *actions):
    return [step for step in traced(method, n).steps if step.action in actions]


def safe_columns(board, n):
    return [col for col in range(n) if oracle.peaceful(enumerate((*board, col)), n)]


@every_method
@pytest.mark.parametrize("n", range(1, 7))
def test_a_small_search_is_recorded_whole(method, n):
    trace = traced(method, n)
    last = trace.steps[-1]
    tested_rows = facts.NODES[n] - facts.SOLUTIONS[n]
    assert last.action == "end"
    assert [step.board for step in steps_of(method, n, "solution")] == oracle.solutions(n)
    assert (last.nodes, last.solutions) == (facts.NODES[n], facts.SOLUTIONS[n])
    assert last.tests == tested_rows * (1 if method == "bitmask" else n)
    stuck = [board for board in trace.nodes if len(board) < n and not safe_columns(board, n)]
    assert [step.board for step in steps_of(method, n, "dead-end")] == [b for b in stuck if b]


@every_method
def test_a_large_search_stops_at_its_first_solution_and_says_so(method, n=7):
    trace = traced(method, n)
    assert narrate(method, n)["cut_short"]
    assert trace.steps[-1].board == oracle.solutions(n)[0]
    assert "the recording stops here" in trace.steps[-1].sentence


@every_method
@pytest.mark.parametrize("n", [5, 7])
def test_the_board_the_stack_and_the_tree_agree_at_every_step(method, n):
    trace = traced(method, n)
    for step in trace.steps:
        assert step.board[: step.row] == trace.nodes[step.node]
        assert sum(call.startswith("extend(") for call in step.stack) == step.row + 1
        assert all(attack.queen in enumerate(step.board) for attack in step.attacks)
        assert all(attack.square in oracle.reach(attack.queen, n) for attack in step.attacks)
        if step.action in ("dead-end", "exhausted"):
            assert list(step.explored) == safe_columns(step.board, n)
            assert sorted(step.explored + step.ruled_out) == list(range(n))


def test_the_rays_hold_every_square_that_the_scan_solver_reads():
    whole_tests = {step.tests: step for step in steps_of("scan", 6, "test")}.values()
    reads = [
        (step, read) for step in whole_tests for ray in step.state["rays"].values() for read in ray
    ]
    assert len(reads) == total_reads(6, "scan")
    for step, (row, col, character) in reads:
        assert (row, col) in oracle.reach(step.square, 6)
        assert character == ("Q" if step.board[row] == col else ".")


def test_the_flags_follow_the_queens_and_or_skips_some():
    for step in traced("diagonals", 6).steps:
        taken = {name: {i for i, on in enumerate(step.state[name]) if on} for name in SIDEWAYS}
        assert taken["cols"] == set(step.board)
        assert taken["diag"] == {row - col + 5 for row, col in enumerate(step.board)}
        assert taken["anti"] == {row + col for row, col in enumerate(step.board)}
    skipped = [len(step.state.get("skipped", ())) for step in steps_of("diagonals", 6, "test")]
    assert sum(3 - count for count in skipped) == total_reads(6, "diagonals")


def test_the_masks_hold_the_attacks_on_the_row():
    for step in steps_of("bitmask", 8, "test"):
        for name, sideways in SIDEWAYS.items():
            reached = {col + sideways * (step.row - row) for row, col in enumerate(step.board)}
            assert step.state[name] == sum(2**col for col in reached if col >= 0)
        assert step.state["free"] == sum(2**col for col in safe_columns(step.board, 8))


def test_each_slide_leads_from_the_masks_of_one_step_to_those_of_the_next():
    steps = traced("bitmask", 6).steps
    pairs = [(steps[i].state, steps[i + 1].state) for i, s in enumerate(steps) if s.action == "add"]
    assert len(pairs) == facts.NODES[6] - 1
    for before, after in pairs:
        for name in SIDEWAYS:
            assert after[name] == int(before[name] * 2 ** after["slid"].get(name, 0))


@every_method
def test_the_answer_to_a_question_is_the_next_safe_square(method):
    steps = traced(method, 5).steps
    asked = {at: q for at, q in enumerate(unpack(narrate(method, 5)["steps"], "question")) if q}
    assert len(asked) == 2 * facts.NODES[5] - 1 - facts.SOLUTIONS[5]
    for index, question in asked.items():
        step = steps[index]
        safe = safe_columns(step.board, 5)
        after = step.square[1] if step.square else -1
        assert question["answer"] == next((col for col in safe if col > after), None)
        for col, reply in enumerate(question["replies"]):
            if col == question["answer"]:
                assert reply is None
            elif col in safe:
                assert ("already" if col <= after else "farther left") in reply[0]
            else:
                queens = [at for at in enumerate(step.board) if f"queen on {at}" in reply[0]]
                assert (step.row, col) in oracle.reach(queens[0], 5)
