"""What the player shows of one of the book's solvers: its story, drawings and questions."""

import inspect
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from nqueens_lib.board import Square
from nqueens_lib.drawing import Shape
from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.languages.syntax import FILENAME
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.engine.tracing.replay import Table, pack
from nqueens_lib.puzzles.queens import narrators
from nqueens_lib.puzzles.queens.narrators import KINDS, Narrator, Step, attacks_on
from nqueens_lib.solvers import bitmask, diagonals, scan

SOLVERS = {"scan": scan, "diagonals": diagonals, "bitmask": bitmask}
NARRATORS = {
    "scan": narrators.ScanNarrator,
    "diagonals": narrators.DiagonalsNarrator,
    "bitmask": narrators.BitmaskNarrator,
}
LARGEST_WHOLE = 6
ENDS = ("solution", "dead-end")
DECISIONS = ("place", "dead-end", "exhausted", "end")
SLOPES = {"cols": 0, "diag": 1, "anti": -1}
AS_THEY_ARE = ("action", "sentence", "line", "state", "square", "row")
COUNTS = ("node", "nodes", "tests", "solutions")


def narrate(method: str, n: int) -> dict[str, Any]:
    """Return what the player shows of a solver at one size."""
    story, calls, shapes = story_of(method, n), Table(), Table()
    records = [_record(story.steps, index, n, calls, shapes) for index in range(len(story.steps))]
    steps = pack({name: [json.dumps(record[name]) for record in records] for name in records[0]})
    for field in steps.values():
        field["values"] = list(map(json.loads, field["values"]))
    is_cut = n > LARGEST_WHOLE
    return {
        "method": method,
        "call": f"solve({n})",
        "source": story.source,
        "listed": story.listed,
        "picture": {"rows": n, "cols": n, "ground": "checkered", "box": None}
        | {"shapes": shapes.rows, "always": []},
        "n": n,
        "cut_short": is_cut,
        "notice": "Recorded up to the first solution." if is_cut else None,
        "first_wrong": None,
        "calls": calls.rows,
        "tree": _tree(story.steps, [record["stack"] for record in records]),
        "steps": steps,
    }


def story_of(method: str, n: int) -> Narrator:
    """Run a solver's file as it stands now. A large search is followed to its first solution.

    >>> story_of("diagonals", 4).steps[4].sentence
    '`cols[0]` is True: the queen on (0, 0) holds that column, so (1, 0) is ruled out.'
    """
    narrator, module = NARRATORS[method](inspect.getsource(SOLVERS[method]), n), dict[str, Any]()
    exec(compile(narrator.tree, FILENAME, "exec"), module)
    last_line = narrator.find("results.append")[0] if n > LARGEST_WHOLE else None
    recorder = Recorder(narrator.tree, last_line=last_line)
    with suppress(OutOfLines), recorder.enforced():
        module["solve"](n)
    narrator.hear(recorder.events)
    if recorder.cut_short:
        last = narrator.steps.pop()
        stops = f"For n = {n} the recording stops here, though the search would go on."
        narrator.steps.append(last._replace(sentence=f"{last.sentence} {stops}"))
    return narrator


def _record(
    steps: Sequence[Step], index: int, n: int, calls: Table, shapes: Table
) -> dict[str, Any]:
    step, caller = steps[index], None
    for text in step.stack:
        caller = calls.index((text, caller))
    places = ", ".join(map(str, enumerate(step.board))) or "no square"
    is_asked = step.action in ("call", "remove") and step.row < n
    return {name: getattr(step, name) for name in (*AS_THEY_ARE, *COUNTS)} | {
        "stack": caller,
        "depth": len(step.stack),
        "drawing": list(map(shapes.index, shapes_of(step, n))),
        "alt": f"The {n} by {n} board has queens on {places}.",
        "question": _question(steps, index, n, shapes) if is_asked else None,
    }


