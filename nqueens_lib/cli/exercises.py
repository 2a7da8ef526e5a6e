"""List the book's exercises, with the function that each asks for."""

import argparse
import json

from nqueens_lib.exercises.catalog import catalog

FIELDS = ("name", "title", "function", "chapter", "page", "section", "leetcode")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object for each exercise")


def run(args: argparse.Namespace) -> int:
    exercises = catalog().values()
    if args.json:
        print(json.dumps([{key: getattr(each, key) for key in FIELDS} for each in exercises]))
        return 0
    rows = [("Chapter", "Name", "Function", "Title")]
    rows += [(str(each.chapter), each.name, each.function, each.title) for each in exercises]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0
