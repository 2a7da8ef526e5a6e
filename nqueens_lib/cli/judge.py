"""Judge Python files and notebooks, or mark a folder of them."""

import argparse
import json
import sys
from pathlib import Path

from nqueens_lib.exercises.catalog import find
from nqueens_lib.marking.answers import Answer
from nqueens_lib.marking.files import files_in, is_submission
from nqueens_lib.marking.marks import (
    STANDARD_INPUT,
    Mark,
    answers_or_problem,
    mark,
    read_answers,
)
from nqueens_lib.marking.spreadsheet import check_writable, write_csv
from nqueens_lib.wording import clip, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The code runs with your rights: the judge is not a security sandbox."
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a file, a folder, or - for stdin"
    )
    parser.add_argument("--exercise", metavar="NAME", help="needed except for LeetCode 51 and 52")
    parser.add_argument("--json", action="store_true", help="print the verdicts as a JSON list")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the verdicts for Excel")


def run(args: argparse.Namespace) -> int:
    if args.exercise is not None:
        find(args.exercise)
    if args.csv:
        check_writable(args.csv)
    marks = mark(gather(args.paths, args.exercise, args.csv), show_progress)
    if args.csv:
        write_csv(args.csv, marks)
    passes = sum(each.verdict.passed for each in marks)
    if args.json:
        print(json.dumps([each.row() for each in marks], indent=1))
    elif args.csv:
        print(f"{passes} of {len(marks)} passed. The marks are in {args.csv}.")
    elif len(marks) == 1:
        print_verdict(marks[0])
    else:
        for each in marks:
            print_verdict(each)
            print()
        print(f"{passes} of {len(marks)} passed.")
    return 0 if passes == len(marks) else 1


def gather(paths: list[Path], exercise: str | None, csv: Path | None) -> dict[str, list[Answer]]:
    """Read the answers in each file. Only a file that is judged alone can be unusable input."""
    if len(paths) == 1 and not paths[0].is_dir() and not csv:
        try:
            return {str(paths[0]): read_answers(paths[0], exercise)}
        except ValueError as error:
            raise ValueError(f"{paths[0]}: {error}") from None
    files = [file for path in paths for file in expand(path, csv)]
    # In the marks of one folder, its own name would only be repeated on every row.
    root = paths[0] if len(paths) == 1 and paths[0] not in files else None
    return {
        str(file.relative_to(root) if root else file): answers_or_problem(file, exercise)
        for file in files
    }


def expand(path: Path, csv: Path | None) -> list[Path]:
    """List the files that a path stands for, and name those that are passed over."""
    if not path.is_dir():
        if path != STANDARD_INPUT:
            path.stat()  # a mistyped name should stop us now
        return [path]
    found = list(files_in(path))
    files = [file for file in found if is_submission(file) or file.is_dir()]
    if not files:
        raise ValueError(f"{path} holds no .py or .ipynb files")
    if others := [f.name for f in found if f not in files and f != csv and f.name[0] != "."]:
        names = clip(printable(", ".join(others)), 500)
        print(f"Passed over, as neither .py nor .ipynb: {names}", file=sys.stderr)
    return files


def show_progress(done: int, total: int) -> None:
    """Count in place on a terminal. In a log, write about ten lines."""
    on_terminal = sys.stderr.isatty()
    if total > 1 and (on_terminal or done == total or done % max(1, total // 10) == 0):
        end = "\r" if on_terminal and done < total else "\n"
        print(f"Judged {done} of {total}", end=end, file=sys.stderr, flush=True)


def print_verdict(each: Mark) -> None:
    exercise = f" ({each.verdict.exercise})" if each.verdict.exercise else ""
    for line in [each.file + exercise, *str(each.verdict).split("\n")]:
        print(printable(line))
