"""Print the solutions for N queens as they are found."""

import argparse
import json
import sys
from collections.abc import Iterable
from itertools import islice

from nqueens_lib import checks
from nqueens_lib.api.solving import MAX_LIST_N, find_one, solutions
from nqueens_lib.board import Board, to_rows
from nqueens_lib.system import say

WIDEST_GRID = 64
SLOW_FROM = 28
"""From this n, the search visits millions of nodes before its first solution."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("n", type=int, metavar="N", help="the size of the board")
    parser.add_argument("--limit", type=int, metavar="K", help="stop after K boards")
    parser.add_argument(
        "--one",
        action="store_true",
        help=f"print one board, by formula; above N = {WIDEST_GRID}, as a list of columns",
    )
    parser.add_argument("--json", action="store_true", help="print LeetCode 51's answer")


def run(args: argparse.Namespace) -> int:
    if args.limit is not None and args.limit < 0:
        raise ValueError(f"--limit must be 0 or more, not {args.limit}")
    boards = one_board(args.n) if args.one else all_boards(args.n)
    if not args.one and args.n >= SLOW_FROM and args.limit != 0:
        say(
            f"Searching in order: for n = {args.n}, the first board can take a minute or more. "
            "--one gives a board at once."
        )
    if args.limit is not None:
        boards = islice(boards, min(args.limit, sys.maxsize))
    if args.json:
        print_json(boards)
    elif not print_text(boards) and args.limit != 0:
        say(f"There is no solution for n = {args.n}.")
    return 0


def one_board(n: int) -> Iterable[Board]:
    board = find_one(n)
    return [] if board is None else [board]


def all_boards(n: int) -> Iterable[Board]:
    return solutions(checks.size(n, limit=MAX_LIST_N, instead="add --one for one large board"))


def print_text(boards: Iterable[Board]) -> int:
    """Print boards with a blank line between them, and return how many there were."""
    printed = 0
    for board in boards:
        if printed:
            print()
        text = "\n".join(to_rows(board)) if len(board) <= WIDEST_GRID else json.dumps(board)
        print(text, flush=True)
        printed += 1
    return printed


def print_json(boards: Iterable[Board]) -> None:
    """Print one JSON list, a board at a time, so that none has to be kept."""
    print("[", end="")
    for index, board in enumerate(boards):
        text = json.dumps(to_rows(board) if len(board) <= WIDEST_GRID else board)
        print(",\n " if index else "", text, sep="", end="", flush=True)
    print("]")
