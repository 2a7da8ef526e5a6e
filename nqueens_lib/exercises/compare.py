"""Reduce a result to plain data, and compare it with the reference's."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, KeysView, ValuesView
from numbers import Integral, Real
from typing import Any, TypeAlias

from nqueens_lib.wording import kind_of, plural, shorten, times

Args: TypeAlias = tuple[Any, ...]
Check: TypeAlias = Callable[[Args, Any, Any], str | None]
"""Takes the arguments, a result and the reference's. Says what is wrong, or returns None."""

BRIEF = 30  # characters of a value that fit into a sentence
COLLECTIONS = (list, tuple, set, frozenset)
LIST_LIKE = (Iterator, KeysView, ValuesView, deque, range)
SCALARS = {int, bool, float, complex, str, bytes, type(None)}


class Opaque:
    """Stands for an object that is no plain data. It equals nothing, and runs nobody's code."""

    def __init__(self, type_name: str) -> None:
        self.type_name = type_name

    def __repr__(self) -> str:
        return f"<{self.type_name} object>"


def plain(value: Any, _around: tuple[int, ...] = ()) -> Any:
    """Copy a result into Python's own types, so that it has no say in how it is compared.

    All that is as good as a list becomes one.

    >>> plain(map(reversed, ["ab"])), plain((True, [range(2)], object()))
    ([['b', 'a']], (True, [[0, 1]], <object object>))
    """
    kind, around = type(value), (*_around, id(value))
    if kind in SCALARS:
        return value
    if id(value) in _around:  # it holds itself
        return Opaque(kind.__name__)
    if issubclass(kind, dict):
        return {plain(key, around): plain(item, around) for key, item in dict.items(value)}
    if issubclass(kind, LIST_LIKE + COLLECTIONS):
        base: Any = next((base for base in COLLECTIONS if issubclass(kind, base)), list)
        items = [*value]
        is_flat = SCALARS.issuperset(map(type, items))
        return base(items if is_flat else [plain(item, around) for item in items])
    if hasattr(kind, "tolist"):  # NumPy's arrays and numbers
        return plain(value.tolist(), around)
    for base, convert in ((Integral, int), (Real, float), (str, "".join), (bytearray, bytes)):
        if issubclass(kind, base):
            return convert(value)
    return Opaque(kind.__name__)


def exact(args: Args, result: Any, expected: Any) -> str | None:
    """Require an equal value. Lists and tuples count as alike; True and 1 do not."""
    if _frozen(result) == _frozen(expected):
        return None
    if _family(result) != _family(expected):
        return _wrong_kind(result, expected)
    if max(len(shorten(result)), len(shorten(expected))) <= BRIEF:
        return f"The result is `{shorten(result)}`, but should be `{shorten(expected)}`."
    return "The result is not the expected one."


def any_order(args: Args, result: Any, expected: Any) -> str | None:
    """Require the same items, each as often, in any order.

    >>> any_order((), ["a", "a", "x"], ["a", "b", "c"])
    "The result lacks `'b'` and 1 other. It holds `'x'`, which does not belong there. \
It holds `'a'` twice."
    """
    return _differences(result, expected, _frozen)


def any_order_inside(args: Args, result: Any, expected: Any) -> str | None:
    """Compare as `any_order` does, and ignore the order inside each item too.

    >>> any_order_inside((), [[1, 2], [2, 1]], [[1, 2]])
    'The result holds `[1, 2]` twice, counting `[2, 1]` as the same.'
    """
    return _differences(result, expected, _as_bag)


COMPARISONS: dict[str, Check] = {
    "exact": exact,
    "any-order": any_order,
    "any-order-inside": any_order_inside,
}


def _differences(result: Any, expected: Any, key: Callable[[Any], Hashable]) -> str | None:
    """Say what is missing, what is extra and what is repeated, with a sample of each."""
    if not isinstance(result, COLLECTIONS):
        return _wrong_kind(result, expected)
    found, wanted = _grouped(result, key), _grouped(expected, key)
    missing = [item for k, items in wanted.items() for item in items[len(found.get(k, ())) :]]
    extra = [items[0] for k, items in found.items() if k not in wanted]
    repeats = [items for k, items in found.items() if 0 < len(wanted.get(k, ())) < len(items)]
    faults = []
    if missing:
        faults.append(f"lacks {_sample(missing)}")
    if extra:
        verb = "does" if len(extra) == 1 else "do"
        faults.append(f"holds {_sample(extra)}, which {verb} not belong there")
    if repeats:
        faults.append(f"holds {_repeated(repeats)}")
    return f"The result {'. It '.join(faults)}." if faults else None


def _grouped(items: Iterable[Any], key: Callable[[Any], Hashable]) -> dict[Hashable, list[Any]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _sample(items: list[Any]) -> str:
    others = f" and {plural(len(items) - 1, 'other')}" if len(items) > 1 else ""
    return f"`{shorten(items[0])}`{others}"


def _repeated(repeats: list[list[Any]]) -> str:
    first, *copies = repeats[0]
    words = f"`{shorten(first)}` {times(len(copies) + 1)}"
    if reordered := [copy for copy in copies if _frozen(copy) != _frozen(first)]:
        words += f", counting `{shorten(reordered[0])}` as the same"
    return words + (f", and repeats {plural(len(repeats) - 1, 'other')}" if repeats[1:] else "")


def _wrong_kind(result: Any, expected: Any) -> str:
    return f"The result is {kind_of(result)}, but should be {kind_of(expected)}."


def _family(value: Any) -> type:
    return list if isinstance(value, list | tuple) else type(value)


def _as_bag(item: Any) -> Hashable:
    if isinstance(item, COLLECTIONS):
        return frozenset(Counter(map(_frozen, item)).items())
    return _frozen(item)


def _frozen(value: Any) -> Hashable:
    """Bring a value into the form in which it is compared."""
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return dict, frozenset((key, _frozen(item)) for key, item in value.items())
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, bool):
        return bool, value
    scalar: Hashable = value
    return scalar
