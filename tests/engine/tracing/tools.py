"""What the tests of Watch share."""

import json
from textwrap import dedent

from nqueens_lib.api.recording import Recording
from nqueens_lib.engine.languages.source import read
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.tracing.replay import unpack
from nqueens_lib.engine.watching import watch_here, watch_snippet
from nqueens_lib.exercises.catalog import find

UNTIMED = Timekeeper(lambda step: None)


def watched(source, exercise=None, call=None, **options):
    """Record in this process, and send the data through JSON as both of its homes do."""
    data = watch_here(dedent(source), exercise and find(exercise), UNTIMED, call=call, **options)
    return Recording(json.loads(json.dumps(data)))


def snippet(source):
    return Recording(watch_snippet(read(dedent(source)), {"__name__": "__main__"}, UNTIMED))


def field(recording, name):
    if name in recording.data["steps"]:
        return unpack(recording.data["steps"], name)
    return [step[name] for step in recording.steps]


def boards(recording):
    """The distinct boards that a recording shows."""
    return {tuple(map(tuple, queens)) for queens in field(recording, "queens")}


def variables(recording, step):
    """Map each name to its text and its bits."""
    shown = [*field(recording, "outer")[step], *field(recording, "locals")[step]]
    return {
        name: (text, bits)
        for name, text, bits in map(recording.data["variables"].__getitem__, shown)
    }
