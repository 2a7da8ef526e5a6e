"""Record one of the book's solvers, and let its narrator retell the run."""

import inspect
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.tracing.branches import packed_tree, tree_of_boards
from nqueens_lib.engine.tracing.outline import Outline
from nqueens_lib.engine.tracing.packing import Table, pack
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.puzzles.queens.narration import Attack, Narrator, Source, Step, attacks_on
from nqueens_lib.puzzles.queens.narrators import BitmaskNarrator, DiagonalsNarrator, ScanNarrator
from nqueens_lib.solvers import bitmask, diagonals, scan

SOLVERS = {"scan": scan, "diagonals": diagonals, "bitmask": bitmask}
NARRATORS = {"scan": ScanNarrator, "diagonals": DiagonalsNarrator, "bitmask": BitmaskNarrator}
LARGEST_WHOLE = 6
ENDS = ("solution", "dead-end")


def narrate(method: str, n: int) -> dict[str, Any]:
    """Return what the player shows of a solver at one size."""
    story, calls = story_of(method, n), Table()
    asked = questions(story.steps, n)
    records = [
        _record(step, calls) | {"question": vars(asked[index]) if index in asked else None}
        for index, step in enumerate(story.steps)
    ]
    steps = pack({name: [json.dumps(record[name]) for record in records] for name in records[0]})
    for field in steps.values():
        field["values"] = list(map(json.loads, field["values"]))
    is_cut = n > LARGEST_WHOLE
    return {
        "method": method,
        "call": f"solve({n})",
        "source": story.source.text,
        "listed": story.source.functions(),
        "board": "queens",
        "n": n,
        "cut_short": is_cut,
        "notice": "Recorded up to the first solution." if is_cut else None,
        "first_wrong": None,
        "printed": "",
        "returned": "",
        "calls": calls.rows,
        "variables": [],
        "tree": _tree(story, [record["stack"] for record in records]),
        "steps": steps,
    }


def story_of(method: str, n: int) -> Narrator:
    """Run a solver's file as it stands now. A large search is followed to its first solution.

    >>> story_of("diagonals", 4).steps[4].sentence
    '`cols[0]` is True: the queen on (0, 0) holds that column, so (1, 0) is ruled out.'
    """
    source = Source(inspect.getsource(SOLVERS[method]))
    narrator, solve = NARRATORS[method](source, n), source.load()
    last_line = narrator.save_lines[0] if n > LARGEST_WHOLE else None
    recorder = Recorder(Outline(source.tree), last_line=last_line)
    with suppress(OutOfLines), recorder.enforced():
        solve(n)
    narrator.hear(recorder.events)
    if recorder.cut_short:
        last = narrator.steps[-1]
        stops = f"For n = {n} the recording stops here, though the search would go on."
        narrator.steps[-1] = replace(last, sentence=f"{last.sentence} {stops}")
    return narrator


def _record(step: Step, calls: Table) -> dict[str, Any]:
    record, caller = dict(vars(step)), None
    for text in step.stack:
        caller = calls.index((text, caller))
    queens = list(enumerate(record.pop("board")))
    return record | {"stack": caller, "depth": len(step.stack), "queens": queens}


def _tree(story: Narrator, stack: list[Any]) -> dict[str, list[Any]]:
    boards = [frozenset(enumerate(board)) for board in story.nodes]
    branches, _ = tree_of_boards([boards[step.node] for step in story.steps])
    ends = {step.node: step.action for step in story.steps if step.action in ENDS}
    return packed_tree(branches, stack, ends.get)


DECISIONS = ("place", "dead-end", "exhausted", "end")


class Reply(NamedTuple):
    """Why a square is not the answer."""

    text: str
    attack: Attack | None = None


@dataclass(frozen=True)
class Question:
    """The search is about to decide something in a row."""

    answer: int | None
    """The column of the next queen, or None if the search backs up."""
    answered_at: int
    """The step at which it does so."""
    replies: tuple[Reply | None, ...]
    """What to say to a reader who picks each column of the row. The answer has None."""


def questions(steps: Sequence[Step], n: int) -> dict[int, Question]:
    """Pose a question at each step where the search enters a row or comes back to it."""
    return {
        index: _question(steps, index, n)
        for index, step in enumerate(steps)
        if step.action in ("call", "remove") and step.row < n
    }


def _question(steps: Sequence[Step], index: int, n: int) -> Question:
    step = steps[index]
    decided = next(i for i in range(index, len(steps)) if steps[i].action in DECISIONS)
    answer = steps[decided].board[-1] if steps[decided].action == "place" else None
    replies = [None if col == answer else _reply(step, col, answer) for col in range(n)]
    return Question(answer, decided, tuple(replies))


def _reply(step: Step, col: int, answer: int | None) -> Reply:
    square = step.row, col
    for attack in attacks_on(square, step.board).values():
        return Reply(f"the queen on {attack.queen} attacks {square}.", attack)
    if answer is None or col in step.explored:
        return Reply(f"{square} is safe, but the search has been there already.")
    side = "left" if answer < col else "right"
    return Reply(f"{square} is safe, but the search first comes to one farther {side}.")
