"""Ways to run the counter in another process, and to watch it."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

from tests import ROOT

PATIENCE = 600
"""Seconds. It only ends a test that hangs: no busy machine comes near it."""


def python(code, **environment):
    """Run some code in a fresh Python, which must succeed."""
    result = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert result.returncode == 0, result.stderr
    return result


def jobs_saved(path):
    """Count the finished jobs in a checkpoint, or return -1 if there is none yet."""
    with suppress(FileNotFoundError):
        fields = json.loads(path.read_bytes())
        return fields["done_below"] + len(fields["also_done"])
    return -1


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
