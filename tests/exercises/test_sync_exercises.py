import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from nqueens_lib.engine.languages.compiled import cpp, go, java
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.reader import parse
from tools.sync_exercises import BOOK, sync, synced

CHAPTERS = sorted(BOOK.glob("*.ipynb"))


def cells_of(path):
    return nbformat.read(path, as_version=4).cells


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.name)
def test_the_chapter_is_in_sync(path):
    assert synced(cells_of(path)) == cells_of(path), "run: python tools/sync_exercises.py"


@pytest.mark.parametrize("page", sorted({exercise.page for exercise in catalog().values()}))
def test_each_exercise_knows_its_place_in_the_book(page):
    cells = cells_of(BOOK / f"{page}.ipynb")
    placed = [c.source.split()[1] for c in cells if "exercise" in c.metadata.get("tags", [])]
    own = [exercise for exercise in catalog().values() if exercise.page == page]
    assert [(e.number, e.name) for e in own] == list(enumerate(placed, start=1))
    lines = {line for cell in cells for line in cell.source.splitlines()}
    assert {f"## {exercise.section}" for exercise in own} <= lines


def test_the_cells_are_written_once_around_the_magic(tmp_path):
    path = tmp_path / "chapter.ipynb"
    kept = new_code_cell("%%judge n-queens\nx = 1", metadata={"tags": ["by-hand"]})
    cells = [new_markdown_cell("Before"), new_code_cell("%%judge n-queens"), kept]
    nbformat.write(new_notebook(cells=cells), path)
    assert sync(path)
    assert not sync(path)
    before, statement, code, starters, hints, answer, after = cells_of(path)
    exercise = find("n-queens")
    assert (before, after) == (cells[0], kept)
    assert statement.source.startswith(f"### {exercise.title}")
    assert code.source == f"%%judge n-queens\n{exercise.starter}"
    assert hints.source.count("<details>") == len(exercise.hints)
    assert exercise.starter_in("cpp") in starters.source
    assert all(code in answer.source for code in [exercise.answer, *exercise.translations.values()])
    assert "answer" in answer.metadata.tags


@pytest.fixture
def chapter(tmp_path):
    path = tmp_path / "chapter.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("%%judge subsets")]), path)
    sync(path)
    return path


def change(path, edit):
    notebook = nbformat.read(path, as_version=4)
    edit(notebook.cells)
    nbformat.write(notebook, path)


@pytest.mark.parametrize("index", range(5))
def test_an_edited_cell_stops_the_tool_which_says_where_to_edit(chapter, index):
    change(chapter, lambda cells: cells[index].update(source=cells[index].source + "\nMine."))
    before = chapter.read_bytes()
    with pytest.raises(ValueError, match=rf"cell {index + 1} was edited.*book/subsets\.md"):
        sync(chapter)
    assert chapter.read_bytes() == before


def test_a_change_to_the_file_reaches_the_chapter_and_keeps_an_authors_tags(chapter, monkeypatch):
    change(chapter, lambda cells: cells[0].metadata.tags.append("mine"))
    changed = parse(find("subsets").text.replace("# Subsets", "# Parts"))
    monkeypatch.setattr("tools.sync_exercises.find", lambda name: changed)
    assert sync(chapter)
    statement = cells_of(chapter)[0]
    assert statement.source.startswith("### Parts")
    assert "mine" in statement.metadata.tags


def test_an_exercise_goes_with_its_magic_unless_a_cell_was_edited(chapter):
    statement, _, *rest = cells_of(chapter)
    assert synced([statement, *rest]) == []
    statement.source += " Mine."
    with pytest.raises(ValueError, match="cell 1 was edited"):
        synced([statement, *rest])


def test_code_that_an_author_wrote_is_never_overwritten():
    with pytest.raises(ValueError, match="tag it by-hand"):
        synced([new_code_cell("%%judge n-queens\nx = 1")])


def test_the_setup_page_installs_the_compilers_as_the_judge_says():
    setup = (BOOK / "setup.md").read_text(encoding="utf-8")
    for language in java, cpp, go:
        assert all(f"`{command}`" in setup for command in language.INSTALL.values())
