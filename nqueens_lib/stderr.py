"""Standard error, for news that is not worth losing a count over."""

import os
import sys
from contextlib import suppress
from pathlib import Path


class Stderr:
    """Writes to `sys.stderr`, or nowhere if that is missing, closed or a broken pipe."""

    def __init__(self) -> None:
        self.encoding = getattr(sys.stderr, "encoding", None) or "ascii"

    def write(self, text: str) -> None:
        with suppress(AttributeError, OSError, ValueError):
            try:
                sys.stderr.write(text)
                sys.stderr.flush()
            except OSError:  # A closed pipe is EPIPE, but EINVAL on Windows.
                # The text is still in the buffer, and Python would fail on it again as it exits.
                with Path(os.devnull).open("wb") as nowhere:
                    os.dup2(nowhere.fileno(), sys.stderr.fileno())

    def flush(self) -> None:
        """Do nothing, since every write is flushed."""

    def isatty(self) -> bool:
        with suppress(AttributeError, ValueError):
            return sys.stderr.isatty()
        return False


def say(line: str) -> None:
    """Tell the user something, if there is any way to."""
    Stderr().write(line + "\n")
