"""The built book, and a browser to measure it in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools.chromium import chromium as launch

SITE = Path(os.environ.get("NQUEENS_SITE") or Path(__file__).parents[1] / "_build" / "html")


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start the browser that the tests use."""
    with sync_playwright() as playwright:
        yield launch(playwright)
