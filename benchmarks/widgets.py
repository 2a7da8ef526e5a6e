"""Milliseconds to draw a step or a jump in the player and the race, and each chapter's size."""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page

import nqueens_lib as nq
from benchmarks.browser import SITE, chromium
from nqueens_lib.exercises.catalog import find
from nqueens_lib.viz.widgets.player import page as player_page

WIDGETS = {
    "03-scan": "player",
    "04-diagonals": "player",
    "05-bitmasks": "player",
    "06-cost": "race",
}
SIZES = (6, 8)  # The largest whole search, and the largest board.
# Worked answers stand in for a learner's code. The run for n = 9 is cut at the limit of steps.
WATCHED = [("n-queens", "4"), ("n-queens", "6"), ("n-queens", "9"), ("sudoku", None)]
FIBONACCI = "def ways(n):\n    return 1 if n < 2 else ways(n - 1) + ways(n - 2)"
MOVES = 60

# A move is made as a frame begins. A message posted then arrives once that frame has been painted.
TIME_MOVES = """async (scrubber, positions) => {
    const times = [];
    for (const position of positions) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        scrubber.value = position;
        scrubber.dispatchEvent(new Event("input"));
        const { port1, port2 } = new MessageChannel();
        await new Promise((painted) => { port1.onmessage = painted; port2.postMessage(null); });
        times.push(performance.now() - start);
    }
    return times;
}"""


def time_moves(widget: Locator) -> str:
    """Time the last steps, where the tree is largest, and jumps all over the recording."""
    widget.scroll_into_view_if_needed()
    scrubber = widget.locator(".nq-scrubber input")
    last = int(scrubber.get_attribute("max") or 0)
    moves = {
        "step": list(range(last - MOVES, last)),
        "jump": [last * (23 * move % MOVES) // MOVES for move in range(MOVES)],
    }
    times = {name: scrubber.evaluate(TIME_MOVES, positions) for name, positions in moves.items()}
    return "   ".join(
        f"{name} {statistics.median(each):4.1f} ms, {max(each):4.1f} ms"
        for name, each in times.items()
    )


def print_chapters(page: Page) -> None:
    for chapter, kind in WIDGETS.items():
        page.goto((SITE / "book" / f"{chapter}.html").resolve().as_uri())
        widget = page.locator(f'[data-nq="{kind}"]').last.locator(".nq-live")
        for n in SIZES:
            widget.get_by_label("Choose n").fill(str(n))
            print(f"  {chapter:<13} n = {n}        {time_moves(widget)}")


def print_watched(page: Page, folder: Path) -> None:
    runs = [(name, nq.watch(find(name).answer, exercise=name, call=call)) for name, call in WATCHED]
    runs.append(("5,167 nodes", nq.watch(FIBONACCI, call="17")))
    for number, (name, recording) in enumerate(runs):
        path = folder / f"{number}.html"
        path.write_text(player_page.page(recording), encoding="utf-8")
        page.goto(path.as_uri())
        steps = f"{len(recording.steps):,} steps"
        print(f"  {name:<13} {steps:<12} {time_moves(page.locator('.nq-player'))}")
    page.get_by_label("Show the whole tree").click()
    print(f"  {name:<13} {'all in view':<12} {time_moves(page.locator('.nq-player'))}")


def print_times() -> None:
    print(f"Script, layout and paint in Chromium: median and worst of {MOVES} (a frame is 17 ms)")
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        print_chapters(page)
        print_watched(page, Path(folder))


def print_sizes() -> None:
    print("Each page's HTML with its data, gzipped (target 400 KB)")
    for path in sorted(SITE.glob("book/*.html")):
        kilobytes = len(gzip.compress(path.read_bytes(), compresslevel=6)) / 1000
        print(f"  {path.stem:<22} {kilobytes:4.0f} KB")


def main() -> None:
    if not (SITE / "book").exists():
        raise SystemExit(f"{SITE} holds no book: run `make book` first")
    print_times()
    print_sizes()
