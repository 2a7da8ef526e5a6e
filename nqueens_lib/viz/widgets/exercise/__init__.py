"""An exercise in the published page: a code editor, and the judge on Python in the browser."""

from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.viz.widgets.base import page_output, still


def editor(exercise: Exercise) -> dict[str, str]:
    """Return what `%%judge NAME` shows in the page. In Jupyter, the cell itself is the editor."""
    listing = still("exercise", starter=exercise.starter)
    return page_output("exercise", {"task": task(exercise)}, listing)


def task(exercise: Exercise) -> dict[str, str]:
    """Return what an editor needs to know of an exercise."""
    fields = {field: getattr(exercise, field) for field in ("name", "title", "starter")}
    return fields | {"page": f"{exercise.page}.html"}
