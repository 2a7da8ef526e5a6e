"""The students' notebook. Its `%%homework` cell carries the exercises, less all that is secret."""

import json
from typing import Any

from nqueens_lib.book_files import public_address
from nqueens_lib.editions import install_cell
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.handout import cell_texts, students_copy
from nqueens_lib.exercises.reader import parse
from nqueens_lib.homework.folder import Homework
from nqueens_lib.wording import plural

FORMAT = 1
OPENING = """\
Run the next three cells once. Then write each answer below its `%%judge` line, and run that \
cell to have it judged. Such a cell cannot see the others, so it must hold all that it needs. \
When you are done, save this notebook and hand it in.

With only a browser, open this file on {practice_page} of the N-Queens book."""
FOLDED = {"source_hidden": True}


def notebook(homework: Homework) -> bytes:
    """Return the file to hand out."""
    copies = [{"name": each.name, "text": students_copy(each)} for each in homework.exercises]
    data = {"format": FORMAT, "title": homework.title, "exercises": copies}
    cells = [
        _markdown(f"# {homework.title}\n\n{OPENING.format(practice_page=_practice_page())}"),
        _code(install_cell(), jupyter=FOLDED),
        _code("%load_ext nqueens_lib"),
        _code(f"%%homework\n{json.dumps(data)}", jupyter=FOLDED, editable=False),
        *(cell for exercise in homework.exercises for cell in _cells_of(exercise)),
    ]
    whole = {
        "cells": [{"id": f"cell-{index}", **cell} for index, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return f"{json.dumps(whole, indent=1, ensure_ascii=False)}\n".encode()


def exercises_of(cell: str) -> list[Exercise]:
    """Read what follows the line `%%homework`."""
    try:
        data = json.loads(cell)
        texts = [entry["text"] for entry in data["exercises"]] if data["format"] == FORMAT else None
    except (ValueError, LookupError, TypeError):
        raise ValueError("this cell has been changed: copy it from your teacher's file") from None
    if texts is None:
        raise ValueError("this homework needs a newer nqueens_lib")
    return [parse(text) for text in texts]


def _practice_page() -> str:
    if site := public_address():
        return f"[the practice page]({site}/book/practice.html#homework)"
    return "the practice page"


def _cells_of(exercise: Exercise) -> list[dict[str, Any]]:
    texts = cell_texts(exercise)
    worth = f"Worth {plural(exercise.points, 'point')}."
    if exercise.private:
        worth += " Your answer will also be marked on cases that are not in this notebook."
    statement = f"{texts['statement']}\n\n*{worth}*"
    hints = [_markdown(texts["hints"])] if "hints" in texts else []
    return [_markdown(statement), _code(texts["code"]), *hints]


def _markdown(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source.splitlines(keepends=True)}


def _code(source: str, **metadata: object) -> dict[str, Any]:
    not_run: dict[str, Any] = {"execution_count": None, "outputs": []}
    return _markdown(source) | {"cell_type": "code", "metadata": metadata} | not_run
