"""An editor in which any Python program can be watched, with examples to start from."""

import json
from html import escape
from typing import Any

import traitlets

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.engine.hosts.protocol import Request
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.viz.widgets.base import AskingWidget


class WatchBox(AskingWidget):
    """Each example has a `title`, its `code`, and the `function`, `call` and `expect` to watch."""

    _kind = "watch-box"
    _examples = traitlets.List(traitlets.Dict()).tag(sync=True)

    def __init__(self, *examples: dict[str, Any]) -> None:
        super().__init__(_examples=list(examples))

    def _answer(self, text: str) -> dict[str, Any]:
        try:
            with ProcessHost() as host:
                reply = host.run(Request.from_data(json.loads(text)))
        except ValueError as error:
            return {"symptom": str(error)}
        return {"symptom": str(reply)} if isinstance(reply, Verdict) else dict(reply)

    def _still(self) -> str:
        titles = escape(", ".join(example["title"] for example in self._examples))
        return f"<p>On a screen, an editor stands here, with these examples: {titles}.</p>"
