"""A strip of a run's key steps, which stands in for the player in print."""

from html import escape
from typing import Any

from nqueens_lib.engine.judging.card import prose
from nqueens_lib.engine.tracing.replay import drawing_at, unpack

Run = dict[str, Any]
Step = dict[str, Any]

FRAMES = 4
MOST_VARIABLES = 5


def still(run: Run) -> str:
    """Return a few steps side by side, each with its picture and its sentence."""
    steps = steps_of(run)
    frames = "".join(_frame(run, steps[index], index) for index in key_steps(run, steps))
    caption = f"Key steps of <code>{escape(run['call'] or 'the program')}</code>."
    if run.get("method") == "bitmask":
        caption += " Masks are in board order, with column 0 on the left."
    listing = "" if run.get("method") else _listing(run["source"])
    return f'{listing}<p class="nq-caption">{caption}</p><ol class="nq-strip">{frames}</ol>'


def steps_of(run: Run) -> list[Step]:
    """Unpack a run's steps, which it stores field by field."""
    fields = {name: unpack(run["steps"], name) for name in run["steps"]}
    return [dict(zip(fields, step, strict=True)) for step in zip(*fields.values(), strict=True)]


def key_steps(run: Run, steps: list[Step]) -> list[int]:
    """Choose a solver's story, or else the moves that lead to a wrong step or a first result."""
    actions = [step["action"] for step in steps]
    if run.get("method"):  # It rules a square out, gets stuck, takes a queen back, and succeeds.
        drawings = (drawing_at(run, index) for index in range(len(steps)))
        crossed = next((i for i, each in enumerate(drawings) if each and each.squares("cross")), 0)
        story = [each for each in ("dead-end", "remove", "solution") if each in actions]
        return sorted({crossed, *map(actions.index, story)})
    saved = [index for index, action in enumerate(actions) if action == "solution"]
    goal = run["first_wrong"]["step"] if run["first_wrong"] else [*saved, len(steps) - 1][0]
    if run["picture"]:
        moves = [index for index in range(goal) if actions[index] in ("place", "remove")]
    else:
        moves = [index for index in range(goal) if steps[index]["changed"]]
    if saved and not run["picture"] and not run["first_wrong"]:
        return [*moves, *saved[:FRAMES]][-FRAMES:]  # Results differ more than the moves to one.
    return [*moves[1 - FRAMES :], goal]


def _frame(run: Run, step: Step, index: int) -> str:
    is_wrong = bool(run["first_wrong"]) and run["first_wrong"]["step"] == index
    title = f"Step {index + 1:,}{', the first wrong one' * is_wrong}."
    sentence = prose(run["first_wrong"]["why"] if is_wrong else step["sentence"])
    drawing = drawing_at(run, index)
    lines = _state(step, run["n"]) if drawing else _variables(run, step)
    values = f'<p class="nq-values"><code>{"<br>".join(map(escape, lines))}</code></p>'
    parts = [drawing.to_svg() if drawing else "", values * bool(lines)]
    return (
        f'<li class="{"nq-wrong" * is_wrong}">{"".join(parts)}<p><b>{title}</b> {sentence}</p></li>'
    )


def _variables(run: Run, step: Step) -> list[str]:
    """Without a board, the variables are the picture. Those that have just changed come first."""
    variables = [run["variables"][index] for index in (*step["locals"], *step["outer"])]
    variables.sort(key=lambda variable: variable[0] not in step["changed"])
    return [f"{name} = {text}" for name, text, _ in variables[:MOST_VARIABLES]]


def _state(step: Step, n: int) -> list[str]:
    """Show a solver's flags or masks, which are what sets it apart from the other solvers."""
    state, rows = step.get("state") or {}, []
    for name in filter(state.__contains__, ("cols", "diag", "anti", "free")):
        if isinstance(state[name], int):
            cells = [str(state[name] >> col & 1) for col in range(n)]
        else:
            cells = ["T" if flag else "·" for flag in state[name]]
        rows.append(f"{name} {''.join(cells)}")
    return rows


def _listing(source: str) -> str:
    """Number the lines of a learner's program, since its steps name them."""
    lines = enumerate(source.split("\n"), start=1)
    listing = "\n".join(f"{number:>3}  {text}" if text.strip() else "" for number, text in lines)
    return f'<pre class="nq-listing">{escape(listing.strip(chr(10)))}</pre>'
