"""The two promises: programs written for a release keep working, and its files keep opening.

Each folder here holds what one release offered and stored, and is never edited. To add one, build
the book and run `python -m tests.release.record`. The addresses and the drafts need the site, so
`tests/browser` holds us to those.
"""

import json
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/offered.json"))


def offered(release):
    return json.loads((release / "offered.json").read_bytes())
