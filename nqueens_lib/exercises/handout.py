"""An exercise as students get it: as notebook cells, and as a copy that gives nothing away."""

import ast
from collections.abc import Sequence
from typing import Any

from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.sections import Block, fenced


def cell_texts(exercise: Exercise) -> dict[str, str]:
    """Return the text of the cells "statement", "code", "hints" and "answer", where it has them."""
    hints = (_folded(f"Hint {number}", hint) for number, hint in enumerate(exercise.hints, start=1))
    answer = f"{fenced(exercise.answer)}\n\n{exercise.explanation}"
    texts = {
        "statement": f"### {exercise.title}\n\n{exercise.statement}",
        "code": f"%%judge {exercise.name}\n{exercise.starter}",
        "hints": "\n\n".join(hints),
        "answer": exercise.answer and _folded("Answer", answer),
    }
    return {role: text for role, text in texts.items() if text}


def students_copy(exercise: Exercise) -> str:
    """Write the exercise with the results of its public cases in place of its answer.

    The copy is built from the parts that may be shown, so nothing else can slip into it.
    """
    blocks, results = exercise.blocks, list(map(exercise.expected, exercise.public))
    source_of_results = blocks.get("Answer") or blocks["Results"]
    parts = [
        f"# {exercise.title}",
        fenced(blocks["Settings"].code, language="toml"),
        exercise.statement,
        f"## Starter\n\n{fenced(exercise.starter)}",
        *(f"## Hint\n\n{hint}" for hint in exercise.hints),
        f"## Cases\n\n{_literals('cases', exercise.public, blocks['Cases'])}",
        f"## Results\n\n{_literals('results', results, source_of_results)}",
    ]
    if "Checks" in blocks:
        parts.append(f"## Checks\n\n{fenced(blocks['Checks'].code)}")
    return "\n\n".join(parts) + "\n"


def _folded(summary: str, markdown: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>"


def _literals(name: str, values: Sequence[Any], origin: Block) -> str:
    for value in values:
        try:
            ast.literal_eval(repr(value))
        except (ValueError, SyntaxError):
            plain = "numbers, strings, lists, tuples, sets and dictionaries"
            raise origin.place.error(f"{name} must be plain {plain}, not {value!r:.60}") from None
    return fenced("\n".join([f"{name} = [", *(f"    {value!r}," for value in values), "]"]))