def _tree(steps: Sequence[Step], stacks: Sequence[int]) -> dict[str, list[Any]]:
    """A node starts at its call, and is labeled with the column of the queen that led to it."""
    first = [index for index, step in enumerate(steps) if step.action == "call"]
    last = {step.node: index for index, step in enumerate(steps)}
    ends = {step.node: step.action for step in steps if step.action in ENDS}
    return {
        "parents": [steps[index - 1].node if index else None for index in first],
        "labels": ["".join(map(str, steps[index].board[-1:])) for index in first],
        "calls": [stacks[index] for index in first],
        "first": first,
        "last": list(last.values()),
        "ends": list(map(ends.get, last)),
    }


def shapes_of(step: Step, n: int) -> Iterator[Shape]:
    """Draw the row in hand, what the solver has just read, the queens and their attacks."""
    queens, square, row = list(enumerate(step.board)), step.square, step.row
    is_ruled_out = square is not None and square[1] in step.ruled_out
    if step.action == "solution":
        yield from (Shape("tint", *queen, "highlight", 0.75) for queen in queens)
    elif row < n:
        tone = "conflict" if step.action == "dead-end" else "accent"
        yield from (Shape("tint", row, col, tone, 0.16) for col in range(n))
    if square:
        yield from _reads(step, square, n)
        yield Shape("frame", *square, "conflict" if is_ruled_out else "accent")
        if not is_ruled_out and square not in queens and step.action != "remove":
            yield Shape("ghost", *square)
    for queen, attacked, kind in step.attacks:
        yield Shape("line", *queen, kind, _toward(attacked, queen, 0.3))
    yield from (Shape("dot", row, col, "muted") for col in step.explored)
    yield from (Shape("cross", row, col, "conflict") for col in step.ruled_out)
    attacker = step.attacks[0].queen if is_ruled_out and step.attacks else None
    for queen in queens:
        yield Shape("queen", *queen, "conflict" if queen == attacker else "queen")


def _reads(step: Step, square: Square, n: int) -> Iterator[Shape]:
    """Draw the rays that the scan solver has read, or the lines whose flags are in use."""
    state = step.state
    for kind, reads in state.get("rays", {}).items() if step.action == "test" else ():
        yield from (Shape("tint", row, col, kind) for row, col, _ in reads)
        end = reads[-1][0], reads[-1][1]
        yield Shape("dashed", *end, kind, _toward(square, end, 0.42))
    for name, index in state.get("cells", {}).items():
        is_taken = state[name][index] and name not in state.get("skipped", ())
        for way in (-1, 1):
            end = _edge(square, SLOPES[name], way, n)
            yield Shape("line" if is_taken else "dashed", *square, KINDS[name], end)


def _toward(start: Square, goal: Square, distance: float) -> tuple[float, ...]:
    """Move a line's end off the center of a square, so that it stops short of what is there."""
    return tuple(a + distance * ((a < b) - (a > b)) for a, b in zip(start, goal, strict=True))


def _edge(square: Square, slope: int, way: int, n: int) -> tuple[float, float]:
    """Find where a line through a square leaves the board, going up (-1) or down (1)."""
    row, col = square
    rows_left = n - 1 - row if way > 0 else row
    cols_left = {-1: col, 0: n, 1: n - 1 - col}[slope * way]
    down = way * (min(rows_left, cols_left) + 0.5)
    return row + down, col + slope * down


def _question(steps: Sequence[Step], index: int, n: int, shapes: Table) -> dict[str, Any]:
    """The `answer` is the next queen's column, or None if the search backs up."""
    step = steps[index]
    decided = next(at for at in range(index, len(steps)) if steps[at].action in DECISIONS)
    answer = steps[decided].board[-1] if steps[decided].action == "place" else None

    def reply(col: int) -> tuple[str, list[int] | None]:
        """Say why a square is not the answer, and draw the queen that attacks it."""
        square = step.row, col
        for attack in attacks_on(square, step.board).values():
            ruled_out = (*step.ruled_out, col)
            guess = step._replace(square=square, attacks=(attack,), ruled_out=ruled_out, state={})
            drawing = list(map(shapes.index, shapes_of(guess, n)))
            return f"the queen on {attack.queen} attacks {square}.", drawing
        if answer is None or col in step.explored:
            return f"{square} is safe, but the search has been there already.", None
        return f"{square} is safe, but the search first comes to one farther left.", None

    replies = [None if col == answer else reply(col) for col in range(n)]
    return {"answer": answer, "answered_at": decided, "replies": replies}
