"""Chapter 13 tells what Watch shows of its second patient."""

import nbformat

import nqueens_lib as nq
from tests.book.pages import BOOK

(PATIENT,) = (
    cell.source.removeprefix("%%watch")
    for cell in nbformat.read(BOOK / "13-bug-clinic.ipynb", as_version=4).cells
    if cell.source.startswith("%%watch")
)


def test_the_first_wrong_step_is_the_flag_of_the_lifted_queen():
    recording = nq.watch(PATIENT)
    assert (recording.call, recording.data["returned"]) == ("solveNQueens(4)", "[]")
    assert recording.first_wrong.why == "Line 18 has returned, and `anti` still holds `3`."
    boards = [step["queens"] for step in recording.steps[: recording.first_wrong.step + 1]]
    assert [[0, 0], [1, 2]] in boards
    assert boards[-1] == [[0, 0]]


def test_the_missing_line_cures_it():
    undo = "            diag.remove(d)\n"
    assert nq.judge(PATIENT.replace(undo, undo + "            anti.remove(a)\n")).passed
