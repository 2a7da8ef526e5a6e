"""Mark a class of 30 and one of 300, with five exercises each, from a zip as Canvas gives it."""

import argparse
import csv
import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from nqueens_lib.engine.hosts.guest import GuestHost
from nqueens_lib.homework import folder, handout

ROOT = Path(__file__).resolve().parents[1]
EXERCISES = ("attacks", "n-queens", "count-with-flags", "holes", "regions")
OWN_LINES = {"a comment": "# Student {}", "their code": "STUDENT = {}"}
MARK = (
    "import sys; from benchmarks.memory import peak_mb; from nqueens_lib.cli import main;"
    "main(sys.argv[1:]); print(peak_mb())"
)


def hand_in(homework: folder.Homework, students: int, own_line: str, path: Path) -> None:
    """Write the class's notebooks. Two answers in five are wrong, and no two are the same text."""
    chance, blank = Random(0), handout.notebook(homework)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for student in range(students):
            notebook = json.loads(blank)
            cells = [cell for cell in notebook["cells"] if cell["source"][0].startswith("%%judge")]
            for index, (cell, exercise) in enumerate(zip(cells, homework.exercises, strict=True)):
                is_wrong = (student + index) % 5 < 2
                code = chance.choice(exercise.wrong).source if is_wrong else exercise.answer
                cell["source"] = f"%%judge {exercise.name}\n{own_line.format(student)}\n{code}"
            archive.writestr(f"student_{student}_1_homework.ipynb", json.dumps(notebook))


def measure(students: int, own_line: str) -> float:
    """Print the time and the marker's own peak of memory, and return the seconds."""
    with TemporaryDirectory() as scratch:
        teacher, sent = Path(scratch, "homework"), Path(scratch, "submissions.zip")
        folder.create(teacher, EXERCISES)
        hand_in(folder.load(teacher), students, own_line, sent)
        command = [sys.executable, "-c", MARK, "homework", "mark", str(teacher), str(sent)]
        start = time.perf_counter()
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
        seconds = time.perf_counter() - start
        with (teacher / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            totals = [int(row["total"]) for row in csv.DictReader(file)]
    print(
        f"{len(totals)} students, {sum(totals)} of {len(totals) * len(EXERCISES)} answers right: "
        f"{seconds:.1f} s, {done.stdout.split()[-1]} MB"
    )
    return seconds


def main(students: int = 30) -> None:
    GuestHost()  # The sandbox is built once, and that is not timed.
    for difference, own_line in OWN_LINES.items():
        print(f"Answers that differ in {difference}:")
        small, large = measure(students, own_line), measure(10 * students, own_line)
        print(f"Ten times the class takes {large / small:.1f} times as long.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", type=int, nargs="?", default=30, help="in the smaller class")
    main(parser.parse_args().students)
