"""List the book's exercises, or print the starter of one."""

import argparse
import json
from pathlib import Path

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.reader import read
from nqueens_lib.exercises.signature import LANGUAGES

FIELDS = ("name", "title", "function", "chapter", "page", "section", "leetcode")


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--json", action="store_true", help="print one object for each exercise")
    what.add_argument(
        "--starter", metavar="NAME", help="print the starter of an exercise, or of your own NAME.md"
    )
    parser.add_argument("--language", choices=LANGUAGES, help="of the starter (default: python)")


def run(args: argparse.Namespace) -> int:
    if (name := args.starter) is not None:
        exercise = read(Path(name)) if name.endswith(".md") else find(name)
        print(exercise.starter_in(args.language or "python"))
    elif args.language:
        raise ValueError("--language needs --starter NAME")
    elif args.json:
        exercises = catalog().values()
        print(json.dumps([{key: getattr(each, key) for key in FIELDS} for each in exercises]))
    else:
        print_table()
    return 0


def print_table() -> None:
    rows = [("Chapter", "Name", "Function", "Title")]
    rows += [(str(e.chapter), e.name, e.function, e.title) for e in catalog().values()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
