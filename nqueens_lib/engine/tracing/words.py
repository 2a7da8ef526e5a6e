"""Tell a recording in words, for a terminal."""

from collections.abc import Iterator
from typing import Any

from nqueens_lib.engine.tracing.packing import unpack
from nqueens_lib.exercises.kit import Picture
from nqueens_lib.wording import clip, plural, printable

TOLD = ("call", "place", "remove", "solution", "crash", "end")
MAX_TOLD = 60


def in_words(data: dict[str, Any]) -> str:
    """Tell the search's main steps, up to the first wrong one if there is one."""
    return "\n".join(map(printable, _lines(data)))


def _lines(data: dict[str, Any]) -> Iterator[str]:
    sentences, wrong = unpack(data["steps"], "sentence"), data["first_wrong"]
    yield f"{data['call'] or 'The program'}: {plural(len(sentences), 'step')}."
    told = _main_steps(data, wrong["step"] if wrong else len(sentences) - 1)
    shown = told[-MAX_TOLD:] if wrong else told[:MAX_TOLD]
    if wrong and len(told) > MAX_TOLD:
        yield "    ..."
    yield from (f"{step:>7,}  {sentences[step]}" for step in shown)
    if not wrong and len(told) > MAX_TOLD:
        yield f"    ... and {len(told) - MAX_TOLD:,} more. `--html FILE` shows every step."
    if data["printed"]:
        yield "Printed:"
        yield from (f"    {line}" for line in data["printed"].splitlines())
    if data["returned"] and data["call"]:
        yield f"Returned: {clip(data['returned'], 200)}"
    if data["notice"]:
        yield data["notice"]
    if wrong:
        yield from _wrong_step(data, wrong)


def _main_steps(data: dict[str, Any], last: int) -> list[int]:
    """Leave out the helpers. A short run is told whole."""
    actions, nodes = unpack(data["steps"], "action")[: last + 1], set(data["tree"]["first"])
    return [
        step
        for step, action in enumerate(actions)
        if len(actions) <= MAX_TOLD
        or step in (0, last)
        or (action in TOLD and (action != "call" or step in nodes))
    ]


def _wrong_step(data: dict[str, Any], wrong: dict[str, Any]) -> Iterator[str]:
    yield f"The first wrong step is step {wrong['step']:,}. {wrong['why']}"
    text = data["source"].split("\n")[wrong["line"] - 1].strip()
    yield f"    line {wrong['line']}: {clip(text, 200)}"
    if (queens := unpack(data["steps"], "queens")[wrong["step"]]) is not None:
        marked = tuple(map(tuple, wrong["squares"]))
        picture = Picture(data["n"], tuple(map(tuple, queens)), "The board then", marked=marked)
        yield from str(picture.drawing).splitlines()
