import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from nqueens_lib.exercises.catalog import catalog, find
from tools.sync_exercises import BOOK, sync, synced

CHAPTERS = sorted(BOOK.glob("*.ipynb"))


def cells_of(path):
    return nbformat.read(path, as_version=4).cells


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.name)
def test_the_chapter_is_in_sync(path):
    assert synced(cells_of(path)) == cells_of(path), "run: python tools/sync_exercises.py"


def test_every_exercise_is_in_a_chapter():
    cells = [cell for path in CHAPTERS for cell in cells_of(path)]
    placed = {c.source.split()[1] for c in cells if "exercise" in c.metadata.get("tags", [])}
    assert placed == set(catalog())


def test_the_cells_are_written_once_around_the_magic(tmp_path):
    path = tmp_path / "chapter.ipynb"
    kept = new_code_cell("%%judge n-queens\nx = 1", metadata={"tags": ["by-hand"]})
    cells = [new_markdown_cell("Before"), new_code_cell("%%judge n-queens"), kept]
    nbformat.write(new_notebook(cells=cells), path)
    assert sync(path)
    assert not sync(path)
    before, statement, code, hints, answer, after = cells_of(path)
    exercise = find("n-queens")
    assert (before, after) == (cells[0], kept)
    assert statement.source.startswith(f"### {exercise.title}")
    assert code.source == f"%%judge n-queens\n{exercise.starter}"
    assert hints.source.count("<details>") == len(exercise.hints)
    assert exercise.answer in answer.source
    assert "answer" in answer.metadata.tags


def test_code_that_an_author_wrote_is_never_overwritten():
    with pytest.raises(ValueError, match="tag it by-hand"):
        synced([new_code_cell("%%judge n-queens\nx = 1")])
