"""Chapter 13 tells what Watch shows of its second bug."""

import nbformat

import nqueens_lib as nq
from tests.book.pages import BOOK

(PROGRAM,) = (
    cell.source.removeprefix("%%watch")
    for cell in nbformat.read(BOOK / "13-bug-clinic.ipynb", as_version=4).cells
    if cell.source.startswith("%%watch")
)


def test_the_first_wrong_step_is_the_flag_of_the_removed_queen():
    recording = nq.watch(PROGRAM)
    assert (recording.call, recording.data["returned"]) == ("solveNQueens(4)", "[]")
    assert recording.first_wrong.why.endswith("has returned, and `anti` still holds `3`.")
    boards = [step["queens"] for step in recording.steps[: recording.first_wrong.step + 1]]
    assert [[0, 0], [1, 2]] in boards
    assert boards[-1] == [[0, 0]]


def test_the_missing_line_fixes_it():
    undo = "            diag.remove(d)\n"
    assert nq.judge(PROGRAM.replace(undo, undo + "            anti.remove(a)\n")).passed
