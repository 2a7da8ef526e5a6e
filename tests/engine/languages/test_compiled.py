"""Programs in Java, C++ and Go, through the real compilers."""

import sys
from pathlib import Path

import pytest

import nqueens_lib as nq
from nqueens_lib.engine.judging.intake import judge_here
from nqueens_lib.engine.languages.compiled import cpp, process
from nqueens_lib.engine.limits import Timekeeper
from tests.specimens import expected_in, read
from tests.specimens.tools import verdict_in_child, verdict_on

pytestmark = [pytest.mark.compilers, pytest.mark.slow]

BROUGHT, COMPILED = expected_in("brought"), expected_in("compiled")
ENDLESS = "cpp_52_endless_loop.cpp"
CAUSES = {
    "cpp_51_missing_undo.cpp": "missing-undo",
    "go_52_one_diagonal.go": "one-diagonal",
    "java_52_index_out_of_range.java": "diagonal-index",
    "java_52_static_state.java": "leftover-state",
}


@pytest.mark.parametrize("name", [n for n in BROUGHT if not n.endswith((".py", ENDLESS))])
def test_a_program_that_a_learner_brings(name):
    expected, verdict = BROUGHT[name], nq.judge(read("brought", name))
    assert (verdict.passed, verdict.failing_n) == (expected["passed"], expected["failing_n"])
    assert verdict.cause == CAUSES.get(name, "")
    assert bool(verdict.pictures) == (verdict.cause == "missing-undo")


def test_an_endless_loop_is_known_before_it_starts():
    steps = []

    def listen(step):
        steps.append(step)
        if step.label == f"n = {BROUGHT[ENDLESS]['failing_n']}" and step.if_late.hint:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        judge_here(read("brought", ENDLESS), None, Timekeeper(listen))
    assert steps[-1].if_late.cause == "endless-loop"


@pytest.mark.parametrize("name", COMPILED)
def test_another_style(name):
    expected, verdict = dict(COMPILED[name]), verdict_on(read("compiled", name))
    assert expected.pop("says", "") in str(verdict)
    assert {field: getattr(verdict, field) for field in expected} == expected
    assert not verdict.undecided


def test_code_is_compiled_once_and_its_files_are_cleared_away(monkeypatch):
    runs, run = [], process.Command.run

    def record(command, folder, **options):
        runs.append((command.words, folder))
        return run(command, folder, **options)

    monkeypatch.setattr(process.Command, "run", record)
    assert verdict_on(read("brought", "go_52_right.go")).passed
    assert sum("build" in words for words, _ in runs) == 1
    assert not runs[0][1].exists()


def test_an_index_is_checked_without_the_sanitizers_too(monkeypatch):
    monkeypatch.setattr(cpp, "CHECKS", [checks for checks in cpp.CHECKS if cpp.TRAPS in checks])
    verdict = verdict_on("int seen[2];\nint totalNQueens(int n) { return seen[n] + 1; }")
    assert verdict.failing_n == 2
    assert "index out of range" in verdict.symptom


def test_a_flood_of_output_is_stopped_and_nothing_is_left_running():
    source = "func totalNQueens(n int) int { for { fmt.Println(os.Getpid()) } }"
    verdict = verdict_in_child(source, case=100)
    assert "time limit" in verdict.symptom
    assert 4000 <= len(verdict.output) < 4100
    if sys.platform == "linux":
        command = Path(f"/proc/{verdict.output.split()[0]}/cmdline")
        assert not command.exists() or not command.read_bytes()  # as it is once it has died


@pytest.mark.parametrize(
    "source",
    [
        "func totalNQueens(n int) int { return len(make([]byte, n<<31)) }",
        "int totalNQueens(int n) { return *(volatile char*) new char[(long long) n << 31]; }",
        "public int totalNQueens(int n) { return new long[n << 28].length; }",
    ],
    ids=["go", "cpp", "java"],
)
def test_memory_is_limited(source):
    assert nq.judge(source).symptom == "The code ran out of memory."
