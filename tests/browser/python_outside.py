"""A stand-in for the page's Python, for tests that need true verdicts but are not about Pyodide.

Pyodide takes seconds to start, and each editor gets a new one. A fork of the judge takes none.
"""

import json

from nqueens_lib.engine.hosts import page
from nqueens_lib.viz.widgets.base import serve_editor

STAND_IN = """{
    window.Worker = class {
        terminate() {}
        async postMessage({ port, method, text }) {
            const done = port ? true : { result: JSON.parse(await top.answer(method, text)) };
            this.onmessage?.({ data: { done } });
        }
    };
}"""


def answer(method, text):
    if method.endswith(":read_homework"):
        return page.read_homework(text, len)
    return json.dumps(serve_editor(text))


def install(tab):
    tab.expose_function("answer", answer)
    tab.add_init_script(STAND_IN)
