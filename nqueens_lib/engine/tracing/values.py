"""Copy a Python program's values without running any of its code, such as a `__repr__`."""

import marshal
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import chain, islice
from types import MemberDescriptorType, ModuleType
from typing import Any

from nqueens_lib.engine.languages.python import MODULE
from nqueens_lib.engine.tracing.events import Entries, Value, Variables

MAX_ITEMS = 3000  # in one value
MAX_LEVELS = 6
MAX_TEXT = 500
MAX_BITS = 1000
MAX_FINGERPRINT = 20_000
OWN_MODULES = (MODULE, "__main__")
SCALARS = frozenset({int, bool, float, complex, str, bytes, range, type(None)})
BRACKETS = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}
THE_REST = Value(..., "...")


class Freezer:
    """Makes `Value`s, and remembers them, since few change from one line to the next."""

    def __init__(self) -> None:
        self._by_text: dict[str, Value] = {}
        self._by_fingerprint: dict[Any, Value] = {}
        self._large: set[int] = set()
        self._room = 0
        self.work = 0
        """How many items have been copied so far."""

    def freeze(self, thing: Any) -> Value:
        """Copy a value, or as much of it as `MAX_ITEMS` allows."""
        fingerprint = thing if type(thing) is int else self._fingerprint(thing)
        if value := self._by_fingerprint.get(fingerprint):
            return value
        self._room = MAX_ITEMS
        value = self._copy(thing, MAX_LEVELS)
        self.work += MAX_ITEMS - self._room
        if fingerprint is not None:
            self._by_fingerprint[fingerprint] = value
        return value

    def freeze_all(
        self, variables: Mapping[str, Any], is_wanted: Callable[[str], bool] = bool
    ) -> Variables:
        """An object's attributes count as variables of their own, such as `self.cols`."""
        found = {}
        for name, thing in variables.items():
            if type(thing) in SCALARS or type(thing) in BRACKETS:
                found[name] = thing
            elif not _is_data(thing):
                continue
            elif (fields := _attributes(thing)) or name == "self":
                found |= {f"{name}.{field}": held for field, held in fields.items()}
            else:
                found[name] = thing
        return {name: self.freeze(thing) for name, thing in found.items() if is_wanted(name)}

    def _fingerprint(self, thing: Any) -> bytes | None:
        """`marshal` is quick, and refuses every type that could have code of the learner's."""
        if id(thing) in self._large:
            return None
        try:
            fingerprint = marshal.dumps(thing)
        except ValueError:
            return None
        if len(fingerprint) > MAX_FINGERPRINT:
            self._large.add(id(thing))
            return None
        return fingerprint

    def _copy(self, thing: Any, levels: int) -> Value:
        kind = type(thing)
        self._room -= 1
        if kind in SCALARS:
            return self._value(*_scalar(thing))
        if not levels:
            return THE_REST
        if issubclass(kind, dict):
            return self._of_entries(self._copy_all(chain.from_iterable(dict.items(thing)), levels))
        for base, brackets in BRACKETS.items():
            if issubclass(kind, base):
                return self._of_items(self._copy_all(base.__iter__(thing), levels), brackets)
        if kind.__module__ == "numpy" and getattr(thing, "size", MAX_ITEMS) < MAX_ITEMS:
            return self._copy(thing.tolist(), levels - 1)
        if fields := _attributes(thing):
            items = self._copy_all(fields.values(), levels)
            named = (f"{name}={item.text}" for name, item in zip(fields, items, strict=False))
            return self._value(_plains(items), f"{kind.__name__}({', '.join(named)})", items)
        return self._value(..., f"<{kind.__name__}>")

    def _copy_all(self, things: Iterable[Any], levels: int) -> list[Value]:
        items: list[Value] = []
        for thing in things:
            if self._room <= 0:
                return [*items, THE_REST]
            items.append(self._copy(thing, levels - 1))
        return items

    def _of_items(self, items: list[Value], brackets: str) -> Value:
        is_set = brackets == "{}"
        if is_set:
            items.sort(key=lambda item: (item.plain if type(item.plain) is int else 0, item.text))
        comma = "," if brackets == "()" and len(items) == 1 else ""
        text = f"{brackets[0]}{', '.join([item.text for item in items])}{comma}{brackets[1]}"
        if is_set:
            return self._value(frozenset(_plains(items)), text if items else "set()", items)
        return self._value(_plains(items), text, items)

    def _of_entries(self, items: list[Value]) -> Value:
        texts, plains = [item.text for item in items], _plains(items)
        written = ", ".join(": ".join(texts[at : at + 2]) for at in range(0, len(texts), 2))
        entries = Entries(zip(plains[::2], plains[1::2], strict=False))
        return self._value(entries, f"{{{written}}}", items)

    def _value(self, plain: Any, text: str, items: Iterable[Value] = ()) -> Value:
        if text not in self._by_text:
            self._by_text[text] = Value(plain, text, tuple(items))
        return self._by_text[text]


def _plains(items: list[Value]) -> tuple[Any, ...]:
    return tuple([item.plain for item in items])


def _is_data(thing: Any) -> bool:
    """Is this worth showing as a variable? Functions, classes and modules are not."""
    return not callable(thing) and type(thing) is not ModuleType


def _attributes(thing: Any) -> dict[str, Any]:
    """Return the data that an object of a program's own class holds, with that of its class."""
    kind = type(thing)
    if kind.__module__ not in OWN_MODULES or issubclass(kind, (*BRACKETS, dict)):
        return {}
    found = {}
    for name, member in vars(kind).items():
        if type(member) is MemberDescriptorType:
            with suppress(AttributeError):  # a slot may be empty
                found[name] = member.__get__(thing)
        elif not name.startswith("_") and not hasattr(type(member), "__get__"):
            found[name] = member
    if kind.__dictoffset__:
        found |= object.__getattribute__(thing, "__dict__")
    return {name: held for name, held in islice(found.items(), MAX_ITEMS) if _is_data(held)}


def _scalar(thing: Any) -> tuple[Any, str]:
    if type(thing) is int and thing.bit_length() > MAX_BITS:
        return ..., f"<an integer of {thing.bit_length():,} bits>"
    if type(thing) in (str, bytes) and len(thing) > MAX_TEXT:
        return ..., f"{thing[:MAX_TEXT]!r}..."
    return thing, repr(thing)
