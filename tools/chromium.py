"""The browser that prints the PDF and runs the tests."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright


def chromium(playwright: Playwright) -> Browser:
    """Start the Chromium on the PATH, or else Playwright's own, which is fetched once."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    if not found and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(executable_path=found)
