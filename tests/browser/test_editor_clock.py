"""The time limit in the page, with a stand-in for the worker and a clock that the test moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import CHAPTER, Editor

STAND_IN = """
window.jobs = 0;
const card = (text) => ({ card: `<div class="nq-card">${text}</div>` });
window.Worker = class {
    terminate() {}
    postMessage({ port }) {
        const page = top; // The worker is made in a frame.
        const send = (data) => this.onmessage({ data });
        if (port) return send({ done: true });
        page.jobs += 1;
        send({ step: { label: "n = 9", seconds: 5, if_late: card("late") } });
        page.printMore = () => send({ step: { seconds: null, if_late: card("late, printed") } });
        page.finish = () => send({ done: { result: card("in time") } });
    }
};
window.hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.fixture
def editor(open_editors):
    return Editor(open_editors(CHAPTER, init_script=STAND_IN))


def start_run(editor, jobs):
    editor.button("Run").dispatch_event("click")
    expect(editor.status).to_have_text("Running…")
    assert editor.page.evaluate("jobs") == jobs


def test_only_time_in_which_the_code_could_run_counts(editor):
    page, clock = editor.page, editor.page.clock
    clock.install(time=0)
    clock.pause_at(3600)

    start_run(editor, 1)
    clock.fast_forward(17_000)  # As when a laptop's lid is closed and opened.
    page.evaluate("finish()")
    expect(editor.status).to_have_text("in time")

    start_run(editor, 2)
    clock.run_for(4_000)
    page.evaluate("printMore()")
    clock.run_for(1_100)
    expect(editor.status).to_have_text("late, printed")

    start_run(editor, 3)
    page.evaluate("hide(true)")
    clock.run_for(17_000)
    page.evaluate("hide(false)")
    clock.run_for(3_000)
    page.evaluate("finish()")
    expect(editor.status).to_have_text("in time")
