"""Copy the chapters into a folder, ready for JupyterLab. No file is ever overwritten."""

import argparse
from pathlib import Path

from nqueens_lib.book_files import book_folder
from nqueens_lib.editions import edition, teachers_files
from nqueens_lib.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    parser.add_argument(
        "--student",
        action="store_true",
        help="leave out the answers, the worksheet's key, the slides and the teacher's guide",
    )


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder")
    if args.student and (secrets := teachers_files(folder, book_folder())):
        raise ValueError(
            f"{folder} holds worked answers or the teacher's pages: {plural(len(secrets), 'file')} "
            f"such as {secrets[0]}. No file is ever overwritten, so name a new folder"
        )
    files = edition(book_folder(), student=args.student)
    kept = [name for name, content in files.items() if not write_new(folder / name, content)]
    print(f"Wrote {len(files) - len(kept)} of the book's {len(files)} files to {folder}.")
    if kept:
        print(f"These were already there, and are unchanged: {', '.join(kept)}")
        print("For a fresh copy of one, rename it and run this again.")
    print("To begin, run `jupyter lab` in that folder and open index.ipynb.")
    return 0


def write_new(path: Path, content: bytes) -> bool:
    """Write a file unless its name is taken, and say whether it was written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_symlink() or path.exists():
        return False
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # The next run would take half a file for a student's work, and keep it.
        raise
    return True
