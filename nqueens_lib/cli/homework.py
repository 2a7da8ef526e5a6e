"""Set homework, mark it, and write each student's feedback."""

import argparse
from pathlib import Path

from nqueens_lib.book_files import ADDRESS_VARIABLE, public_address
from nqueens_lib.cli.judge import TRUST
from nqueens_lib.homework import folder, handout
from nqueens_lib.homework.gradebook import Marking
from nqueens_lib.homework.outputs import Outputs
from nqueens_lib.homework.roster import Roster
from nqueens_lib.wording import plural, printable


def configure(parser: argparse.ArgumentParser) -> None:
    subcommands = parser.add_subparsers(metavar="STEP", required=True)
    steps = {}
    for step in (new, add, release, mark):
        steps[step] = subcommands.add_parser(
            step.__name__, help=step.__doc__, description=step.__doc__
        )
        steps[step].add_argument("folder", type=Path, metavar="DIR", help="the teacher's folder")
        steps[step].set_defaults(step=step)
    ready = ", ".join(folder.ready_names())
    choices = f"from `nqueens exercises`, or one that the book does not print: {ready}"
    steps[new].add_argument("names", nargs="*", default=[], metavar="NAME", help=choices)
    steps[add].add_argument("name", metavar="NAME", help=f"a new name, or else {choices}")
    _configure_mark(steps[mark])


def _configure_mark(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "To change a mark or add a comment, write a row in DIR/adjustments.csv."
    parser.add_argument(
        "submissions",
        nargs="+",
        type=Path,
        metavar="SUBMISSIONS",
        help="a folder, or the zip from Canvas, Moodle or the like; late work may follow",
    )
    parser.add_argument(
        "--roster", type=Path, metavar="FILE", help="Canvas's gradebook or Moodle's worksheet"
    )
    parser.add_argument("--column", metavar="NAME", help="the roster's column to fill")
    parser.add_argument(
        "--show-private", action="store_true", help="let feedback show a failing private case"
    )
    parser.add_argument("--trust", action="store_true", help=TRUST)


def run(args: argparse.Namespace) -> int:
    status: int = args.step(args)
    return status


def new(args: argparse.Namespace) -> int:
    """Make a folder that sets some exercises, for one point each."""
    folder.create(args.folder, args.names)
    print(f"Made {args.folder}, with {plural(len(set(args.names)), 'exercise')}.")
    print("`nqueens homework add` starts your own, and `release` writes the students' notebook.")
    return 0


def add(args: argparse.Namespace) -> int:
    """Add a working sample, to be edited into an exercise of your own."""
    print(f"Added {folder.add(args.folder, args.name)}. It is yours to edit.")
    return 0


def release(args: argparse.Namespace) -> int:
    """Check the exercises, and write the students' notebook."""
    homework, outputs = folder.load(args.folder), Outputs(args.folder)
    if faults := [f"{e.name}.md: {f}" for e in homework.exercises for f in handout.faults(e)]:
        _tell([*faults, "Nothing was released."])
        return 1
    path = outputs.write(args.folder / f"{homework.name}.ipynb", handout.notebook(homework))
    names = ", ".join(exercise.name for exercise in homework.exercises)
    report = [
        f"Each answer passes, and each starter fails: {names}.",
        f"Hand out {path}, and nothing else from that folder.",
    ]
    if not public_address():
        report.append(
            "Its first cell asks for the book's wheel. To have it download that, "
            f"set {ADDRESS_VARIABLE} to the book's address and release again."
        )
    _tell(report + outputs.remarks)
    return 0


def mark(args: argparse.Namespace) -> int:
    """Mark a class, and write DIR/gradebook.csv and DIR/feedback."""
    if args.column and not args.roster:
        raise ValueError("--column goes with --roster")
    homework, roster = folder.load(args.folder), Roster(args.roster) if args.roster else None
    marking = Marking(homework, args.submissions, roster, args.column)
    marking.judge(trust=args.trust)
    _tell(marking.write(show_private=args.show_private))
    return 0


def _tell(lines: list[str]) -> None:
    print("\n".join(map(printable, lines)))
