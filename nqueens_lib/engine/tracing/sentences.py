"""Say what a step of a learner's program did."""

import ast
from collections.abc import Sequence

from nqueens_lib.engine.tracing.events import Event
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.wording import clip, joined

BRIEF = 40  # characters of a value that fit into a sentence
JUMPS: dict[type, str] = {
    ast.Continue: "skips to the loop's next turn",
    ast.Break: "leaves the loop",
}


def code(text: object) -> str:
    """Quote a learner's text. A backtick of its own would end the quotation."""
    return "`" + clip(str(text), 80).replace("`", "'") + "`"


def sentence(run: Run, step: int, changed: Sequence[str]) -> str:
    """Tell a step from its event alone, with the variables that it changed."""
    event = run.events[step]
    line, call = f"Line {event.line}", event.call.invocation
    result = code(event.result.text) if event.result else ""
    if event.kind == "call":
        if call.function == "<module>":
            return "The program begins."
        return f"{line} calls {code(call)}." if event.call.caller else f"{code(call)} begins."
    if event.kind == "return":
        if call.function == "<module>":
            return "The program ends."
        return f"{code(call)} returns {result}.".replace(" `None`.", ".")
    if event.kind != "line":
        return f"{line} {'yields' if event.kind == 'yield' else 'raises'} {result}."
    if changed:
        return f"{line} {_changes(event, changed)}."
    if step and event.printed > run.events[step - 1].printed:
        return f"{line} prints."
    return _decision(run, step) or f"{line} {_deed(run, step)}."


def _deed(run: Run, step: int) -> str:
    """Say something of a line that changes no variable."""
    event = run.events[step]
    statement = run.outline.statements.get(event.line)
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return f"defines {code(statement.name)}"
    if run.events[step - 1].kind == "return":
        return "is done, now that its call has returned"
    return JUMPS.get(type(statement), "runs")


def _changes(event: Event, changed: Sequence[str]) -> str:
    value = event.call.values.get(changed[0]) or event.call.outer[changed[0]]
    if len(changed) == 1 and len(value.text) <= BRIEF:
        return f"sets {code(changed[0])} to {code(value.text)}"
    names = f"{len(changed)} variables" if len(changed) > 4 else joined(map(code, changed))
    return f"changes {names}"


def _decision(run: Run, step: int) -> str | None:
    """A test was true if the same call goes on inside the statement's body."""
    event = run.events[step]
    statement = run.outline.statements.get(event.line)
    if not isinstance(statement, ast.If | ast.While | ast.For) or step + 1 == len(run.events):
        return None
    first, last = statement.body[0].lineno, statement.body[-1].end_lineno or 0
    after = run.events[step + 1].call.stack()
    line = next((call.line for call in after if call.invocation is event.call.invocation), None)
    if line is None or first == event.line:
        return None
    if isinstance(statement, ast.For):
        return None if first <= line <= last else f"The loop in line {event.line} ends."
    return f"The test in line {event.line} is {'true' if first <= line <= last else 'false'}."
