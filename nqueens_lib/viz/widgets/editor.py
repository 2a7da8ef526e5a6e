"""An exercise in the published page: a code editor, and the judge on Python in the browser."""

from html import escape
from typing import Any

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.viz.widgets.base import page_output


class Editor:
    """What `%%judge NAME` shows during the build. In Jupyter, the cell itself is the editor."""

    def __init__(self, name: str) -> None:
        self._exercise = find(name)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, str]:
        still = (
            f'<pre class="nq-listing">{escape(self._exercise.starter)}</pre>'
            "<noscript><p>The editor needs JavaScript. "
            "You can also do this exercise in the chapter's notebook.</p></noscript>"
        )
        return page_output("exercise", {"task": task(self._exercise)}, still)

    def __repr__(self) -> str:
        return f"Editor({self._exercise.name!r})"


def task(exercise: Exercise) -> dict[str, str]:
    """Return what an editor needs to know of an exercise."""
    fields = {field: getattr(exercise, field) for field in ("name", "title", "starter")}
    return fields | {"page": f"{exercise.page}.html"}
