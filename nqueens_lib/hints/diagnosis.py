"""Choose the hint: the surest evidence speaks first, and no evidence means no hint."""

from collections.abc import Iterator
from dataclasses import replace

from nqueens_lib.hints.crashes import ENDINGS
from nqueens_lib.hints.depth import too_deep
from nqueens_lib.hints.edits import off_by_one
from nqueens_lib.hints.experiments import COMMON, Guess, confirmed, guesses
from nqueens_lib.hints.failure import Failure
from nqueens_lib.hints.queens.evidence import gather
from nqueens_lib.hints.queens.guesses import guesses as queens_guesses
from nqueens_lib.hints.queens.nothing import why_nothing
from nqueens_lib.hints.queens.patterns import likely_cause
from nqueens_lib.running.source import functions, is_stub, parse
from nqueens_lib.verdict import Hint, Verdict

LEFTOVERS = Hint(
    "leftover-state",
    "The same call is right when the code is loaded afresh, so state is probably left over from "
    "an earlier call. Look for a class attribute, a global variable, a default argument or a "
    "cache that is never reset.",
)
PRINTED = Hint(
    "printed-not-returned",
    "The code prints, but the judge sees only what it returns. A `return` is probably missing.",
)
NO_RETURN = Hint(
    "missing-return",
    "Probably a `return` is missing, or what is returned is the result of a helper that has none.",
)


def with_cause(verdict: Verdict, failure: Failure) -> Verdict:
    """Add the likely cause to the verdict on a failed call."""
    result, error, output, _ = failure.outcome
    at_hand = Hint(verdict.cause, verdict.hint) if verdict.hint else None
    if empty := _unwritten(failure):
        symptom = f"`{empty}` is still empty. Write your code there."
        return replace(verdict, symptom=symptom).with_hint(None)
    if isinstance(error, tuple(ENDINGS)) and not isinstance(error, RecursionError):
        return verdict
    if isinstance(error, RecursionError) and (hint := too_deep(failure)):
        return verdict.with_hint(hint)
    if _is_right_afresh(failure):
        return verdict.with_hint(LEFTOVERS)
    if error is None and result is None and not failure.submission.entry.guessed:
        verdict = replace(verdict, symptom="The function returned None.")
        return verdict.with_hint(PRINTED if output else at_hand or NO_RETURN)
    return verdict.with_hint(
        confirmed(_guesses(failure), failure)
        or at_hand
        or (failure.tree and confirmed(guesses(failure.tree, [off_by_one]), failure))
        or _pattern(failure)
    )


def _unwritten(failure: Failure) -> str | None:
    exercise, tree = failure.exercise, failure.tree
    to_write = [exercise.function, *(f.name for f in functions(parse(exercise.starter)))]
    return next((name for name in to_write if tree and is_stub(tree, name)), None)


def _is_right_afresh(failure: Failure) -> bool:
    # Several times, so that code which is right by chance is not taken for it.
    fresh = (failure.submission.load() for _ in range(3))
    return all(failure.accepts(failure.args, program.call(failure.args)) for program in fresh)


def _guesses(failure: Failure) -> Iterator[Guess]:
    if failure.tree and failure.goal:
        yield from queens_guesses(failure.tree, failure.submission.entry.function)
    if failure.tree:
        yield from guesses(failure.tree, COMMON)


def _pattern(failure: Failure) -> Hint | None:
    """Name the likely cause from what an N-Queens solver gives for other sizes."""
    has_sizes = failure.goal in ("boards", "count") and failure.submission.entry.given != "nothing"
    if failure.outcome.error is not None or not has_sizes:
        return None
    evidence = gather(failure.submission, lists=failure.goal == "boards")
    if (n := failure.args[0]) not in evidence.counts:
        return None
    if any(evidence.counts.values()):
        return likely_cause(evidence, n)
    return why_nothing(failure.tree) if failure.tree else None
