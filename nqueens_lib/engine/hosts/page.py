"""The host that runs code in the page's worker. Its clock is elapsed time, which the page keeps.

The page has no Python of its own to draw a verdict with, so each one gains its `card` here.
"""

import gc
import json
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from nqueens_lib.engine.hosts.protocol import Message, Request, preload, serve
from nqueens_lib.engine.judging import card
from nqueens_lib.engine.verdict import from_data
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.reader import parse

TASK_FIELDS = ("name", "title", "statement", "starter", "hints", "points", "private_cases", "text")


def run(request: str, on_step: Callable[[str], object]) -> str:
    """Serve a request, and return its verdict or its data."""

    def announce(step: Message) -> None:
        on_step(json.dumps(step | {end: with_card(step[end]) for end in ("if_late", "if_dead")}))

    reply = serve(Request.from_data(json.loads(request)), announce)
    return json.dumps(with_card(reply["verdict"]) if "verdict" in reply else reply["data"])


def read_homework(request: str, on_step: Callable[[str], object]) -> str:
    """Return the `tasks` that the page shows of a homework's `exercises`, or else a `symptom`."""
    try:
        exercises = [parse(each["text"]) for each in json.loads(request)["exercises"]]
    except (KeyError, TypeError, AttributeError):
        return json.dumps({"symptom": "An exercise in it has no text."})
    except ValueError as error:
        return json.dumps({"symptom": f"It cannot be read: {error}"})
    tasks = [{field: getattr(each, field) for field in TASK_FIELDS} for each in exercises]
    return json.dumps({"tasks": tasks})


def warm_up() -> None:
    """Load all that a first run might need. The build saves the memory after this.

    Each page must unzip that memory, and it never shrinks. So no hint is searched for here.
    """
    preload()
    serve(Request("judge", find("n-queens").answer), len)  # Recognizing code, and passing it.
    # The memory holds no open file, so an archive that stays open must move into it.
    for archive in gc.get_objects():
        if isinstance(archive, ZipFile) and archive.fp and archive.filename:
            archive.fp.close()
            archive.fp = BytesIO(Path(archive.filename).read_bytes())


def with_card(verdict: Message) -> Message:
    """Add the HTML that shows a verdict."""
    return verdict | {"card": card.to_html(from_data(verdict))}
