"""Write each exercise's statement, starter, hints and answer around its `%%judge NAME` cell.

    python tools/sync_exercises.py [NOTEBOOK...]

With no notebook, it updates every chapter. A cell tagged `by-hand` is left alone. Each written
cell is stamped with a digest of its text, so a cell that was edited since is never overwritten.
"""

import argparse
import hashlib
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.handout import cell_texts

BOOK = Path(__file__).resolve().parent.parent / "book"
MAGIC = re.compile(r"\s*%%judge[ \t]+(\S+)")
STAMP = "exercise_digest"
TAGS = {
    "statement": ["exercise-statement"],
    "code": ["exercise", "remove-input"],
    "hints": ["exercise-hints"],
    "answer": ["answer", "exercise-answer"],
}
WRITTEN = {"exercise-statement", "exercise", "exercise-hints", "exercise-answer"}


def synced(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Return the cells of a notebook with those of its exercises written anew."""
    old = {cell.id: cell for cell in cells if _tags(cell) & WRITTEN}
    result = [new for cell in cells for new in _replacements(cell, old)]
    if len({cell.id for cell in result}) < len(result):
        raise ValueError("an exercise appears twice")
    kept = {cell.source for cell in result}
    for number, cell in enumerate(cells, start=1):
        if cell.source not in kept and _holds_an_edit(cell):
            raise ValueError(_where_to_edit(number, cell))
    return result


def _replacements(cell: NotebookNode, old: dict[str, NotebookNode]) -> Iterator[NotebookNode]:
    magic = MAGIC.match(cell.source) if cell.cell_type == "code" else None
    if "by-hand" in _tags(cell) or not (magic or _tags(cell) & WRITTEN):
        yield cell
    elif magic:
        for role, text in cell_texts(find(magic[1])).items():
            new = new_code_cell(text) if role == "code" else new_markdown_cell(text)
            new.id = f"{magic[1]}-{role}"
            new.metadata = deepcopy(old.get(new.id, cell if role == "code" else new).metadata)
            new.metadata.tags = list(dict.fromkeys([*TAGS[role], *new.metadata.get("tags", [])]))
            new.metadata[STAMP] = _digest(text)
            yield new


def _holds_an_edit(cell: NotebookNode) -> bool:
    is_bare = not cell.source.strip() or MAGIC.fullmatch(cell.source.rstrip())
    return not is_bare and cell.metadata.get(STAMP) != _digest(cell.source)


def _where_to_edit(number: int, cell: NotebookNode) -> str:
    magic = MAGIC.match(cell.source)
    name = magic[1] if magic else cell.id.rpartition("-")[0] or "NAME"
    return (
        f"cell {number} was edited, so nothing was written. Make the change in "
        f"nqueens_lib/exercises/book/{name}.md, and cut the cell back to "
        + ("its first line. To keep it as it is, tag it by-hand." if magic else "nothing.")
    )


def _tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", []))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def sync(path: Path) -> bool:
    """Update a notebook, and say whether that changed it."""
    notebook = nbformat.read(path, as_version=4)
    cells = synced(notebook.cells)
    if cells == notebook.cells:
        return False
    notebook.cells = cells
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("notebooks", nargs="*", type=Path, metavar="NOTEBOOK")
    for path in parser.parse_args().notebooks or sorted(BOOK.glob("*.ipynb")):
        try:
            if sync(path):
                print(f"updated {path}")
        except (ValueError, OSError) as error:
            sys.exit(f"{path}: {error}")


if __name__ == "__main__":
    main()
