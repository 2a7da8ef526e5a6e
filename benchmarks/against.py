"""The counter and the judge by turns with an earlier commit: python -m benchmarks.against REV."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.fast_counter import check, cpu_targets
from nqueens_lib.analysis.timing import seconds
from nqueens_lib.exercises.catalog import find

ROOT = Path(__file__).resolve().parents[1]
TURNS = {16: 21, 17: 21, 18: 9, 19: 3}
CLASS_SIZE, CLASS_TURNS = 40, 3
COUNTER = """
import sys
from nqueens_lib import fast
for n in sys.stdin:
    print(fast.count(int(n), workers=1, progress=False), flush=True)
"""


def compare(label: str, turns: int, then: Callable[[], object], now: Callable[[], object]) -> None:
    """Set each run against its neighbor in time, since a machine's speed drifts."""
    times = [(seconds(then, runs=1), seconds(now, runs=1)) for _ in range(turns)]
    old, new = map(median, zip(*times, strict=True))
    ratio = median(before / after for before, after in times)
    print(f"{label:<22}{old:8.3f} s then {new:8.3f} s now {ratio:6.2f}x", flush=True)


@contextmanager
def counter(tree: Path, settings: dict[str, str]) -> Iterator[Callable[[int], None]]:
    """Start one version in a process of its own, and let it compile."""
    command, pipe = [sys.executable, "-c", COUNTER], subprocess.PIPE
    with subprocess.Popen(
        command, cwd=tree, env=os.environ | settings, stdin=pipe, stdout=pipe, text=True
    ) as process:

        def count(n: int) -> None:
            assert process.stdin and process.stdout
            print(n, file=process.stdin, flush=True)
            check(n, int(process.stdout.readline()))

        count(min(TURNS))
        yield count


def mark(tree: Path, answers: Path) -> None:
    command = [sys.executable, "-m", "nqueens_lib", "judge", str(answers)]
    subprocess.run(command, cwd=tree, check=True, capture_output=True)


def main(revision: str) -> None:
    with TemporaryDirectory() as scratch:
        archive, earlier, answers = (Path(scratch, name) for name in ("a.zip", "earlier", "class"))
        subprocess.run(["git", "archive", "-o", archive, revision], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, earlier)
        answers.mkdir()
        for student in range(CLASS_SIZE):
            code = f"# Student {student}\n{find('n-queens').answer}"
            (answers / f"{student}.py").write_text(code, encoding="utf-8")
        marking = (partial(mark, tree, answers) for tree in (earlier, ROOT))
        compare(f"{CLASS_SIZE} right answers", CLASS_TURNS, *marking)
        for name, target in cpu_targets().items():
            settings = target | {"NUMBA_CACHE_DIR": scratch}
            with counter(earlier, settings) as then, counter(ROOT, settings) as now:
                for n, turns in TURNS.items():
                    compare(f"n = {n}, {name}", turns, partial(then, n), partial(now, n))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision", metavar="REV")
    main(parser.parse_args().revision)
