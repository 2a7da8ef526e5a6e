"""Seconds from pressing Run to the verdict, in the built book on loopback."""

import statistics
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from playwright.sync_api import Locator

from benchmarks.browser import SITE, chromium
from nqueens_lib.exercises.catalog import find

CHAPTER = "book/12-interview.html"
VISITS = 3
RIGHT = find("n-queens").answer
WRONG = RIGHT.replace(" or row + col in anti", "").replace("anti.remove", "anti.discard")
RUNS = {
    "first verdict, with an empty cache (target 10 s)": (RIGHT, "Passed"),
    "a later pass (target 2 s)": (RIGHT, "Passed"),
    "a later failure (target 2 s)": (WRONG, "Not yet"),
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def seconds_to_verdict(exercise: Locator, code: str, headline: str) -> float:
    """Put code in the editor, and time one run."""
    exercise.locator(".nq-code").evaluate("(box, code) => { ace.edit(box).setValue(code); }", code)
    run = exercise.get_by_role("button", name="Run")
    start = time.perf_counter()
    run.dispatch_event("click")
    exercise.page.wait_for_function(
        "root => root.querySelector('.nq-card')", arg=exercise.element_handle(), polling=10
    )
    seconds = time.perf_counter() - start
    if not (said := exercise.get_by_role("status").inner_text()).startswith(headline):
        raise RuntimeError(f"expected {headline!r}, but the page says {said!r}")
    return seconds


def visit(url: str) -> list[float]:
    """Time each of the runs in a new browser."""
    with chromium() as browser:
        page = browser.new_page()
        page.goto(url)
        exercise = page.locator('[data-nq="exercise"]', has_text="solveNQueens").first
        return [seconds_to_verdict(exercise, *run) for run in RUNS.values()]


def main() -> None:
    if not (SITE / CHAPTER).exists():
        raise SystemExit(f"{SITE / CHAPTER} is missing: run `make book` first")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        visits = [visit(f"http://127.0.0.1:{server.server_port}/{CHAPTER}") for _ in range(VISITS)]
        server.shutdown()
    print(f"LeetCode 51 in Chromium, median of {VISITS} visits")
    for label, times in zip(RUNS, zip(*visits, strict=True), strict=True):
        print(f"{statistics.median(times):6.2f} s  {label}")
