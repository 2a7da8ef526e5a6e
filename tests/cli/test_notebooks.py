import errno
import io
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import pytest
from markdown_it import MarkdownIt

from nqueens_lib.book_files import book_folder
from nqueens_lib.cli import main
from nqueens_lib.exercises.catalog import catalog

CHAPTERS = sorted(path.name for path in book_folder().glob("*.ipynb"))


def copy(folder, *options):
    assert main(["notebooks", str(folder), *options]) == 0
    return folder


def prose(folder):
    """All the Markdown in a folder, with the name of the file that each piece is in."""
    for path in folder.glob("*.md"):
        yield path.name, path.read_text(encoding="utf-8")
    for path in folder.glob("*.ipynb"):
        cells = nbformat.read(path, 4).cells
        yield from ((path.name, cell.source) for cell in cells if cell.cell_type == "markdown")


def local_targets(markdown):
    for block in MarkdownIt("commonmark").enable("table").parse(markdown):
        for token in block.children or []:
            address = urlsplit(token.attrs.get("href") or token.attrs.get("src") or "")
            if address.path and not address.scheme:
                yield address.path


@pytest.mark.parametrize("options", [[], ["--student"]])
def test_the_copy_is_whole_and_reads_without_the_site(tmp_path, options):
    folder = copy(tmp_path / "new" / "königinnen 皇后", *options)
    assert "index.ipynb" in CHAPTERS
    for name in CHAPTERS:
        nbformat.validate(nbformat.read(folder / name, 4))
    assert any((folder / "listings").iterdir())
    for name, markdown in prose(folder):
        assert [to for to in local_targets(markdown) if not (folder / to).exists()] == [], name
        assert not any(raw in markdown for raw in ("```{", ":::{", 'href="../')), name


def test_no_worked_answer_reaches_the_student(tmp_path, capsys):
    def answers_in(folder):
        text = "\n".join(markdown for _, markdown in prose(folder))
        return text.count("<summary>Answer") + text.count("<summary>Worked answer")

    assert answers_in(copy(tmp_path / "teacher")) >= len(catalog())
    assert answers_in(copy(tmp_path / "student", "--student")) == 0
    copy(tmp_path / "student", "--student")
    for page in (tmp_path / "teacher").glob("*.md"):
        page.unlink()
    assert main(["notebooks", str(tmp_path / "teacher"), "--student"]) == 2
    assert "holds worked answers" in capsys.readouterr().err


def test_a_second_run_keeps_work_and_restores_what_is_missing(tmp_path, capsys):
    edited, deleted = (copy(tmp_path) / name for name in CHAPTERS[:2])
    original = deleted.read_bytes()
    edited.write_bytes(b"my work")
    deleted.unlink()
    capsys.readouterr()
    copy(tmp_path)
    assert (edited.read_bytes(), deleted.read_bytes()) == (b"my work", original)
    report = capsys.readouterr().out
    assert report.startswith("Wrote 1 of")
    assert edited.name in report
    assert deleted.name not in report


def test_a_file_in_place_of_the_folder_is_refused(tmp_path, capsys):
    (tmp_path / "notes").write_bytes(b"my work")
    assert main(["notebooks", str(tmp_path / "notes")]) == 2
    assert "notes is a file, not a folder" in capsys.readouterr().err
    assert (tmp_path / "notes").read_bytes() == b"my work"


def test_a_full_disk_leaves_no_half_written_chapter(tmp_path, monkeypatch, capsys):
    class FullDisk(io.FileIO):
        def write(self, content):
            super().write(content[:10])
            raise OSError(errno.ENOSPC, "No space left on device")

    real_open = Path.open

    def open_(path, mode="r", *args, **options):
        return FullDisk(path, mode) if "x" in mode else real_open(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", open_)
    assert main(["notebooks", str(tmp_path)]) == 2
    assert "No space left" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
