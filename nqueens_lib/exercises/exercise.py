"""What an exercise is. The notebooks, the page and the tests all read this one definition."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import cleandoc
from typing import Any

from nqueens_lib.exercises.compare import Args, Check, exact
from nqueens_lib.verdict import Picture

TEXTS = ("statement", "starter", "answer", "explanation")


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    """A function for the learner to write. Its texts may be indented like docstrings."""

    name: str
    """Kebab-case words. Drafts and marks are stored under it, so it never changes."""
    title: str
    statement: str
    """Markdown, like the hints and the explanation."""
    starter: str
    hints: Sequence[str]
    """From a nudge to nearly the answer."""
    answer: str
    """The reference. It computes the expected results, and is shown as the worked answer."""
    explanation: str
    function: str
    """What the judge calls: a function or a method of `Solution`, in camelCase or snake_case."""
    cases: Sequence[Args]
    """The arguments of each call, smallest first."""
    example: str
    """Arguments as a learner would type them for Try, such as `(0, 1), (2, 3)`."""
    check: Check = exact
    in_place: bool = False
    """Is the result the first argument as the call leaves it, whatever is returned?"""
    diagnose: Callable[[Args, Any, Any], str | None] | None = None
    """Takes what `check` takes, after a failure, and names the likely cause if it is clear."""
    picture: Callable[..., Picture] | None = None
    """Takes the arguments of the failing call, and draws them."""

    def __post_init__(self) -> None:
        for text in TEXTS:
            object.__setattr__(self, text, _tidy(getattr(self, text)))
        object.__setattr__(self, "hints", tuple(map(_tidy, self.hints)))


def _tidy(text: str) -> str:
    # Text that starts on its first line is already tidy, as it is after `dataclasses.replace`.
    return cleandoc(text).rstrip() if text.startswith("\n") else text.rstrip()
