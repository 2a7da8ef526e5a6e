"""Ways to compare a result with the reference's. Each says what is wrong, or returns None."""

from collections.abc import Callable
from typing import Any, TypeAlias

from nqueens_lib.wording import kind_of, plural, shorten

Args: TypeAlias = tuple[Any, ...]
Check: TypeAlias = Callable[[Args, Any, Any], str | None]
"""Takes the arguments, the learner's result and the reference's."""

BRIEF = 30  # characters of a value that fit into a sentence


def exact(args: Args, result: Any, expected: Any) -> str | None:
    """Require an equal value. Lists and tuples count as alike; True and 1 do not."""
    if _frozen(result) == _frozen(expected):
        return None
    if _family(result) != _family(expected):
        return f"The result is {kind_of(result)}, but should be {kind_of(expected)}."
    if max(len(shorten(result)), len(shorten(expected))) <= BRIEF:
        return f"The result is `{shorten(result)}`, but should be `{shorten(expected)}`."
    return "The result is not the expected one."


def any_order(args: Args, result: Any, expected: Any) -> str | None:
    """Require the same items, each as often, in any order."""
    if not isinstance(result, list | tuple | set | frozenset):
        return f"The result is {kind_of(result)}, but should be {kind_of(expected)}."
    wanted = [_frozen(item) for item in expected]
    lacking = list(wanted)
    for item in result:
        if (key := _frozen(item)) not in wanted:
            return f"The result holds `{shorten(item)}`, which does not belong there."
        if key not in lacking:
            return f"The result holds `{shorten(item)}` too often."
        lacking.remove(key)
    if not lacking:
        return None
    first = list(expected)[wanted.index(lacking[0])]
    others = f" and {plural(len(lacking) - 1, 'other')}" if len(lacking) > 1 else ""
    return f"The result lacks `{shorten(first)}`{others}."


def any_order_inside(args: Args, result: Any, expected: Any) -> str | None:
    """Compare as `any_order` does, and ignore the order inside each item too."""
    if isinstance(result, list | tuple):
        result = [sorted(item) for item in result]
    return any_order(args, result, [sorted(item) for item in expected])


def _family(value: Any) -> type:
    return list if isinstance(value, list | tuple) else type(value)


def _frozen(value: Any) -> Any:
    """Bring a value into the form in which it is compared."""
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return (bool, value) if isinstance(value, bool) else value


COMPARISONS: dict[str, Check] = {
    "exact": exact,
    "any-order": any_order,
    "any-order-inside": any_order_inside,
}
