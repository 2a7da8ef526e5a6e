"""Let a learner's code recurse as deeply as plain Python does, here and in the page."""

import functools
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

# Python's own 1000. Python 3.11 also counts calls such as `any`, and must pass what the page does.
USUAL_DEPTH = 1000 if sys.version_info >= (3, 12) else 1500
MAX_DEPTH = 250_000  # an endless recursion must reach it well within the time limit
LEADING = 10  # calls between the confinement and the code
KEPT = 100  # calls of a long traceback, which are enough to see what repeats


@contextmanager
def recursion_limit(depths: list[int]) -> Iterator[None]:
    """Count the depth from here, so that the judge's own calls take none of it.

    The limits that the code sets are added to `depths`, and the last of them holds.
    """
    set_limit, before = sys.setrecursionlimit, sys.getrecursionlimit()
    base = sum(1 for _ in traceback.walk_stack(None)) + LEADING

    def set_from_here(limit: int, /) -> None:
        set_limit(base + min(max(limit, USUAL_DEPTH), MAX_DEPTH))
        depths.append(limit)

    set_from_here(depths.pop() if depths else USUAL_DEPTH)
    sys.setrecursionlimit = set_from_here
    try:
        yield
    finally:
        sys.setrecursionlimit = set_limit
        set_limit(before)


def shortened(error: BaseException) -> BaseException:
    """Let go of the inner calls of a traceback, one at a time.

    Python frees such a chain recursively, which overflows the small stack of a browser's worker.
    """
    links = [error.__traceback__]
    while links[-1]:
        links.append(links[-1].tb_next)
    while len(links) > KEPT:
        links.pop()
        if last := links[-1]:
            last.tb_next = None
    return error


def _cache_in_python() -> None:
    """Give `@cache` its twin in Python, since every call through C uses the browser's stack."""
    saved = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = type(sys)("_functools")  # so that the import of its C parts fails
    try:
        twin = import_module("functools")
        vars(functools).update(cache=twin.cache, lru_cache=twin.lru_cache)
    finally:
        sys.modules.update(saved)


if sys.platform == "emscripten":
    _cache_in_python()
