"""What the player's panels show at each step: the stack and the variables."""

from collections.abc import Iterator
from functools import cache

from nqueens_lib.engine.tracing.events import Call, Invocation, Variables
from nqueens_lib.engine.tracing.packing import Table
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.values import Value
from nqueens_lib.wording import clip

VALUE_WIDTH = 300
MAX_VARIABLES = 40
MAX_MASK = 64


class Panels:
    """The tables of calls and variables, and each step's indexes into them."""

    def __init__(self, run: Run, n: int | None) -> None:
        self._run, self._n = run, n or 1
        self.calls, self.variables = Table(), Table()
        self._row = cache(self._variable)
        self._listed: dict[int, tuple[int, ...]] = {}
        self._stacks: dict[Invocation, tuple[int | None, int]] = {}

    def stack(self, call: Call) -> int:
        """Return a call's index. Ask in the order of the steps, so that its caller is known."""
        caller = call.caller and self._stacks[call.caller.invocation][1]
        known = self._stacks.get(call.invocation)
        if known is None or known[0] != caller:
            known = caller, self.calls.index((str(call.invocation), caller))
            self._stacks[call.invocation] = known
        return known[1]

    def listed(self, variables: Variables) -> tuple[int, ...]:
        """Return the indexes of some variables."""
        if (key := id(variables)) not in self._listed:
            rows = tuple(self._row(name, value) for name, value in variables.items())
            self._listed[key] = rows[:MAX_VARIABLES]
        return self._listed[key]

    def changes(self) -> Iterator[tuple[str, ...]]:
        """Yield the names that each step changed, since its own call was last seen."""
        seen: dict[Invocation, Variables] = {}
        outer: Variables = {}
        for kind, call, *_ in self._run.events:
            before = seen.get(call.invocation, {})
            names = [] if before is call.values else _differing(before, call.values)
            if outer is not call.outer:
                names += [name for name in _differing(outer, call.outer) if name in outer]
            seen[call.invocation], outer = call.values, call.outer
            if kind == "call" and call.caller:
                seen[call.caller.invocation] = call.caller.values
            yield tuple(names)

    def _variable(self, name: str, value: Value) -> int:
        is_mask = type(value.plain) is int and self._run.outline.is_mask(name)
        written = bits(value.plain, self._n) if is_mask else None
        return self.variables.index((name, clip(value.text, VALUE_WIDTH), written))


def bits(mask: int, n: int) -> str | None:
    """Write a mask with its lowest bit first, which is the order of the columns.

    >>> bits(6, 4), bits(48, 4), bits(~6, 4)
    ('0110', '000011', '10011…')
    """
    width = max(n, mask.bit_length()) + (mask < 0)
    if width > MAX_MASK:
        return None
    return "".join(str(mask >> bit & 1) for bit in range(width)) + "…" * (mask < 0)


def _differing(before: Variables, after: Variables) -> list[str]:
    return [name for name, value in after.items() if before.get(name) is not value]
