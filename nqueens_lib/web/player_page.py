"""One page that holds the player and a recording, and needs nothing else."""

from html import escape
from pathlib import Path
from string import Template
from typing import Any

from nqueens_lib.tracing.recording import Recording
from nqueens_lib.web import bundle
from nqueens_lib.web.player_still import still

TEMPLATE = Path(__file__).with_suffix(".html")


def state_of(recording: Recording) -> dict[str, Any]:
    """Return what `js/widgets/player.js` takes: its runs by name, and the one to start with."""
    return {"runs": {"only": recording.data}, "first": "only"}


def page(recording: Recording) -> str:
    """Return the page, which is to be saved as UTF-8."""
    data = recording.data
    text = Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        title=escape(f"Watch {data['call'] or 'a program'}"),
        style=bundle.style_sheet(),
        player=bundle.holder("player", {"_recording": state_of(recording)}, still(data)),
        script=bundle.page_script("player"),
    )
    # A program's strings may hold lone surrogates, which UTF-8 cannot.
    return text.encode("utf-8", "replace").decode("utf-8")
