"""Start a compiler or a compiled program, and keep a bounded part of what it prints.

The host keeps time, and it ends its child with all the child's offspring. Only a trial, which in
Python gets a number of lines, is given a number of seconds here.
"""

import os
import subprocess
import sys
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from threading import Event, Thread
from typing import Any, NamedTuple

from nqueens_lib.engine.languages.capture import MAX_PRINTED, Output
from nqueens_lib.engine.languages.program import OnPrint
from nqueens_lib.engine.limits import MAX_MEMORY, offspring_seconds

END_OF_CALL = b"\x1e\x04\x1e"
CHUNK = 2**20  # more than a pipe holds, so that no read ends inside END_OF_CALL
MAX_COMPLAINTS = 2**18
# These would change the options that we give, or add a greeting to the output.
UNWANTED = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "GOFLAGS", "GOOS", "GOARCH"}


class Reply(NamedTuple):
    """What a process printed, up to its own end or that of a call."""

    status: int | None
    """None if it waits for the next call."""
    output: str
    complaints: str
    """The end of its standard error."""
    was_stopped: bool = False


class Command(NamedTuple):
    """A command line, and what it needs in its environment."""

    words: Sequence[str]
    environment: Mapping[str, str] = {}
    is_self_limiting: bool = False
    """Does it keep to the memory limit by an option of its own?"""

    def run(self, folder: Path) -> Reply:
        """Run it to its end."""
        return Process(self, folder).ask("", None, is_last=True)


class Process:
    """A command that runs in a folder, which takes its temporary files too. It ends with us."""

    def __init__(self, command: Command, folder: Path, seconds: float = inf) -> None:
        """It is stopped if it spends more than `seconds` of CPU time on one answer."""
        self._seconds, self._was_stopped = seconds, False
        inherited = {name: value for name, value in os.environ.items() if name not in UNWANTED}
        temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
        with _memory_limit(command.is_self_limiting):
            self._child: Any = subprocess.Popen(
                command.words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env={**inherited, **temporary, **command.environment},
            )
        weakref.finalize(self, _end, self._child)

    def ask(
        self, typed: str, on_print: OnPrint | None, *, is_last: bool, limit: int = MAX_PRINTED
    ) -> Reply:
        """Write to its standard input, and wait."""
        child, output, complaints = self._child, Output(on_print, limit), bytearray()
        with suppress(OSError):  # it has ended already, and its status will say why
            child.stdin.write(typed.encode())
            (child.stdin.close if is_last else child.stdin.flush)()

        def keep_end(chunk: bytes) -> None:
            complaints.extend(chunk)
            del complaints[:-MAX_COMPLAINTS]

        listener = Thread(target=_listen, args=(child.stderr, keep_end), daemon=True)
        listener.start()
        answered = Event()
        Thread(target=self._stop_if_late, args=(answered,), daemon=True).start()
        is_waiting = _listen(child.stdout, output.write)
        listener.join()
        status = None if is_waiting else child.wait()
        answered.set()
        return Reply(status, output.text, complaints.decode(errors="replace"), self._was_stopped)

    def _stop_if_late(self, answered: Event) -> None:
        deadline = offspring_seconds() + self._seconds
        while deadline < inf and not answered.wait(0.05):
            if offspring_seconds() > deadline:
                self._was_stopped = True
                self._child.kill()


def _listen(pipe: Any, hear: Callable[[bytes], object]) -> bool:
    """Pass on what comes, and return whether the end of a call came before that of the pipe."""
    while chunk := pipe.read1(CHUNK):
        printed, end, _ = chunk.partition(END_OF_CALL)
        hear(printed.replace(b"\r", b""))
        if end:
            return True
    return False


def _end(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


@contextmanager
def _memory_limit(is_self_limiting: bool) -> Iterator[None]:
    """Have a new process inherit a limit on the memory that it writes, not on its addresses.

    Java, Go and the address sanitizer all reserve far more addresses than they use.
    """
    if sys.platform != "linux":  # elsewhere the judge's own limit is on the memory in use
        yield
        return
    import resource

    addresses, data = map(resource.getrlimit, (resource.RLIMIT_AS, resource.RLIMIT_DATA))
    resource.setrlimit(resource.RLIMIT_AS, (addresses[1], addresses[1]))
    if addresses[0] == MAX_MEMORY and not is_self_limiting:
        with suppress(ValueError):  # the system's limit is lower still
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, data[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, addresses)
        resource.setrlimit(resource.RLIMIT_DATA, data)
