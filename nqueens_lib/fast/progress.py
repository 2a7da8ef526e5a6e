"""The progress bar."""

from typing import Any

from tqdm import tqdm

from nqueens_lib.stderr import Stderr

LONG_RUN_SECONDS = 2


def progress_bar(n: int, done: int, jobs: int, show: bool | None) -> "tqdm[Any]":
    """Return a bar that appears at once, never, or (for None) when the count turns out long."""
    stderr = Stderr()
    # It is plain text in notebooks too, where a widget would leave nothing in a saved page.
    return tqdm(
        desc=f"n = {n}",
        initial=done,
        total=jobs,
        file=stderr,
        disable=show is False,
        delay=0 if show else LONG_RUN_SECONDS,
        mininterval=0.2 if stderr.isatty() else 2,  # a log file keeps every redrawing
        miniters=0,
        smoothing=0,  # the plan mixes its jobs, so the average so far is the best estimate
        bar_format="{desc}: {percentage:5.1f}% |{bar:24}| {elapsed} so far, {remaining} left",
    )
