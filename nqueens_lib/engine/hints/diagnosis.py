"""Choose the hint: the surest evidence speaks first, and no evidence means no hint."""

from collections.abc import Iterator
from dataclasses import replace

from nqueens_lib.engine.hints.crashes import ENDINGS
from nqueens_lib.engine.hints.depth import standing_still, too_deep
from nqueens_lib.engine.hints.edits import known_mistakes, slips
from nqueens_lib.engine.hints.experiments import Experiments
from nqueens_lib.engine.hints.inputs import duplicates, unsorted
from nqueens_lib.engine.hints.reading import unwritten, why_nothing
from nqueens_lib.engine.hints.survey import Survey
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding, Verdict
from nqueens_lib.puzzles.queens.evidence import gather
from nqueens_lib.puzzles.queens.patterns import likely_cause

LEFTOVERS = Finding(
    "leftover-state",
    "The same call is right when the code is loaded afresh, so state is probably left over from "
    "an earlier call. Look for a class attribute or a static field, a global variable, a default "
    "argument or a cache that is never reset.",
)
# These name a family of causes, so an edit that finds the line says more.
BROAD = {
    "empty-list",
    "endless-recursion",
    "index-too-far",
    "missing-return",
    "never-backs-up",
    "one-kind-of-conflict",
    "particular",
    "undone-twice",
    "unset-variable",
}


def with_cause(verdict: Verdict, failure: Failure) -> Verdict:
    """Add the likely cause to the verdict on a failed call."""
    error, runner = failure.outcome.error, failure.submission.runner
    at_hand = Finding(verdict.cause, verdict.hint) if verdict.hint else None
    if empty := unwritten(failure):
        symptom = f"`{empty}` is still empty. Write your code there."
        return replace(verdict, symptom=symptom).with_hint(None)
    if isinstance(error, RecursionError):
        if hint := too_deep(failure):
            return verdict.with_hint(hint)
        at_hand = standing_still(error) or at_hand
    elif isinstance(error, tuple(ENDINGS)):
        return verdict
    if _is_right_afresh(failure):
        return verdict.with_hint(LEFTOVERS)
    if _returned_nothing(failure):
        nothing = "None" if failure.tree else "no result"
        verdict = replace(verdict, symptom=f"The function returned {nothing}.")
    if isinstance(runner, PythonRunner):
        return verdict.with_hint(next(filter(None, _in_python(failure, runner, at_hand)), None))
    return verdict.with_hint(unsorted(failure) or at_hand or _from_results(failure))


def _in_python(
    failure: Failure, runner: PythonRunner, at_hand: Finding | None
) -> Iterator[Finding | None]:
    """Yield what each kind of evidence says. The later ones cost more, or say less."""
    yield unsorted(failure)
    survey = Survey(failure)
    yield survey.lost_answer()
    experiments = Experiments(failure, runner, survey.types)
    yield from experiments.fixes(known_mistakes(failure), patience=30_000 + 5 * survey.lines_run)
    if failure.outcome.error is None and _is_empty(failure):
        yield why_nothing(runner.tree, failure.submission.entry, failure.outcome)
    general = at_hand or _from_results(failure)
    if general and general.cause not in BROAD and (at_hand or failure.problem.goal):
        yield general
    slip = slips.summary(experiments.fixes(slips.SLIPS, patience=2000 + 3 * survey.lines_run))
    if general and slip:
        is_sharper = general.cause in BROAD and slip.cause != "small-slip"
        yield Finding(slip.cause if is_sharper else general.cause, f"{general.text} {slip.text}")
    yield slip or general
    yield _first_wrong_step(failure)


def _returned_nothing(failure: Failure) -> bool:
    result, error = failure.outcome[:2]
    return error is None and result is None and not failure.submission.entry.guessed


def _is_empty(failure: Failure) -> bool:
    result = failure.outcome.result
    if failure.exercise.in_place:
        return isinstance(result, list) and result == failure.args[0]
    return result is None or (isinstance(result, int | list) and not result)


def _is_right_afresh(failure: Failure) -> bool:
    # Several times, so that code which is right by chance is not taken for it.
    fresh = (failure.submission.load() for _ in range(3))
    return all(
        failure.problem.accepts(failure.args, program.call(failure.args)) for program in fresh
    )


def _from_results(failure: Failure) -> Finding | None:
    """Name the likely cause from what the code gives for other inputs."""
    if not failure.problem.goal:
        return duplicates(failure)
    has_sizes = (
        failure.problem.goal in ("boards", "count") and failure.submission.entry.given != "nothing"
    )
    if failure.outcome.error is not None or not has_sizes:
        return None
    return likely_cause(
        gather(failure.submission, failure.args[0], lists=failure.problem.goal == "boards")
    )


def _first_wrong_step(failure: Failure) -> Finding | None:
    if failure.outcome.error is not None:  # the verdict already shows the line that crashed
        return None
    # Late, since few verdicts come this far.
    from nqueens_lib.engine.tracing.recording import findings_of

    return next(iter(findings_of(failure)), None)
