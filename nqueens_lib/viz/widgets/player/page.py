"""One page that holds the player and a recording, and needs nothing else."""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from nqueens_lib.api.recording import Recording
from nqueens_lib.viz.widgets import bundle
from nqueens_lib.viz.widgets.player.still import still

TEMPLATE = Path(__file__).with_suffix(".html")


def state_of(recording: Recording) -> dict[str, Any]:
    """Return what `index.js` takes: its runs by name, and the one to start with."""
    # A program's strings may hold lone surrogates, which UTF-8 cannot.
    data = json.loads(json.dumps(recording.data, ensure_ascii=False).encode("utf-8", "replace"))
    return {"runs": {"only": data}, "first": "only"}


def page(recording: Recording) -> str:
    """Return the page, which is to be saved as UTF-8."""
    state = state_of(recording)
    run = state["runs"]["only"]
    return Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        title=escape(f"Watch {run['call'] or 'a program'}"),
        style=bundle.style_sheet(),
        player=bundle.holder("player", {"_recording": state}, still(run)),
        script=bundle.page_script("player"),
    )
