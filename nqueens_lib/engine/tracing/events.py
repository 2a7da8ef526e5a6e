"""What the recorder notes. Nothing here says what a value means."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from nqueens_lib.engine.tracing.values import Value
from nqueens_lib.wording import clip

Kind: TypeAlias = Literal["call", "line", "yield", "return", "crash"]
Variables: TypeAlias = dict[str, Value]
History: TypeAlias = Sequence[tuple[int, Value]]
"""The values that a variable takes, each with the event at which it first shows."""

ARGUMENT_WIDTH = 18


@dataclass(frozen=True, eq=False)
class Invocation:
    """One call of a function, from its beginning to its end."""

    function: str
    arguments: Variables

    def __str__(self) -> str:
        """Write the call. An argument that is too long to read at a glance goes by its name."""
        if self.function == "<module>":
            return "the program"
        shown = [
            value.text if len(value.text) <= ARGUMENT_WIDTH else name
            for name, value in self.arguments.items()
        ]
        return clip(f"{self.function.strip('<>')}({', '.join(shown)})", 80)


class Call(NamedTuple):
    """A call at one moment, with its own variables and the `outer` ones that it can see."""

    invocation: Invocation
    line: int
    values: Variables
    outer: Variables
    caller: "Call | None"
    """The waiting call, as it stood when it made this one."""
    depth: int

    def stack(self) -> Iterator["Call"]:
        """Yield this call, and then each that waits for it."""
        call: Call | None = self
        while call:
            yield call
            call = call.caller


class Event(NamedTuple):
    """Something that the innermost call has just done. A "line" event follows its line."""

    kind: Kind
    call: Call
    result: Value | None
    """What was returned, yielded or raised."""
    printed: int

    @property
    def line(self) -> int:
        """The line that did it. A call is the doing of the caller's line."""
        return ((self.kind == "call" and self.call.caller) or self.call).line


class Variable(NamedTuple):
    """A name, with the function that it belongs to. An outer variable has none."""

    function: str
    name: str


def histories(events: Sequence[Event]) -> dict[Variable, list[tuple[int, Value]]]:
    """List the values that each variable takes."""
    found: dict[Variable, list[tuple[int, Value]]] = {}
    last: dict[str, Variables] = {}
    for index, (_, call, *_) in enumerate(events):
        own = "" if call.invocation.function == "<module>" else call.invocation.function
        for function, variables in ((own, call.values), ("", call.outer)):
            if last.get(function) is variables:
                continue
            last[function] = variables
            for name, value in variables.items():
                history = found.setdefault(Variable(function, name), [])
                if not history or history[-1][1] is not value:
                    history.append((index, value))
    return found
