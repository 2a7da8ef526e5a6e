"""A strip of a run's key steps, which stands in for the player in print."""

import re
from collections.abc import Callable
from html import escape
from typing import Any

from nqueens_lib.engine.judging.card import prose
from nqueens_lib.engine.tracing.packing import unpack
from nqueens_lib.exercises.kit import Picture

Run = dict[str, Any]
Step = dict[str, Any]

FRAMES = 4
MOST_VARIABLES = 5

# A search in brief: it rules a square out, gets stuck, takes a queen back, and succeeds.
STORY: tuple[Callable[[Step], bool], ...] = (
    lambda step: step["action"] == "test" and bool(step["attacks"]),
    lambda step: step["action"] == "dead-end",
    lambda step: step["action"] == "remove",
    lambda step: step["action"] == "solution",
)


def still(run: Run) -> str:
    """Return a few steps side by side, each with its picture and its sentence."""
    steps = steps_of(run)
    frames = "".join(_frame(run, steps, index) for index in key_steps(run, steps))
    caption = f"Key steps of <code>{escape(run['call'])}</code>."
    if run.get("method") == "bitmask":
        caption += " Masks are in board order, with column 0 on the left."
    return f'{_listing(run)}<p class="nq-caption">{caption}</p><ol class="nq-strip">{frames}</ol>'


def steps_of(run: Run) -> list[Step]:
    """Unpack a run's steps, which it stores field by field."""
    fields = {name: unpack(run["steps"], name) for name in run["steps"]}
    return [dict(zip(fields, step, strict=True)) for step in zip(*fields.values(), strict=True)]


def key_steps(run: Run, steps: list[Step]) -> list[int]:
    """Choose a solver's story, or else the moves that lead to a wrong step or a first result."""
    if run.get("method"):
        found = (next((i for i, step in enumerate(steps) if fits(step)), 0) for fits in STORY)
        return sorted(set(found))
    saved = [index for index, step in enumerate(steps) if step["action"] == "solution"]
    goal = run["first_wrong"]["step"] if run["first_wrong"] else [*saved, len(steps) - 1][0]
    if run["board"]:
        moves = [i for i in range(goal) if steps[i]["action"] in ("place", "remove")]
    else:
        moves = [i for i in range(goal) if steps[i]["changed"]]
    if saved and not run["board"] and not run["first_wrong"]:
        return [*moves, *saved[:FRAMES]][-FRAMES:]  # Results differ more than the moves to one.
    return [*moves[1 - FRAMES :], goal]


def _frame(run: Run, steps: list[Step], index: int) -> str:
    step, wrong = steps[index], run["first_wrong"]
    if wrong and wrong["step"] == index:
        step = step | {"sentence": wrong["why"], "line": wrong["line"], "blamed": wrong["squares"]}
    is_wrong = "blamed" in step
    title = f"Step {index + 1:,}{', the first wrong one' * is_wrong}."
    words = f"<p><b>{title}</b> {prose(step['sentence'])}</p>"
    parts = [_picture(run, step, steps[0]), _state(run, step), words]
    return f'<li class="{"nq-wrong" * is_wrong}">{"".join(parts)}</li>'


def _picture(run: Run, step: Step, first: Step) -> str:
    marked = tuple(map(tuple, step.get("blamed") or filter(None, [step.get("square")])))
    if run["board"] == "sudoku":
        return Picture(9, (), "", None, marked, step["grid"], first["grid"]).drawing.to_svg()
    if run["board"] != "queens":
        return _variables(run, step)
    queens = tuple(map(tuple, step["queens"] or ()))
    crossed = [(step["row"], col) for col in step.get("ruled_out", ())]
    pairs = [(tuple(queen), tuple(square)) for queen, square, _ in step["attacks"] or ()]
    if len(pairs) > 1 and crossed:
        pairs = []  # One line would single out one of a row's crosses.
    if step.get("blamed"):  # A queen that is paired with herself turns red.
        pairs += [(square, square) for square in marked if square in queens]
    rings = tuple(square for square in marked if square not in (*crossed, *queens))
    picture = Picture(run["n"], queens, "", pairs[0] if pairs else None, rings)
    return picture.drawing.to_svg()


def _variables(run: Run, step: Step) -> str:
    """Without a board, the variables are the picture. Those that have just changed come first."""
    variables = [run["variables"][index] for index in (*step["locals"], *step["outer"])]
    variables.sort(key=lambda variable: variable[0] not in step["changed"])
    shown = (escape(f"{name} = {text}") for name, text, _ in variables[:MOST_VARIABLES])
    return f'<p class="nq-values"><code>{"<br>".join(shown)}</code></p>'


def _state(run: Run, step: Step) -> str:
    """Show a solver's flags or masks, which are what sets it apart from the other solvers."""
    state, rows = step.get("state") or {}, []
    for name in filter(state.__contains__, ("cols", "diag", "anti", "free")):
        if isinstance(state[name], int):
            cells = [str(state[name] >> col & 1) for col in range(run["n"])]
        else:
            cells = ["T" if flag else "·" for flag in state[name]]
        rows.append(f"{name} {''.join(cells)}")
    return f'<p class="nq-values"><code>{"<br>".join(rows)}</code></p>' if rows else ""


def _listing(run: Run) -> str:
    """Number the lines of a learner's program, which its steps name. A solver's steps name none."""
    if run.get("method"):
        return ""
    lines = enumerate(re.split(r"\r\n?|\n", run["source"]), start=1)
    numbered = (f"{number:>3}  {text}" if text.strip() else "" for number, text in lines)
    listing = "\n".join(numbered).strip("\n")
    return f'<pre class="nq-listing">{escape(listing)}</pre>'
