"""Choose the hint: the surest evidence speaks first, and no evidence means no hint."""

import ast
from dataclasses import replace
from itertools import chain

from nqueens_lib.exercises.compare import Args
from nqueens_lib.hints.crashes import ENDINGS
from nqueens_lib.hints.edits import off_by_one
from nqueens_lib.hints.experiments import COMMON, confirmed, guesses
from nqueens_lib.judging.examiner import Examiner
from nqueens_lib.running.program import Outcome, Program
from nqueens_lib.running.source import functions, is_stub, parse, without_trial_calls
from nqueens_lib.verdict import Verdict

LEFTOVERS = (
    "The same call is right when the code is loaded afresh, so state is probably left over from "
    "an earlier call. Look for a class attribute, a global variable, a default argument or a "
    "cache that is never reset."
)
PRINTED = (
    "The code prints, but the judge sees only what it returns. A `return` is probably missing."
)
NO_RETURN = (
    "Probably a `return` is missing, or what is returned is the result of a helper that has none."
)


def with_cause(
    failure: Verdict, tree: ast.Module, examiner: Examiner, args: Args, outcome: Outcome
) -> Verdict:
    """Add the likely cause to the verdict on a failed call."""
    function = examiner.exercise.function
    to_write = [function, *(f.name for f in functions(parse(examiner.exercise.starter)))]
    if empty := next((name for name in to_write if is_stub(tree, name)), None):
        return replace(
            failure, symptom=f"`{empty}` is still empty. Write your code there.", hint=""
        )
    if isinstance(outcome.error, tuple(ENDINGS)) and not isinstance(outcome.error, RecursionError):
        return failure
    tree = without_trial_calls(tree, function)
    if _is_right_afresh(tree, examiner, args):
        return replace(failure, hint=LEFTOVERS)
    if outcome.error is None and outcome.result is None:
        hint = PRINTED if outcome.output else failure.hint or NO_RETURN
        return replace(failure, symptom="The function returned None.", hint=hint)
    cases = examiner.cases_to_confirm(args)
    hint = (
        confirmed(chain(examiner.guesses(tree), guesses(tree, COMMON)), examiner, cases)
        or failure.hint
        or confirmed(guesses(tree, [off_by_one]), examiner, cases)
        or (examiner.pattern(tree, args) if outcome.error is None else "")
    )
    return replace(failure, hint=hint)


def _is_right_afresh(tree: ast.Module, examiner: Examiner, args: Args) -> bool:
    # Several times, so that code which is right by chance is not taken for it.
    fresh = (Program(tree, examiner.exercise) for _ in range(3))
    return all(examiner.accepts(args, program.call(args)) for program in fresh)
