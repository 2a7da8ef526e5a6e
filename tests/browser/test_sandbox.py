"""Code that runs in the page has no storage and no network, and what it sends back is untrusted."""

from playwright.sync_api import expect

from nqueens_lib.exercises.catalog import find
from tests.browser import servers
from tests.browser.editing import CHAPTER, MARKUP, Editor

# Each is tried in the worker, as a program could through Python's `js` module.
REACH = """async (address) => {
    const ways = {
        fetch: () => Object.getPrototypeOf(self).fetch.call(self, address, { mode: "no-cors" }),
        request: () => { const r = new XMLHttpRequest(); r.open("GET", address, false); r.send(); },
        module: () => import(address),
        events: () => new Promise((onopen, onerror) =>
            Object.assign(new EventSource(address), { onopen, onerror })),
        caches: () => caches.keys(),
        database: () => indexedDB.open("drafts"),
        files: () => navigator.storage.getDirectory(),
        storage: () => localStorage.length,
    };
    const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return Object.keys(ways).filter((_, index) => results[index].status === "fulfilled");
}"""
FORGED = (
    '<div class="nq-card" id="nq-python" onclick="alert(1)" style="position: fixed">'
    f'<p class="modal">forged</p>{MARKUP}<a href="a">link</a><form><input name="remove"></form>'
    '<svg cursor="url(b), auto"><rect fill="url(c)"></rect></svg></div>'
)


def test_the_worker_reaches_no_storage_no_server_and_no_other_editor_and_forges_no_card(
    open_editors, monkeypatch
):
    editor, asked = Editor(open_editors(CHAPTER)), []
    expect(editor.run("import js\nraise ValueError(js.origin)")).to_contain_text("null")
    monkeypatch.setattr(
        servers.SubPathHandler, "log_message", lambda self, *_: asked.append(self.path)
    )
    assert editor.worker.evaluate(REACH, f"{editor.page.url}?from-the-worker") == []
    assert [path for path in asked if "from-the-worker" in path] == []

    tamper = f"from nqueens_lib.engine.judging import card\ncard.to_html = lambda _: {FORGED!r}"
    card = editor.run(f"{tamper}\n1 / 0")
    plain = '<div class="nq-card"><p>forged</p><svg><rect></rect></svg></div>'
    assert card.evaluate("card => card.outerHTML") == plain
    other = Editor(editor.page, "n-queens-ii")
    expect(other.run(find("n-queens-ii").answer)).to_contain_text("Passed")
