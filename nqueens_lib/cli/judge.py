"""Judge programs and notebooks, or mark a folder or a zip of them."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from nqueens_lib.exercises.catalog import find
from nqueens_lib.homework.bundles import files_in, is_bundle
from nqueens_lib.homework.files import OTHER, File, kind_of
from nqueens_lib.homework.pool import side_by_side
from nqueens_lib.homework.report import COLUMNS, KEYS, Row, questions, settle
from nqueens_lib.homework.saving import check_writable, save
from nqueens_lib.homework.spreadsheet import to_csv
from nqueens_lib.homework.work import STANDARD_INPUT, Work, read_work
from nqueens_lib.system import say
from nqueens_lib.wording import clip, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The code runs with your rights: the judge is not a security sandbox."
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a file, folder or zip, or - for stdin"
    )
    parser.add_argument(
        "--exercise",
        action="append",
        metavar="NAME",
        help="needed for all but N-Queens itself; repeat it to mark several",
    )
    parser.add_argument("--function", metavar="NAME", help="what to call, if the judge cannot tell")
    parser.add_argument("--json", action="store_true", help="print the verdicts as a JSON list")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the verdicts for Excel")


def run(args: argparse.Namespace) -> int:
    names = [find(name).name for name in dict.fromkeys(args.exercise or ())]
    if args.csv:
        if kind_of(args.csv.name) != OTHER:
            raise ValueError(f"{args.csv} is named like a submission: end --csv's name in .csv")
        check_writable(args.csv)
    works = gather(args.paths, args.csv)
    jobs = [job for work in works for job in questions(work, names, args.function)]
    with side_by_side(settle, jobs, "Judged") as results:
        rows = list(results)
    if args.csv:
        save(args.csv, to_csv([COLUMNS, *(row.fields(COLUMNS).values() for row in rows)]))
    passes = sum(row.verdict.passed for row in rows)
    if args.json:
        print(json.dumps([row.fields(KEYS) for row in rows], indent=1))
    elif args.csv:
        print(f"{passes} of {len(rows)} passed. The marks are in {args.csv}.")
    elif len(rows) == 1:
        print_verdict(rows[0])
    else:
        for row in rows:
            print_verdict(row)
            print()
        print(f"{passes} of {len(rows)} passed.")
    if len(rows) == 1 and rows[0].verdict.undecided:
        raise ValueError(printable(f"{rows[0].file}: the judge cannot tell what to run"))
    return 0 if passes == len(rows) else 1


def gather(paths: list[Path], csv: Path | None) -> Iterator[Work]:
    """Read each file. Only one that is judged alone can be unusable input."""
    with TemporaryDirectory() as scratch:
        for path in dict.fromkeys(paths):
            # In the marks of one folder, its own name would only be repeated on every row.
            around = () if len(paths) == 1 else (path.as_posix(),)
            for file in expand(path, Path(scratch), csv):
                if is_bundle(path):
                    file = replace(file, parts=(*around, *file.parts) or (str(path),))
                work = read_work(file)
                if work.problem and len(paths) == 1 and work.file == str(path) and not csv:
                    raise ValueError(f"{path}: {work.problem}")
                yield work


def expand(path: Path, scratch: Path, csv: Path | None) -> list[File]:
    """List the files that a path stands for, and name those that get no row."""
    if not is_bundle(path):
        if path != STANDARD_INPUT:
            path.stat()  # a mistyped name should stop us now
        return [File((str(path),), path)]
    marks = csv and csv.resolve()
    found = [file for file in files_in(path, scratch) if path.resolve() / file.name != marks]
    files = [file for file in found if file.may_be_code]
    if not files:
        raise ValueError(f"{path} holds no .py or .ipynb files, and no other code")
    for what, is_clutter in (("left by a system or a tool", True), ("not code", False)):
        if names := [f.name for f in found if not f.may_be_code and f.is_clutter == is_clutter]:
            say(f"Passed over, as {what}: {clip(printable(', '.join(names)), 500)}")
    return files


def print_verdict(row: Row) -> None:
    exercise = f" ({row.verdict.exercise})" if row.verdict.exercise else ""
    for line in [row.file + exercise, *str(row.verdict).split("\n")]:
        print(printable(line))
