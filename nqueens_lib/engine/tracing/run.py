"""A recorded run with its tree, and what was asked of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nqueens_lib.engine.languages.program import Outcome
from nqueens_lib.engine.tracing.events import histories
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.engine.tracing.tree import Tree
from nqueens_lib.engine.tracing.values import size


@dataclass(frozen=True, kw_only=True)
class Asked:
    """What the judge knows about a call. Of a plain snippet it knows nothing."""

    n: int | None = None
    """The board's size, if the call is a search for queens."""
    is_solver: bool = False
    """Is it to give the solutions, or one of them, or their number? `expected` is how many."""
    expected: Any = None
    """A right result."""
    accepts: Callable[[Any], bool] | None = None
    """Tells a right result from a wrong one. Given only if the call has failed."""


class Run:
    """What a recorder saw of one call, and how that call ended."""

    def __init__(self, recorder: Recorder, outcome: Outcome, asked: Asked) -> None:
        self.outline = recorder.outline
        self.events, self.printed = recorder.events, recorder.printed
        self.cut_short = recorder.cut_short
        self.freeze = recorder.freezer.freeze
        self.result = None if outcome.error else self.freeze(outcome.result)
        self.error, self.asked = outcome.error, asked
        self.tree = Tree(self.events, self.outline.recursive)
        self.histories = histories(self.events)

    @property
    def returned(self) -> tuple[Any, ...]:
        """The items of the result, if it is a list."""
        return self.result.plain if self.result and type(self.result.plain) is tuple else ()

    @property
    def amount(self) -> int | None:
        """How many results the call gave, as a number or in a list."""
        return size(self.result.plain) if self.result else None

    @property
    def has_failed(self) -> bool:
        return self.asked.accepts is not None
