"""Copy a program's values without running any of its code, such as a `__repr__`."""

import marshal
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from types import MemberDescriptorType, ModuleType
from typing import Any

from nqueens_lib.engine.languages.python import MODULE

MAX_ITEMS = 3000  # in one value: room for all the boards of n = 9
MAX_LEVELS = 6
MAX_TEXT = 500
MAX_BITS = 1000
MAX_FINGERPRINT = 20_000
OWN_MODULES = (MODULE, "__main__")
SCALARS = frozenset({int, bool, float, complex, str, bytes, range, type(None)})
BRACKETS = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


class Entries(tuple[tuple[Any, Any], ...]):
    """The (key, value) pairs of a dictionary."""


@dataclass(frozen=True, eq=False, slots=True)
class Value:
    """A value as it stood once. One `Freezer` gives values that read alike the same object."""

    plain: Any
    """A scalar, a tuple for any sequence or object, a frozenset, `Entries`, or `...` if unknown."""
    text: str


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
        plain, text = self._copy(thing, MAX_LEVELS)
        self.work += MAX_ITEMS - self._room
        value = self._by_text.setdefault(text, Value(plain, text))
        if fingerprint is not None:
            self._by_fingerprint[fingerprint] = value
        return value

    def freeze_all(self, variables: Mapping[str, Any]) -> dict[str, Value]:
        """An object's attributes count as variables of their own, such as `self.cols`."""
        frozen, freeze = {}, self.freeze
        for name, thing in variables.items():
            if type(thing) in SCALARS or type(thing) in BRACKETS:
                frozen[name] = freeze(thing)
            elif not _is_data(thing):
                continue
            elif (fields := _attributes(thing)) or name == "self":
                frozen |= {f"{name}.{field}": freeze(held) for field, held in fields.items()}
            else:
                frozen[name] = freeze(thing)
        return frozen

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

    def _copy(self, thing: Any, levels: int) -> tuple[Any, str]:
        kind = type(thing)
        self._room -= 1
        if kind in SCALARS:
            return _scalar(thing)
        if not levels:
            return ..., "..."
        if issubclass(kind, dict):
            return self._copy_entries(dict.items(thing), levels)
        for base, brackets in BRACKETS.items():
            if issubclass(kind, base):
                return self._copy_items(base.__iter__(thing), brackets, levels)
        if kind.__module__ == "numpy" and getattr(thing, "size", MAX_ITEMS) < MAX_ITEMS:
            return self._copy(thing.tolist(), levels - 1)
        if fields := _attributes(thing):
            plains, texts = self._copy_all(fields.values(), levels)
            named = ", ".join(f"{name}={text}" for name, text in zip(fields, texts, strict=False))
            return tuple(plains), f"{kind.__name__}({named})"
        return ..., f"<{kind.__name__}>"

    def _copy_all(self, things: Iterable[Any], levels: int) -> tuple[list[Any], list[str]]:
        plains: list[Any] = []
        texts: list[str] = []
        for thing in things:
            if self._room <= 0:
                return [*plains, ...], [*texts, "..."]
            plain, text = self._copy(thing, levels - 1)
            plains.append(plain)
            texts.append(text)
        return plains, texts

    def _copy_items(self, things: Iterable[Any], brackets: str, levels: int) -> tuple[Any, str]:
        plains, texts = self._copy_all(things, levels)
        if brackets == "{}":
            if all(type(plain) is int for plain in plains):
                texts = list(map(str, sorted(plains)))
            else:
                texts.sort()
            return frozenset(plains), f"{{{', '.join(texts)}}}" if texts else "set()"
        comma = "," if brackets == "()" and len(texts) == 1 else ""
        return tuple(plains), f"{brackets[0]}{', '.join(texts)}{comma}{brackets[1]}"

    def _copy_entries(self, entries: Iterable[tuple[Any, Any]], levels: int) -> tuple[Any, str]:
        plains, texts = self._copy_all((part for entry in entries for part in entry), levels)
        written = [": ".join(texts[at : at + 2]) for at in range(0, len(texts), 2)]
        return Entries(zip(plains[::2], plains[1::2], strict=False)), f"{{{', '.join(written)}}}"


def _is_data(thing: Any) -> bool:
    """Is this worth showing as a variable? Functions, classes and modules are not."""
    return not callable(thing) and type(thing) is not ModuleType


def _attributes(thing: Any) -> dict[str, Any]:
    """Return the data that an object of a program's own class holds, with that of its class."""
    kind = type(thing)
    if kind in SCALARS or kind.__module__ not in OWN_MODULES or issubclass(kind, (*BRACKETS, dict)):
        return {}
    found = {}
    for name, member in vars(kind).items():
        if type(member) is MemberDescriptorType:  # a slot
            try:
                found[name] = member.__get__(thing)
            except AttributeError:
                continue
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


def size(plain: Any) -> int | None:
    """Say how many results a value stands for: its length, or the number itself.

    >>> size((1, 3)), size(2), size(None)
    (2, 2, None)
    """
    if isinstance(plain, tuple | frozenset | list | set):
        return len(plain)
    return plain if type(plain) is int else None
