"""The calls that the chapters time. Rewrites their part of the timings that the book shows."""

import json
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from benchmarks.native import machine
from nqueens_lib.analysis import timing
from nqueens_lib.book_files import book_folder

RECORDED, AFRESH = "Stopwatch(afresh=False)", "Stopwatch(afresh=True)"
REPORT = "import json; print(json.dumps(clock.measured))"


def main() -> None:
    seconds: dict[str, float] = {}
    for chapter in sorted(book_folder().glob("*.ipynb")):
        if RECORDED in chapter.read_text(encoding="utf-8"):
            print(chapter.stem, flush=True)
            for call, time in measure(chapter).items():
                seconds[call] = float(f"{time:.3g}")
                print(f"  {call:<55}{time:.3g} s")
    if lost := timing.read_record("calls")["seconds"].keys() - seconds.keys():
        print("No longer timed:", *sorted(lost), sep="\n  ")
    where = f"{machine.describe()}, {machine.python()}"
    timing.write_record("calls", {"machine": where, "seconds": seconds})


def measure(chapter: Path) -> dict[str, float]:
    """Run a chapter as a reader who asks for fresh times would, and return what it timed."""
    notebook = nbformat.read(chapter, as_version=4)
    for cell in notebook.cells:
        cell.source = cell.source.replace(RECORDED, AFRESH)
    notebook.cells.append(nbformat.v4.new_code_cell(REPORT))
    NotebookClient(notebook, skip_cells_with_tag="exercise").execute()
    measured: dict[str, float] = json.loads(notebook.cells[-1].outputs[0].text)
    return measured


if __name__ == "__main__":
    main()
