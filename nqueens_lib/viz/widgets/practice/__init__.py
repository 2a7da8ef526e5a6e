"""The parts of the practice page, which `index.js` fills from the reader's drafts."""

import json
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import Any

from nqueens_lib import book_files
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.viz.home import is_page
from nqueens_lib.viz.widgets.base import page_output
from nqueens_lib.viz.widgets.exercise import task

ONLY_IN_THE_PAGE = (
    '<p class="on-screen"><em>This part works in the published book, with JavaScript on.</em></p>'
)


class Part:
    """One part of the page. A notebook cannot see the page's drafts, so it shows the still."""

    def __init__(self, part: str, *, still: str = ONLY_IN_THE_PAGE, **state: Any) -> None:
        self._state, self._still = {"part": part, **state}, still

    def _repr_mimebundle_(self, **options: Any) -> dict[str, str]:
        if is_page():
            return page_output("practice", self._state, self._still)
        return {"text/html": self._still}

    def __repr__(self) -> str:
        return f"Part({self._state['part']!r})"


def overview() -> Part:
    """Count the exercises in each state, and list those that are due. It must stand first."""
    return Part("overview", tasks=[task(exercise) for exercise in catalog().values()])


def route(groups: Mapping[str, Sequence[str]]) -> Part:
    """List named exercises under headings, each with its state."""
    still = "".join(
        f"<p><strong>{escape(title)}</strong></p>{_listed(names)}"
        for title, names in groups.items()
    )
    shown = [{"title": title, "names": names} for title, names in groups.items()]
    return Part("groups", still=still, groups=shown)


def every_exercise() -> Part:
    """List the book's exercises by chapter."""
    chapters = groupby(catalog().values(), key=lambda exercise: exercise.page)
    return route({_heading(page): [each.name for each in own] for page, own in chapters})


def _listed(names: Iterable[str]) -> str:
    items = (f"<li>{_title(find(name))} (<code>{name}</code>)</li>" for name in names)
    return f"<ul>{''.join(items)}</ul>"


def _title(exercise: Exercise) -> str:
    """In a notebook, a link to a page would be dead."""
    title, target = escape(exercise.title), f"{exercise.page}.html#exercise-{exercise.name}"
    return f'<a href="{target}">{title}</a>' if is_page() else title


def _heading(page: str) -> str:
    notebook = json.loads((book_files.book_folder() / f"{page}.ipynb").read_bytes())
    title = "".join(notebook["cells"][0]["source"]).partition("\n")[0].removeprefix("# ")
    return f"{int(page[:2])}. {title}"
