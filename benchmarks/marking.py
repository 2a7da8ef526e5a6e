"""Mark a class of 100 submissions, half of them wrong, with `nqueens judge`."""

import csv
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

SPECIMENS = Path(__file__).resolve().parents[1] / "tests" / "specimens" / "submissions"
CLASS_SIZE = 100


def hand_in(folder: Path) -> None:
    """Fill a folder from the specimens, but for the one that only waits out the time limit."""
    right = sorted(SPECIMENS.glob("correct_*.py"))
    wrong = sorted(set(SPECIMENS.glob("*.py")) - {*right, SPECIMENS / "too_slow.py"})
    files = [file for kind in (right, wrong) for file in islice(cycle(kind), CLASS_SIZE // 2)]
    for number, file in enumerate(files):
        (folder / f"student-{number}.py").write_bytes(file.read_bytes())


def main() -> None:
    with TemporaryDirectory() as name:
        folder, marks = Path(name), Path(name, "marks.csv")
        hand_in(folder)
        command = [sys.executable, "-m", "nqueens_lib", "judge", name, "--csv", str(marks)]
        start = time.perf_counter()
        subprocess.run(command, capture_output=True, check=False)
        seconds = time.perf_counter() - start
        with marks.open(encoding="utf-8-sig", newline="") as file:
            passed = [row["passed"] == "True" for row in csv.DictReader(file)]
    print(f"{len(passed)} submissions, of which {sum(passed)} passed, marked in {seconds:.1f} s")


if __name__ == "__main__":
    main()
