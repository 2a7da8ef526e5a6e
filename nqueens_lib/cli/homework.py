"""Set homework, mark it, and write each student's feedback."""

import argparse
from pathlib import Path

from nqueens_lib.book_files import ADDRESS_VARIABLE, public_address
from nqueens_lib.homework import folder, gradebook, handout, trials
from nqueens_lib.homework.outputs import Outputs
from nqueens_lib.homework.roster import Roster
from nqueens_lib.homework.upload import Upload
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
    parser.epilog = "The code runs with your rights: the judge is not a security sandbox."
    parser.add_argument(
        "submissions",
        nargs="+",
        type=Path,
        metavar="SUBMISSIONS",
        help="a folder, or the zip from Canvas or Moodle; late work may follow",
    )
    parser.add_argument(
        "--roster", type=Path, metavar="FILE", help="Canvas's gradebook or Moodle's worksheet"
    )
    parser.add_argument("--column", metavar="NAME", help="the roster's column to fill")
    parser.add_argument(
        "--show-private", action="store_true", help="let feedback show a failing private case"
    )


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
    if faults := trials.failing_answers(homework) or trials.passing_mistakes(homework):
        _tell([*faults, "Nothing was released."], outputs)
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
    _tell(report, outputs)
    return 0


def mark(args: argparse.Namespace) -> int:
    """Mark a class, and write DIR/gradebook.csv and DIR/feedback."""
    if args.column and not args.roster:
        raise ValueError("--column goes with --roster")
    homework, outputs = folder.load(args.folder), Outputs(args.folder)
    upload = Upload(Roster(args.roster), homework, args.column) if args.roster else None
    report = gradebook.mark_class(homework, args.submissions, upload, outputs, args.show_private)
    _tell(report, outputs)
    return 0


def _tell(lines: list[str], outputs: Outputs) -> None:
    kept = [
        f"{old} has been edited, and is kept. The new one is {new}." for old, new in outputs.kept
    ]
    for line in lines + kept:
        print(printable(line))
