"""Whatever the code does in its child process, there is a verdict and we live on."""

from pathlib import Path

import pytest

from nqueens_lib.api.judging import judge
from nqueens_lib.engine.hosts.process import Deadline
from nqueens_lib.engine.languages.capture import CUT, MAX_OUTPUT
from tests.specimens.programs import TALLY
from tests.specimens.tools import verdict_in_child

pytestmark = pytest.mark.slow
SHORT = 40  # in CPU time, which other programs cannot use up


def at_n_2(statement):
    return f"import os\ndef totalNQueens(n):\n    if n == 1: return 1\n    {statement}\n"


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("while True: pass", "Not yet. The code was stopped at the time limit"),
        ("while True:\n        try: input()\n        except BaseException: pass", "time limit"),
        ("sum(itertools.count())", "time limit"),
        ("time.sleep(100)", "Not judged. The code neither worked nor ended"),
        ("while True: os.write(1, b'x' * 9999)", "time limit"),
    ],
)
def test_code_that_never_ends(statement, words):
    verdict = verdict_in_child(at_n_2(statement), case=SHORT)
    assert verdict.failing_n == 2
    assert words in str(verdict)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("return totalNQueens(n)", "RecursionError"),
        ("sys.setrecursionlimit(10**8); return cache(totalNQueens)(n)", "ecursion"),
        ("return [0] * 10**14", "memory"),
        ("kept = b'x' * 2**31; time.sleep(1)", "memory"),
        ("exit()", "exit()"),
        ("sys.exit(0)", "exit()"),
        ("os._exit(0)", "brought Python itself to a stop"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("input('n? ')", "waits for input"),
        ("sys.stdin.read()", "waits for input"),
    ],
)
def test_code_that_ends_badly(statement, words):
    verdict = judge(at_n_2(statement))
    assert verdict.failing_n == 2
    assert words in str(verdict)


def test_a_flood_of_output_is_cut_short():
    verdict = verdict_in_child(at_n_2("while True: print('again')"), case=SHORT)
    assert verdict.output.startswith("again\nagain\n")
    assert len(verdict.output) == MAX_OUTPUT + len(CUT)


def test_an_endless_top_level():
    assert (
        "outside the functions" in verdict_in_child(TALLY + "while True: pass", loading=SHORT).hint
    )


def test_a_thread_left_running_does_not_hold_up_a_pass():
    thread = "import threading\nthreading.Thread(target=time.sleep, args=[100]).start()"
    assert judge(TALLY + thread).passed


def test_the_working_folder_is_neither_read_nor_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("json.py").write_text("raise SystemExit")
    assert judge(TALLY + "open('notes.txt', 'w').close()").passed
    assert [path.name for path in tmp_path.iterdir()] == ["json.py"]


def seconds_until_late(ticks, *, share):
    """Let time pass in these ticks, for code that gets a share of the processor."""
    deadline, cpu, waited = Deadline(5, 0), 0, 0
    for tick in ticks:
        deadline.tick(tick)
        cpu, waited = cpu + share * min(tick, 0.125), waited + tick
        deadline.note(cpu)
        if deadline.is_late or deadline.is_stalled:
            break
    return waited


@pytest.mark.parametrize(("share", "seconds"), [(1, 5), (0.5, 10), (0.125, 40), (0, 7)])
def test_time_given_to_other_programs_is_not_counted(share, seconds):
    assert seconds_until_late([0.125] * 400, share=share) == pytest.approx(seconds, abs=0.3)


def test_time_asleep_is_not_counted():
    assert seconds_until_late([0.125] * 8 + [3600] + [0.125] * 200, share=1) > 3604


def test_bad_arguments():
    with pytest.raises(TypeError, match="as a string"):
        judge(Path("answer.py"))
    with pytest.raises(ValueError, match="choose from"):
        judge(TALLY, exercise="nope")
    with pytest.raises(ValueError, match="10 MB"):
        judge("#" * 10_000_001)
