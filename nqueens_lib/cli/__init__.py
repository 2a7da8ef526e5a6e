"""The `nqueens` command.

Each subcommand is a module with `configure(parser)` and `run(args)`, and its docstring is its
help. `run` returns 0 when all is well and 1 when a board or a submission is wrong. For input that
cannot be used it raises `ValueError` or `OSError`, which becomes one line and status 2.
"""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from nqueens_lib import __version__
from nqueens_lib.cli import check, count, exercises, homework, judge, notebooks, solve, watch
from nqueens_lib.cli.endings import ReaderLeft, patient_stdout, signals_as_ctrl_c
from nqueens_lib.system import say

COMMANDS = {
    "solve": solve,
    "count": count,
    "check": check,
    "exercises": exercises,
    "judge": judge,
    "watch": watch,
    "homework": homework,
    "notebooks": notebooks,
}

UNUSABLE_INPUT = 2


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line long, like all our others."""

    def error(self, message: str) -> NoReturn:
        self.exit(UNUSABLE_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def build_parser() -> Parser:
    parser = Parser(prog="nqueens", description="Solve, count and check N-Queens boards.")
    parser.add_argument("--version", action="version", version=f"nqueens {__version__}")
    subcommands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        subparser = subcommands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(subparser)
        subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console can show every name
    args = build_parser().parse_args(argv)
    try:
        with signals_as_ctrl_c(), patient_stdout(give_up=args.run is solve.run):
            status: int = args.run(args)
    except ReaderLeft:
        return 0
    except KeyboardInterrupt as interruption:
        say("nqueens: interrupted")
        return 128 + getattr(interruption, "signal", signal.SIGINT)
    except (ValueError, OSError, ImportError) as error:
        say(f"nqueens: {_reason(error)}")
        return UNUSABLE_INPUT
    return status


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
