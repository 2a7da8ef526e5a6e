"""Write each exercise's statement, starter, hints and answer around its `%%judge NAME` cell.

    python tools/sync_exercises.py [NOTEBOOK...]

With no notebook, it updates every chapter. A cell tagged `by-hand` is left alone.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.running.source import MAGIC

BOOK = Path(__file__).resolve().parent.parent / "book"
GENERATED = {"exercise-statement", "exercise-hints", "exercise-answer"}


def synced(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Return the cells of a notebook with those of its exercises written anew."""
    return [new for cell in cells for new in _replacements(cell)]


def _replacements(cell: NotebookNode) -> list[NotebookNode]:
    tags = set(cell.metadata.get("tags", []))
    if tags & GENERATED:
        return []
    magic = MAGIC.match(cell.source) if cell.cell_type == "code" else None
    if not magic or "by-hand" in tags:
        return [cell]
    if "exercise" not in tags and cell.source[magic.end() :].strip():
        raise ValueError(f"a `{magic[0].strip()}` cell holds code: empty it, or tag it by-hand")
    return list(_cells(find(magic[1].strip())))


def _cells(exercise: Exercise) -> Iterator[NotebookNode]:
    hints = (_folded(f"Hint {number}", hint) for number, hint in enumerate(exercise.hints, start=1))
    answer = f"```python\n{exercise.answer}\n```\n\n{exercise.explanation}"
    parts = {
        "statement": (f"### {exercise.title}\n\n{exercise.statement}", ["exercise-statement"]),
        "code": (f"%%judge {exercise.name}\n{exercise.starter}", ["exercise", "remove-input"]),
        "hints": ("\n\n".join(hints), ["exercise-hints"]),
        "answer": (_folded("Answer", answer), ["answer", "exercise-answer"]),
    }
    for role, (source, tags) in parts.items():
        cell = new_code_cell(source) if role == "code" else new_markdown_cell(source)
        cell.id, cell.metadata.tags = f"{exercise.name}-{role}", tags
        yield cell


def _folded(summary: str, markdown: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>"


def sync(path: Path) -> bool:
    """Update a notebook, and say whether that changed it."""
    notebook = nbformat.read(path, as_version=4)
    cells = synced(notebook.cells)
    if len({cell.id for cell in cells}) < len(cells):
        raise ValueError("an exercise appears twice")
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
