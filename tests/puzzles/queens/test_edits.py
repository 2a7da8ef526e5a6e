"""Editing a solver cannot leave a trace or a marked line stale."""

import importlib.util
import inspect

import pytest

from nqueens_lib.puzzles.queens.narrated import SOLVERS, story_of

MARKED = {
    "scan": {"place": '= "Q"', "remove": '= "."', "solution": "results.append", "end": "for col"},
    "diagonals": {"test": "cols[col] or", "place": "= True", "remove": "= False"},
    "bitmask": {"test": "free = full", "pick": "& -free", "add": "diag | bit", "end": "while"},
}


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Import a copy of a solver, and then edit its file, as a reader with a live kernel might."""

    def edit_(method, old, new):
        text = inspect.getsource(SOLVERS[method])
        path = tmp_path / f"{method}.py"
        path.write_text(text, encoding="utf-8")
        spec = importlib.util.spec_from_file_location(method, path)
        monkeypatch.setitem(SOLVERS, method, importlib.util.module_from_spec(spec))
        spec.loader.exec_module(SOLVERS[method])
        story_of(method, 1)
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return edit_


@pytest.mark.parametrize("method", MARKED)
def test_marks_move_with_their_lines(edit, method):
    before = story_of(method, 4).steps
    edit(method, "    results = []\n", "    pass\n" * 3 + "    results = []\n")
    story = story_of(method, 4)
    after = story.steps
    assert [step.sentence for step in after] == [step.sentence for step in before]
    for action, fragment in MARKED[method].items():
        old, new = ({s.line for s in steps if s.action == action} for steps in (before, after))
        assert new == {line + 3 for line in old}
        assert [fragment in story.lines[line] for line in new] == [True]


@pytest.mark.slow
@pytest.mark.parametrize("method", ["scan", "diagonals"])
def test_the_trace_follows_a_new_order_of_columns(edit, method):
    edit(method, "for col in range(n)", "for col in reversed(range(n))")
    found = [step.board for step in story_of(method, 4).steps if step.action == "solution"]
    assert found == [(2, 0, 3, 1), (1, 3, 0, 2)]


def test_the_cells_follow_a_new_formula(edit):
    edit("diagonals", "row - col + n - 1", "(col - row + n - 1)")
    placed = next(step for step in story_of("diagonals", 4).steps if step.square == (1, 2))
    assert placed.state["cells"] == {"cols": 2, "diag": 4, "anti": 3}


def test_an_edit_that_would_make_the_sentences_false_is_refused(edit):
    edit("bitmask", "free & -free", "1 << free.bit_length() - 1")
    with pytest.raises(LookupError, match="no line with 'bit = free & -free'"):
        story_of("bitmask", 4)
