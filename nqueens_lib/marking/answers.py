"""Take the answers out of a Python file or a notebook."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.running.source import MAGIC, exercises_in, tidy
from nqueens_lib.wording import clip


@dataclass(frozen=True)
class Answer:
    """Code to judge, or the `problem` that leaves nothing to judge."""

    exercise: str | None
    source: str = ""
    problem: str = ""


def in_script(text: str, exercise: str | None) -> list[Answer]:
    """Return the answer in a Python file, or two if it solves both LeetCode 51 and 52."""
    names = [exercise] if exercise else _names(text)
    return [_answer(name, text) for name in names]


def in_notebook(text: str, exercise: str | None) -> list[Answer]:
    """Return an answer for each exercise: the last `%%judge` cell that is not just the starter."""
    found: dict[str | None, Answer] = {}
    for source in _judge_cells(text):
        for name in _names(source):
            name = name or exercise
            if exercise in (None, name) and not (name in found and _is_starter(name, source)):
                found[name] = _answer(name, source)
    wanted = f"%%judge {exercise}" if exercise else "%%judge"
    return list(found.values()) or [
        Answer(exercise, problem=f"The notebook has no `{wanted}` cell.")
    ]


def _judge_cells(text: str) -> Iterator[str]:
    """Yield the student's `%%judge` cells. Those tagged `by-hand` are the book's own examples."""
    try:
        for cell in json.loads(text)["cells"]:
            source = "".join(cell.get("source", ""))
            is_example = "by-hand" in cell.get("metadata", {}).get("tags", ())
            if cell.get("cell_type") == "code" and MAGIC.match(source) and not is_example:
                yield source
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("the file is not a notebook, or is damaged") from None


def _names(source: str) -> list[str | None]:
    magic = MAGIC.match(source)
    if name := magic and magic[1].partition("#")[0].strip():
        return [name]
    return [*exercises_in(tidy(source))] or [None]


def _answer(name: str | None, source: str) -> Answer:
    if name is None or name in catalog():
        return Answer(name, source)
    return Answer(clip(name, 60), problem="There is no exercise of this name.")


def _is_starter(name: str | None, source: str) -> bool:
    return name in catalog() and tidy(source).strip() == catalog()[name].starter
