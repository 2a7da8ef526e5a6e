"""Read an exercise from its text. A mistake raises a `ValueError` with the file and the line."""

import codecs
import re
from collections import defaultdict
from pathlib import Path

from nqueens_lib.exercises.code import parameters_of
from nqueens_lib.exercises.exercise import Exercise, FollowUp, WrongAnswer
from nqueens_lib.exercises.header import place_of, settings
from nqueens_lib.exercises.patch import patched
from nqueens_lib.exercises.sections import Place, Section, sections

MAX_BYTES = 10_000_000
ONCE = ("Starter", "Answer", "Cases", "Private cases", "Wider cases", "Results", "Checks")
REPEATED = ("Hint", "Follow-up", "Wrong answer")
KINDS = {kind.lower(): kind for kind in ONCE + REPEATED}


def parse(text: str, *, file: str = "the exercise") -> Exercise:
    """Make an exercise of its text, without running any of its code."""
    top, *rest = sections(text, file)
    if top.level != 1:
        raise top.place.error("an exercise begins with its title, after a single #")
    header = top.block("toml")
    values, parts = settings(header), _by_kind(rest)
    blocks = {"Settings": header}
    for kind in ONCE:
        for part in parts[kind]:
            blocks[kind] = part.block("python") if kind == "Answer" else part.only_block("python")
    for kind in ("Starter", "Cases", "Results" if "Results" in blocks else "Answer"):
        if kind not in blocks:
            raise top.place.error(f'the section "## {kind}" is missing')
    answer = blocks["Answer"].code if "Answer" in blocks else ""
    return Exercise(
        text=text,
        title=top.heading,
        statement=_words(top, top.prose(without=header)),
        hints=tuple(_words(part, part.prose()) for part in parts["Hint"]),
        explanation="".join(part.prose(without=blocks["Answer"]) for part in parts["Answer"]),
        follow_ups=tuple(map(_follow_up, parts["Follow-up"])),
        wrong=tuple(_wrong_answer(part, answer) for part in parts["Wrong answer"]),
        blocks=blocks,
        **values,
    )


def read(path: Path) -> Exercise:
    """Read an author's file, and run its cases and checks so that their faults show now."""
    exercise = parse(_decoded(path), file=str(path))
    if exercise.name != path.stem:
        cause = f"the name is {exercise.name!r}, so the file must be {exercise.name}.md"
        raise place_of("name", exercise.blocks["Settings"]).error(cause)
    _ = exercise.cases, exercise.check
    if "Answer" in exercise.blocks:
        parameters_of(exercise.function, exercise.blocks["Answer"])
    return exercise


def _decoded(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path}: the file is above the limit of 10 MB")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-16" if is_wide else "utf-8-sig"))
    except UnicodeDecodeError as error:
        place = Place(str(path), data.count(b"\n", 0, error.start) + 1)
        raise place.error("this is not UTF-8 text: save the file as UTF-8") from None


def _by_kind(parts: list[Section]) -> defaultdict[str, list[Section]]:
    found = defaultdict(list)
    for part in parts:
        # "Hint 2" and "Wrong answer: no copy" are a hint and a wrong answer.
        kind = KINDS.get(part.heading.partition(":")[0].rstrip("0123456789 ").lower())
        if kind is None or part.level != 2:
            known = ", ".join(KINDS.values())
            raise part.place.error(
                f'unknown section "{"#" * part.level} {part.heading:.40}": after ## comes one of '
                f"{known}. A heading of your own takes ###"
            )
        found[kind].append(part)
        if kind in ONCE and len(found[kind]) > 1:
            raise part.place.error(f'there is already a section "{kind}"')
    return found


def _words(part: Section, prose: str) -> str:
    if not prose:
        raise part.place.error(f'there is no text under "{part.heading}"')
    return prose


def _follow_up(part: Section) -> FollowUp:
    question, _, answer = _words(part, part.prose()).partition("\n\n")
    return FollowUp(" ".join(question.split()), answer.strip())


def _wrong_answer(part: Section, answer: str) -> WrongAnswer:
    block = part.only_block("python", "diff")
    source = patched(answer, block) if block.language == "diff" else block.code
    return WrongAnswer(part.heading.partition(":")[2].strip(), source)
