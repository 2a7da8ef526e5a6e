"""Import the judge once, and then fork a fresh child for each request. Windows cannot fork.

The launcher never runs a learner's code, so it is always free to guard the child that does. A
thread in the child would not be: one long step of the code can hold up all its threads.
"""

import gc
import json
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from nqueens_lib.running import child, limits

GLANCE = 0.02  # seconds between looks at the memory, where it has to be watched


def main() -> None:
    """Serve the requests on standard input, one to a line, until it is closed."""
    for line in sys.stdin.buffer:
        request = json.loads(line)
        for module in request["preload"]:
            import_module(module)
        _launch(request)
        os.write(1, b'\n{"ended": true}\n')  # the child may have left a line half written


if sys.platform == "win32":

    def _launch(request: dict[str, Any]) -> None:
        child.serve(request)

else:
    import select
    import signal

    def _launch(request: dict[str, Any]) -> None:
        is_capped = limits.can_cap_memory()
        lifeline, held = os.pipe()  # which closes when the child ends, however it ends
        gc.freeze()  # or the child would copy every page that its collector looks at
        if not (pid := os.fork()):
            os.setsid()
            child.serve(request)
        os.close(held)
        try:
            # Our input closes when the parent gives up, and also when it is killed.
            while not select.select([0, lifeline], [], [], None if is_capped else GLANCE)[0]:
                if limits.memory_of_group(pid) > limits.MAX_MEMORY:
                    break
        finally:
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(lifeline)
