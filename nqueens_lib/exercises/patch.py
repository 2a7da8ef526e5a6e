"""A wrong answer that is written as a change to the right one."""

from itertools import groupby

from nqueens_lib.exercises.sections import Block


def patched(source: str, diff: Block) -> str:
    """Apply lines that begin with `-`, `+` or a space. A line `@@` separates two changes."""
    lines = source.split("\n")
    numbered = enumerate(diff.code.split("\n"))
    for is_gap, group in groupby(numbered, key=lambda pair: pair[1].startswith("@@")):
        if is_gap:
            continue
        offsets, change = zip(*group, strict=True)
        place = diff.place.below(offsets[0])
        if any(line[:1] not in "+- " for line in change):
            raise place.error("each line of a diff begins with -, + or a space")
        old = [line[1:] for line in change if line[:1] != "+"]
        new = [line[1:] for line in change if line[:1] != "-"]
        starts = [start for start in range(len(lines)) if lines[start : start + len(old)] == old]
        if not starts:
            raise place.error("the answer does not have these lines, with this indentation")
        if len(starts) > 1:
            raise place.error("this change fits the answer in several places: add a line beside it")
        lines[starts[0] : starts[0] + len(old)] = new
    return "\n".join(lines)
