"""The one protocol of every host: a request goes in, steps are announced, and a reply comes out.

All three are JSON. A step is `{label, allowed, if_late, if_dead}`, as in `limits.Step`, and a reply
is `{verdict}` or `{data}`. If a step is late or dies, the host gives the verdict that it announced.
"""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib import import_module
from typing import Any, Literal, Protocol, TypeAlias

from nqueens_lib.engine.languages.python import OwnModules
from nqueens_lib.engine.limits import Limits, Step, Timekeeper
from nqueens_lib.engine.verdict import Verdict, from_data, to_data
from nqueens_lib.exercises.catalog import catalog, find, on_leetcode
from nqueens_lib.exercises.reader import parse

Message: TypeAlias = dict[str, Any]

# Each takes the source, the exercise or None, a timekeeper and the request's options.
TASKS = {
    "judge": "nqueens_lib.engine.judging.intake:judge_here",
    "outcomes": "nqueens_lib.engine.judging.outcomes:outcomes_here",
    "watch": "nqueens_lib.engine.watching:watch_here",
    "run cell": "nqueens_lib.engine.cells:run_cell",
    "watch cell": "nqueens_lib.engine.cells:watch_cell",
}
PRELOADED = ("engine.hints", "engine.judging", "engine.languages", "engine.tracing", "puzzles")
MAX_SOURCE = 10_000_000
STALLED = "The code neither worked nor ended, so it was stopped. Does it sleep, or wait?"

_parse = lru_cache(parse)


@dataclass(frozen=True)
class Request:
    """One of the `TASKS`, to be done on a learner's source."""

    task: str
    source: str
    exercise: str = ""
    """The name of one of the book's exercises, or else the `text` of any."""
    text: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    files: Mapping[str, str] = field(default_factory=dict)
    """The learner's other Python files, by their paths from the source, for it to import."""

    def __post_init__(self) -> None:
        if not isinstance(self.source, str):
            raise TypeError(f"source must be given as a string, not {type(self.source).__name__}")
        if len(self.source[: MAX_SOURCE + 1].encode(errors="replace")) > MAX_SOURCE:
            raise ValueError("the code is above the limit of 10 MB")

    @classmethod
    def from_data(cls, data: Message) -> "Request":
        return replace(cls(**data), limits=Limits(**data.get("limits", {})))


class Host(Protocol):
    """A place where a learner's code runs, and can be stopped."""

    def run(self, request: Request) -> Verdict | Any:
        """Return the task's verdict or its plain data, whatever the code does."""


def preload() -> None:
    """Load what requests need, in a process that will be copied for each of them."""
    catalog()
    on_leetcode()
    for task in TASKS.values():
        pkgutil.resolve_name(task)
    for package in (import_module(f"nqueens_lib.{name}") for name in PRELOADED):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


def serve(request: Request, announce: Callable[[Message], object]) -> Message:
    """Do a task inside a host. Each step also has `seconds`: its limit on this process's clock."""

    def on_step(step: Step) -> None:
        endings = {"if_late": to_data(step.if_late), "if_dead": to_data(step.if_dead)}
        seconds = step.allowed and step.allowed * timekeeper.workload_seconds
        announce(step._asdict() | endings | {"seconds": seconds})

    if request.files:
        OwnModules(request.files).install()
    timekeeper = Timekeeper(on_step, request.limits)
    task, name = pkgutil.resolve_name(TASKS[request.task]), request.exercise
    exercise = _parse(request.text) if request.text else find(name) if name else None
    result = task(request.source, exercise, timekeeper, **request.options)
    return {"verdict": to_data(result)} if isinstance(result, Verdict) else {"data": result}


def result_of(reply: Message) -> Verdict | Any:
    """Read a reply, outside the host."""
    return from_data(reply["verdict"]) if "verdict" in reply else reply["data"]


def interrupted(step: Message, how: Literal["late", "dead", "stalled"]) -> Verdict:
    """Return the verdict on a step that never ended. Wall time alone shows no wrong answer."""
    verdict = from_data(step["if_dead" if how == "dead" else "if_late"])
    if how == "stalled" and step["if_late"] != step["if_dead"]:
        return replace(verdict, symptom=STALLED, undecided=True).with_hint(None)
    return verdict
