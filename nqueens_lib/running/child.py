"""The child process: read one request, judge it, and report in lines of JSON."""

import json
import os
import sys
import threading
import time
from typing import Any, NoReturn

from nqueens_lib.judging.referee import judge_here
from nqueens_lib.running import limits
from nqueens_lib.running.watch import Step, Watch
from nqueens_lib.verdict import to_data

PULSE = 0.1  # seconds between signs of life


class Channel:
    """A private line to the parent. What the code writes to the real stdout goes nowhere."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "w", encoding="ascii")
        self._lock = threading.Lock()
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)

    def send(self, **message: Any) -> None:
        line = json.dumps({"cpu": time.process_time(), **message}) + "\n"
        with self._lock:
            try:
                self._pipe.write(line)
                self._pipe.flush()
            except OSError:  # the parent is gone, and nobody else would stop us
                os._exit(1)

    def announce(self, step: Step) -> None:
        self.send(
            seconds=step.seconds, if_late=to_data(step.if_late), if_dead=to_data(step.if_dead)
        )

    def pulse(self) -> NoReturn:
        """Keep telling the parent how much processor time we have had."""
        while not limits.over_the_cap():
            time.sleep(PULSE)
            self.send()
        os._exit(1)


def main() -> NoReturn:
    """Serve the request on standard input."""
    request = json.load(sys.stdin)
    channel = Channel()
    threading.Thread(target=channel.pulse, daemon=True).start()
    limits.cap_memory()
    watch = Watch(channel.announce, seconds=request["seconds"])
    channel.send(verdict=to_data(judge_here(request["source"], request["exercise"], watch)))
    os._exit(0)  # without waiting for any thread that the code has started
