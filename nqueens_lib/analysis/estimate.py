"""Knuth's estimate of a search tree that is too big to walk (chapter 6)."""

from random import Random
from statistics import fmean

from nqueens_lib.analysis.profile import safe_columns


def probe(n: int, rng: Random) -> int:
    """Guess the tree's size from one random path down it."""
    queens: list[int] = []
    width = total = 1
    choices = safe_columns(queens, n)
    while choices:
        width *= len(choices)  # as if every node on this level were like ours
        total += width
        queens.append(rng.choice(choices))
        choices = safe_columns(queens, n)
    return total


def estimate_nodes(n: int, *, probes: int = 1000, seed: int = 0) -> float:
    """Average the guesses of many probes."""
    rng = Random(seed)
    return fmean(probe(n, rng) for _ in range(probes))
