"""Fetching the browser's Python from a host that gzips, stalls and fails."""

import gzip
import threading
from functools import cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.editing import CHAPTER, Editor
from tests.browser.servers import SUB_PATH, SubPathHandler

WASM = "pyodide.asm.wasm"


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), compresslevel=1)


class AwkwardHandler(SubPathHandler):
    """Gzips Pyodide's files, does not know their types, and does the server's `mischief`."""

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        if path.parent.name != "pyodide":
            return super().do_GET()
        self.server.requests.append(path.name)
        mischief = self.server.mischief if path.name == self.server.victim else None
        if mischief == "refuse":
            return self.send_error(503)
        body = gzip.compress(b"<h1>Sign in</h1>") if mischief == "garble" else gzipped(path)
        self.close_connection = True
        self.send_response(200)
        self.send_header("Content-Type", "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600" if mischief == "garble" else "no-store")
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if mischief == "stall" else body)
        if mischief == "stall":
            self.rfile.read()  # Until the browser hangs up.
        return None


@pytest.fixture
def host(site_folder):
    handler = partial(AwkwardHandler, directory=site_folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.requests, server.mischief, server.victim = [], None, WASM
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_the_download_shows_true_progress_and_recovers_from_each_failure(
    host, browser, site_folder
):
    files = [*site_folder.glob("_static/vendor/pyodide/*"), *site_folder.glob("_static/python/n*")]
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    with browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{host.server_port}{SUB_PATH}/book/{CHAPTER}.html")
        editor = Editor(page)
        editor.write("def solveNQueens(n:")
        assert host.requests == []

        host.mischief = "stall"
        with page.expect_request(f"**/{WASM}*"):
            editor.focus()  # Run then joins the download that is under way.
        editor.button("Run").click()
        expect(editor.status).to_contain_text("Downloading Python")
        shown = float(editor.status.inner_text().split("(")[1].split()[0])
        assert shown == pytest.approx(megabytes, abs=0.1)
        bar = editor.live.get_by_role("progressbar")
        page.wait_for_function("bar => bar.value > 0.5", arg=bar.element_handle())
        assert bar.evaluate("bar => bar.value") < 0.9
        editor.button("Stop").click()
        expect(editor.status).to_have_text("Stopped")

        host.mischief = "refuse"
        expect(editor.press("Run")).to_contain_text(f"503 for {WASM}")
        host.mischief, host.victim = "garble", "python_stdlib.zip"  # Python starts without it.
        expect(editor.press("Run")).to_contain_text("the download is damaged")
        host.mischief = None
        expect(editor.press("Run")).to_contain_text("Not yet")

        host.requests.clear()
        expect(editor.press("Run")).to_contain_text("Not yet")
        assert host.requests == []


def note_requests(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    return lambda name: sum(name in url for url in requests)


def test_a_reader_downloads_no_python_until_they_enter_an_editor(open_editors):
    editor = Editor(open_editors(CHAPTER, python="early"))
    requests = note_requests(editor.page)
    editor.box.hover()
    editor.button("Run").focus()
    editor.page.keyboard.press("Shift+Tab")  # Passing over an editor is still only reading.
    editor.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert requests("/pyodide/") == 0
    assert editor.page.workers == []
    with editor.page.expect_request(f"**/{WASM}*"):
        editor.page.keyboard.press("Enter")
    expect(editor.run("def solveNQueens(n:")).to_contain_text("Not yet")
    assert requests(WASM) == 1

    with editor.page.expect_request(f"**/{WASM}*"):  # On a later page, it starts by itself.
        editor.page.goto(editor.page.url.replace(CHAPTER, "practice"))


def test_who_saves_data_gets_python_only_on_run_and_without_the_snapshot(open_editors):
    saving = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } });'
    editor = Editor(open_editors(CHAPTER, init_script=saving, python="early"))
    requests = note_requests(editor.page)
    editor.box.click()
    editor.page.keyboard.type("pass")
    assert requests("/pyodide/") == 0
    expect(editor.run("def solveNQueens(n:")).to_contain_text("Not yet")
    assert (requests(WASM), requests("snapshot")) == (1, 0)
