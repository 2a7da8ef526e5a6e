"""Run the `nqueens` command in another process, and interrupt it, on any system."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests import ROOT

# A shell starts a background job with Ctrl-C ignored, as nohup does SIGHUP, and
# its children inherit that.
# Windows can send only Ctrl-Break to one process, so there that stands in for it.
WITH_CTRL_C = (
    "import runpy, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    "signal.signal(getattr(signal, 'SIGBREAK', signal.SIGINT), signal.default_int_handler);"
    "hasattr(signal, 'SIGHUP') and signal.signal(signal.SIGHUP, signal.SIG_DFL);"
    "runpy.run_module('nqueens_lib', run_name='__main__')"
)


@contextmanager
def started(*args, stderr=subprocess.PIPE):
    """Start the command, and see that it is gone afterward."""
    with subprocess.Popen(
        [sys.executable, "-c", WITH_CTRL_C, *map(str, args)],
        env=os.environ | {"PYTHONUNBUFFERED": "", "PYTHONIOENCODING": "utf-8"},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def press_ctrl_c(process):
    process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))
