"""Run a compiler or a compiled program to its end, and keep a bounded part of what it prints.

Nothing here keeps time. The judge's parent does, and it ends the child with all its offspring.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import IO, NamedTuple

from nqueens_lib.engine.languages.capture import MAX_PRINTED, Output
from nqueens_lib.engine.languages.program import OnPrint
from nqueens_lib.engine.limits import MAX_MEMORY

NEXT_CALL = b"\x1e"  # a harness prints this before each call
CHUNK = 2**16
MAX_COMPLAINTS = 2**18
# These would change the options that we give, or add a greeting to the output.
UNWANTED = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "GOFLAGS", "GOOS", "GOARCH"}


class Ending(NamedTuple):
    """How a process ended."""

    status: int
    output: str
    complaints: str
    """The end of its standard error."""


class Command(NamedTuple):
    """A command line, and what it needs in its environment."""

    words: Sequence[str]
    environment: Mapping[str, str] = {}
    is_self_limiting: bool = False
    """Does it keep to the memory limit by an option of its own?"""

    def run(
        self,
        folder: Path,
        *,
        typed: str = "",
        on_print: OnPrint | None = None,
        limit: int = MAX_PRINTED,
    ) -> Ending:
        """Run it in a folder, which takes its temporary files too."""
        inherited = {name: value for name, value in os.environ.items() if name not in UNWANTED}
        temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
        keyboard = folder / "typed.txt"
        keyboard.write_bytes(typed.encode())
        with keyboard.open("rb") as stdin, _memory_limit(self.is_self_limiting):
            process = subprocess.Popen(
                self.words,
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env={**inherited, **temporary, **self.environment},
            )
        with process:
            complaints = bytearray()
            listener = Thread(target=_keep_end, args=(process.stderr, complaints), daemon=True)
            listener.start()
            output = _keep_beginning(process.stdout, on_print, limit)
            listener.join()
        return Ending(process.returncode, output, _text(complaints))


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


def _keep_beginning(pipe: IO[bytes] | None, on_print: OnPrint | None, limit: int) -> str:
    output = Output(on_print, limit)
    while pipe and (chunk := pipe.read(CHUNK)):
        _, is_next, chunk = chunk.rpartition(NEXT_CALL)
        if is_next:
            output = Output(on_print, limit)
        output.write(chunk.replace(b"\r", b""))
    return output.text


def _keep_end(pipe: IO[bytes], kept: bytearray) -> None:
    while chunk := pipe.read(CHUNK):
        kept += chunk
        del kept[:-MAX_COMPLAINTS]


def _text(data: bytearray) -> str:
    return data.rpartition(NEXT_CALL)[2].replace(b"\r", b"").decode(errors="replace")
