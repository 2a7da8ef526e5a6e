"""Programs to judge."""

import json
from pathlib import Path


def read(folder, name):
    return Path(__file__).with_name(folder).joinpath(name).read_text(encoding="utf-8")


def expected_in(folder):
    """Map each specimen's name to what the judge is to say of it."""
    return json.loads(read(folder, "expected.json"))
