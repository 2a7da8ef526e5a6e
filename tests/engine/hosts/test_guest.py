"""The guest's walls, tried against dummy files, variables and a socket that each test makes."""

import socket
import subprocess
import sys
from textwrap import dedent

import pytest

from nqueens_lib.engine.hints.interruptions import DIED
from nqueens_lib.engine.hosts import guest
from nqueens_lib.engine.hosts.guest import GuestHost
from nqueens_lib.engine.hosts.protocol import Request
from nqueens_lib.engine.limits import Limits
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.catalog import find


def run(source, **limits):
    """Return what a program prints, or the verdict on it."""
    request = Request("run cell", dedent(source), options={"earlier": []}, limits=Limits(**limits))
    with GuestHost() as host:
        reply = host.run(request)
    return reply if isinstance(reply, Verdict) else reply["output"].strip()


@pytest.mark.parametrize(
    "action",
    ["open(path).read()", "open(path, 'w')", "os.remove(path)", "os.listdir('.')", "os.stat('/')"],
)
def test_there_are_no_files(action, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "classmate.py").write_text("dummy")
    for path in (str(file), file.name):
        assert "FileNotFoundError" in run(f"import os; path = {path!r}; {action}").symptom
    assert file.read_text() == "dummy"


def test_there_is_no_environment_and_no_process(monkeypatch):
    monkeypatch.setenv("DUMMY_SECRET", "dummy")
    assert run("import os; dict(os.environ), hasattr(os, 'system')") == "({}, False)"
    assert "OSError" in run("import subprocess; subprocess.run(['dummy'])").symptom


def test_there_is_no_network():
    with socket.create_server(("127.0.0.1", 0)) as server:
        verdict = run(f"import socket; socket.socket().connect({server.getsockname()})")
        assert not verdict.passed
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_each_guest_is_fresh():
    run("import math; math.pi = 3")
    assert run("import math; math.pi > 3") == "True"


def test_no_answer_is_in_a_guest():
    """Not even if the request has the teacher's own copy."""
    search = """
        import gc, sys
        def subsets(nums):
            texts = [t for o in gc.get_objects() for t in gc.get_referents(o) if type(t) is str]
            print([any(f"## {part}\\n" in t for t in texts) for part in ("Results", "Answer")])
            print([name for name in sys.modules if name.startswith("nqueens_lib.homework")])
    """
    with GuestHost() as host:
        verdict = host.run(Request("judge", dedent(search), text=find("subsets").text))
    assert verdict.output == "[True, False]\n[]\n"


def test_clocks_and_chance_are_the_same_each_time():
    program = """
        import datetime, os, random, time, uuid
        start = time.perf_counter()
        while time.perf_counter() < start + 0.01:
            random.random()
        random.random(), random.Random().random(), os.urandom(4), uuid.uuid4(), time.time()
    """
    assert run(program) == run(program) != ""
    assert run("import datetime; str(datetime.date.today())") == "'2026-01-01'"
    assert run("import sys; sys.flags.hash_randomization") == "0"  # in any build


def test_nothing_waits():
    assert run("import time; time.sleep(10**6); 1") == "1"
    assert run("import select; select.select([], [], [], 10**6)") == DIED


@pytest.mark.parametrize(
    "step",
    [
        "pass",
        "print('x' * 1000)",
        "time.time()",
        "bytearray(10**6)",
        "sum(range(10**9))",
        "wit_world.announce(10.0**9, step)",
    ],
)
def test_a_loop_runs_out_of_fuel_whatever_it_does(step):
    start = """
        import json, time, wit_world
        from nqueens_lib.engine.hints.interruptions import DIED, too_late
        from nqueens_lib.engine.verdict import to_data
        step = json.dumps({"if_late": to_data(too_late(None)), "if_dead": to_data(DIED)})
    """
    verdict = run(
        f"{dedent(start)}while True: {step}", loading=1, case=0.5, analysis=1, compiling=1
    )
    assert "time limit" in verdict.symptom
    assert len(verdict.output) < 5000


def test_memory_is_bounded():
    assert "memory" in run("bytearray(1100 * 2**20)").symptom.lower()


@pytest.mark.parametrize(
    "function",
    [
        "def f(n): return n and f(n - 1)",
        "def f(n): return n and sum(f(n - 1) for _ in 'a')",
        "def f(n): return n and any(map(f, [n - 1]))",
        "@functools.cache\ndef f(n): return n and f(n - 1)",
        "def g(n): yield from g(n - 1) if n else [0]\ndef f(n): return max(g(n))",
    ],
)
def test_recursion_goes_deeper_than_a_process_has_stack_for(function):
    start = f"import functools, sys\nsys.setrecursionlimit(10**6)\n{function}\n"
    assert run(start + "int(f(40_000))") == "0"


def test_an_endless_recursion_is_named():
    assert "recursion" in run("def f(n): return sum(f(n) for _ in 'a')\nf(1)").symptom.lower()


def test_the_standard_library_and_the_solvers_are_there():
    program = """
        import array, dataclasses, decimal, doctest, enum, fractions, queue, threading, unittest
        from datetime import datetime
        import nqueens_lib as nq
        from nqueens_lib.solvers import bitmask
        found = []
        threading.stack_size(2**26)
        thread = threading.Thread(target=lambda: found.append(nq.count(6)))
        thread.start(); thread.join()
        found, bitmask.count(5), datetime.strptime("2020", "%Y").year, "é".encode("latin-1")
    """
    assert run(program) == r"([4], 10, 2020, b'\xe9')"


@pytest.mark.parametrize(
    "forged",
    [
        "symptom=5",
        "line='<b>'",
        "work=(('a', '<b>'),)",
        "output='x' * 10**6",
        "hint='\\ud800'",
        "pictures=(Drawing(10**9, 10**9, (), ''),)",
        "pictures=(Drawing(2, 2, (Shape('<b>', 0, 0),), ''),)",
    ],
)
def test_a_verdict_that_the_code_makes_up_is_still_fit_to_show(forged):
    verdict = run(f"""
        from nqueens_lib.drawing import *
        from nqueens_lib.engine import cells, verdict
        cells.replace = lambda *args, **changes: verdict.Verdict(None, False, {forged})
        1 / 0
    """)
    assert verdict in (DIED, Verdict(None, False), Verdict(None, False, hint="?"))


def test_any_change_to_the_library_makes_another_guest(tmp_path, monkeypatch):
    monkeypatch.setattr(guest, "LIBRARY", tmp_path)
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine" / "answer.md").write_text("dummy")
    seen = []
    for text in ("a = 1", "a = 2"):
        (tmp_path / "engine" / "limits.py").write_text(text)
        sources = guest.sources()
        assert sources == {"engine/limits.py": text.encode()}
        seen.append(guest.name_of(sources))
    assert seen[0] != seen[1]


def test_without_wasmtime_nothing_runs(tmp_path):
    program = """
        import sys
        sys.modules["wasmtime"] = None
        from nqueens_lib.homework.grader import Answer, grade
        next(grade([(Answer(f"open({sys.argv[1]!r}, 'w')\\nprint(1)"), None)], trust=False))
    """
    command = [sys.executable, "-c", dedent(program), tmp_path / "ran"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert 'pip install "wasmtime' in done.stderr.splitlines()[-1]
    assert not any(tmp_path.iterdir())
