"""The browser that prints the PDF and runs the tests."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

# The headless shell comes first. It draws no window, and so opens a page in half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


def chromium(playwright: Playwright, *flags: str) -> Browser:
    """Start the Chromium on the PATH, or else Playwright's own, which is fetched once."""
    found = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not found and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(executable_path=found, args=flags)
