"""The parts of the practice page, which `index.js` fills from the reader's drafts."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from nqueens_lib import book_files
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.viz.home import is_page
from nqueens_lib.viz.widgets.base import page_output, still
from nqueens_lib.viz.widgets.exercise import task


class Part:
    """One part of the page. A notebook cannot see the page's drafts, so it shows the still."""

    def __init__(self, part: str, **state: Any) -> None:
        self._state = {"part": part, **state}

    def _repr_mimebundle_(self, **options: Any) -> dict[str, str]:
        # In a notebook, a link to a page would be dead.
        lists = still("practice", groups=self._state.get("groups"), find=find, linked=is_page())
        return page_output("practice", self._state, lists) if is_page() else {"text/html": lists}

    def __repr__(self) -> str:
        return f"Part({self._state['part']!r})"


def overview() -> Part:
    """Count the exercises in each state, and list those that are due. It must stand first."""
    return Part("overview", tasks=[task(exercise) for exercise in catalog().values()])


def route(groups: Mapping[str, Sequence[str]]) -> Part:
    """List named exercises under headings, each with its state."""
    return Part("groups", groups=[{"title": key, "names": names} for key, names in groups.items()])


def every_exercise() -> Part:
    """List the book's exercises by chapter."""
    chapters = groupby(catalog().values(), key=lambda exercise: exercise.page)
    return route({_heading(page): [each.name for each in own] for page, own in chapters})


def _heading(page: str) -> str:
    notebook = json.loads((book_files.book_folder() / f"{page}.ipynb").read_bytes())
    title = "".join(notebook["cells"][0]["source"]).partition("\n")[0].removeprefix("# ")
    return f"{int(page[:2])}. {title}"
