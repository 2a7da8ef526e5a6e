"""Print the number of solutions for N queens."""

import argparse
from math import prod
from pathlib import Path

from nqueens_lib import fast
from nqueens_lib.api.solving import COUNT_METHODS, COUNTERS, pick_method
from nqueens_lib.system import say

# For each plain method: the first n that makes a user wait, and its seconds on a recent machine.
FIRST_SLOW = {
    "scan": (12, 6),
    "diagonals": (13, 4),
    "bitmask": (14, 6),
    "mirror": (14, 3),
    "color_split": (15, 14),
}
GROWTH = 0.41
"""From n - 1 to n, the search tree grows about `GROWTH * n` times."""

UNITS = {"years": 365 * 86_400, "days": 86_400, "hours": 3_600, "minutes": 60, "seconds": 1}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("n", type=int, metavar="N", help="the size of the board")
    parser.add_argument(
        "--method", default="auto", metavar="M", help=f"{', '.join(COUNT_METHODS)} (default: auto)"
    )
    parser.add_argument(
        "--workers", type=int, metavar="K", help="threads for the fast method (default: all cores)"
    )
    parser.add_argument(
        "--checkpoint",
        metavar="FILE",
        help="save the fast method's work in FILE, and resume from it if it exists",
    )


def run(args: argparse.Namespace) -> int:
    n = fast.checked_size(args.n)
    needs_fast = args.workers is not None or args.checkpoint is not None
    method, advice = pick_method(n, "fast" if needs_fast and args.method == "auto" else args.method)
    if method == "fast":
        print(count_fast(n, args.workers, args.checkpoint))
        return 0
    if needs_fast:
        raise ValueError(f"--workers and --checkpoint go with --method fast, not {method}")
    if warning := slow_warning(n, method):
        say(f"nqueens: warning: {warning}" + ("" if advice else "; --method fast is far quicker"))
    if advice:
        say(f"nqueens: {advice}")
    print(COUNTERS[method](n))
    return 0


def count_fast(n: int, workers: int | None, checkpoint: str | None) -> int:
    """Run the fast counter. On Ctrl-C, say how to carry on."""
    try:
        return fast.count(n, workers=workers, checkpoint=checkpoint)
    except KeyboardInterrupt:
        if checkpoint and Path(checkpoint).is_file():
            say(f"nqueens: the same command resumes from {checkpoint}")
        raise


def slow_warning(n: int, method: str) -> str | None:
    """Say about how long a plain method will take, if that is more than a moment."""
    first_slow, seconds = FIRST_SLOW[method]
    if n < first_slow:
        return None
    estimate = seconds * prod(GROWTH * size for size in range(first_slow + 1, n + 1))
    return f"{method} is slow for n = {n} and may take {roughly(estimate)} (Ctrl-C stops it)"


def roughly(seconds: float) -> str:
    """Put a time of 2 seconds or more into words, to one significant figure.

    >>> roughly(130), roughly(2_000_000)
    ('2 minutes', '20 days')
    """
    unit = next(unit for unit, length in UNITS.items() if seconds >= 2 * length)
    return f"{float(f'{seconds / UNITS[unit]:.1g}'):,.0f} {unit}"
