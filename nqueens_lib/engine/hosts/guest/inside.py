"""The program inside a guest. Only the guest's own Python can import it.

It is imported once, when the guest is built, and each guest starts as a copy of the memory that
this left. A guest has no files, so a module that is not imported here does not exist there.
"""

import gc
import json
import pkgutil
import random
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module

import native
import wit_world

import nqueens_lib
from nqueens_lib.engine import problem
from nqueens_lib.engine.hosts.protocol import Message, Request, serve
from nqueens_lib.engine.limits import WORKLOAD_SECONDS, Timekeeper, workload
from nqueens_lib.exercises import catalog

# These act when they are imported, or are large and of no use to an answer.
UNWANTED = {"antigravity", "this", "idlelib", "ensurepip", "pydoc_data", "turtledemo", "venv"}
# These can be imported, but cannot work. Without them, the teacher is told what the answer needs.
UNUSABLE = ("asyncio", "concurrent", "multiprocessing")
ENCODINGS = ("ascii", "cp1252", "latin_1", "unicode_escape", "utf_8_sig", "utf_16", "utf_32")

seed = random.seed


class WitWorld:
    """The exports of guest.wit."""

    def serve(self, job: str) -> str:
        reply: str = native.on_deep_stack(lambda: json.dumps(_reply(**json.loads(job))))
        return reply

    def run_workload(self) -> None:
        workload()


def _reply(request: Message, book: dict[str, str]) -> Message:
    vars(catalog).update(_names=lambda: list(book), _text=book.__getitem__)
    random.seed = seed
    seed(0)
    return serve(Request.from_data(request), _announce)


def _announce(step: Message) -> None:
    wit_world.announce(float(step["allowed"] or 0), json.dumps(step))


def _import_everything() -> None:
    library = pkgutil.walk_packages(nqueens_lib.__path__, "nqueens_lib.")
    names = [*sorted(sys.stdlib_module_names - UNWANTED), *(f"encodings.{e}" for e in ENCODINGS)]
    for name in [*names, *(module.name for module in library)]:
        with suppress(ImportError, FileNotFoundError):  # it needs another system, or files
            import_module(name)
    for name in [name for name in sys.modules if name.partition(".")[0] in UNUSABLE]:
        del sys.modules[name]


def _never_wait() -> None:
    """Let a sleep end at once, and a thread do all its work when it is started."""
    vars(time)["sleep"] = lambda seconds: None
    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in {"start": lambda self: self.run(), "join": lambda *_, **__: None}.items():
        setattr(threading.Thread, name, method)


_import_everything()
_never_wait()
vars(problem)["_folders"] = problem._folders().copy
# The host sets the guest's clocks by this, so there is nothing to measure.
Timekeeper.workload_seconds = WORKLOAD_SECONDS  # type: ignore[assignment, method-assign]
# componentize-py calls this function as each guest starts, which would double the cost of a start.
random.seed = lambda *_, **__: None
gc.collect()
# Fill the gaps in the heap, so that a guest's new objects lie together, on few pages.
FILLING = [bytes(size) for size in range(0, 500, 8) for _ in range(200_000 // (size + 20))]
gc.freeze()  # or each guest would copy every page that its collector looks at
