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
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.handout import cell_texts
from nqueens_lib.exercises.sections import fenced
from nqueens_lib.exercises.signature import LANGUAGES

BOOK = Path(__file__).resolve().parent.parent / "book"
MAGIC = re.compile(r"\s*%%judge[ \t]+(\S+)")
STAMP = "exercise_digest"
TAGS = {
    "statement": ["exercise-statement"],
    "code": ["exercise", "remove-input"],
    "starters": ["exercise-starters"],
    "hints": ["exercise-hints"],
    "answer": ["answer", "exercise-answer"],
}
WRITTEN = {"exercise", *(f"exercise-{role}" for role in TAGS)}
HOW_TO_JUDGE = (
    "Save your answer as `Solution.{key}`, and run `nqueens judge Solution.{key}` in a terminal. "
    "[Setup](setup.md#java-c-and-go) says what to install."
)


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
        for role, text in _texts(find(magic[1])).items():
            new = new_code_cell(text) if role == "code" else new_markdown_cell(text)
            new.id = f"{magic[1]}-{role}"
            new.metadata = deepcopy(old.get(new.id, cell if role == "code" else new).metadata)
            new.metadata.tags = list(dict.fromkeys([*TAGS[role], *new.metadata.get("tags", [])]))
            new.metadata[STAMP] = _digest(text)
            yield new


def _texts(exercise: Exercise) -> dict[str, str]:
    """Return the text of each cell, with the other languages in which there is an answer."""
    texts = cell_texts(exercise)
    if others := [key for key in LANGUAGES if key in exercise.translations]:
        texts["starters"] = "\n\n".join(
            _tab(key, "The starter in", exercise.starter_in(key), HOW_TO_JUDGE.format(key=key))
            for key in others
        )
        answers = [_tab("python", "In", exercise.answer)]
        answers += [_tab(key, "In", exercise.translations[key]) for key in others]
        texts["answer"] = texts["answer"].replace(fenced(exercise.answer), "\n\n".join(answers), 1)
    return {role: texts[role] for role in TAGS if role in texts}


def _tab(key: str, title: str, code: str, *words: str) -> str:
    """Write a fold, of which book/_ext/language_tabs.py makes a tab in the site."""
    name, state = LANGUAGES[key], " open" if key == "python" else ""
    opening = f'<details data-language="{name}"{state}><summary>{title} {name}</summary>'
    return "\n\n".join([opening, fenced(code, language=key), *words, "</details>"])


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
