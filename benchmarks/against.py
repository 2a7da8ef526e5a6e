"""The counter and the judge by turns with an earlier commit: python -m benchmarks.against REV."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.fast_counter import KNOWN, cpu_targets
from nqueens_lib.exercises.catalog import find

ROOT = Path(__file__).resolve().parents[1]
ROUNDS = 3
RUNS = {16: 9, 17: 9, 18: 3, 19: 1}
CLASS_SIZE = 40
COUNT = """
from nqueens_lib import fast
from nqueens_lib.analysis.timing import seconds
def count(n, known):
    assert fast.count(n, workers=1, progress=False) == known
fast.count(1)
for n, known, runs in {}:
    print(seconds(lambda: count(n, known), runs=runs))
"""


def time_counts(settings: dict[str, str], tree: Path) -> list[float]:
    program = COUNT.format([(n, KNOWN[n], runs) for n, runs in RUNS.items()])
    printed = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tree, env=os.environ | settings
    )
    return list(map(float, printed.split()))


def time_marking(answers: Path, tree: Path) -> list[float]:
    command = [sys.executable, "-m", "nqueens_lib", "judge", str(answers)]
    start = time.perf_counter()
    subprocess.run(command, cwd=tree, check=True, capture_output=True)
    return [time.perf_counter() - start]


def compare(labels: Sequence[str], measure: Callable[[Path], list[float]], earlier: Path) -> None:
    rounds = [(measure(earlier), measure(ROOT)) for _ in range(ROUNDS)]
    for index, label in enumerate(labels):
        then, now = (median(turn[side][index] for turn in rounds) for side in (0, 1))
        print(f"{label:<22}{then:8.3f} s then {now:8.3f} s now {then / now:6.2f}x", flush=True)


def main(revision: str) -> None:
    with TemporaryDirectory() as scratch:
        archive, earlier, answers = (Path(scratch, name) for name in ("a.zip", "earlier", "class"))
        subprocess.run(["git", "archive", "-o", archive, revision], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, earlier)
        answers.mkdir()
        for student in range(CLASS_SIZE):
            code = f"# Student {student}\n{find('n-queens').answer}"
            (answers / f"{student}.py").write_text(code, encoding="utf-8")
        compare([f"{CLASS_SIZE} right answers"], partial(time_marking, answers), earlier)
        for name, settings in cpu_targets().items():
            counts = partial(time_counts, settings | {"NUMBA_CACHE_DIR": scratch})
            compare([f"n = {n}, {name}" for n in RUNS], counts, earlier)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision", metavar="REV")
    main(parser.parse_args().revision)
