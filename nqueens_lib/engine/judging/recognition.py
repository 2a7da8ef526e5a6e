"""Tell from the names of its functions which LeetCode problem some code answers."""

from collections.abc import Iterable
from difflib import get_close_matches
from string import digits

from nqueens_lib.engine.languages.program import Declared
from nqueens_lib.engine.languages.source import Source
from nqueens_lib.engine.languages.syntax import functions
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.engine.verdict import not_judged
from nqueens_lib.exercises.catalog import on_leetcode
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name

UNKNOWN = not_judged("The code does not show which exercise it answers.")
TRIAL_CASES, TRIAL_LINES = 4, 50_000


def exercises_in(source: Source, *, function: str | None = None) -> list[str]:
    """Name the exercises that the code answers, or that this one `function` of it does."""
    if function:
        return [exercise.name for exercise in _named([function.rpartition(".")[2]])]
    answers = [f for f in source.functions if f.name not in second_versions(source)]
    answers.sort(key=lambda f: f.is_helper)  # `subsetsWithDup` may build on `subsets`
    found = (each.name for f in answers for each in _named([f.name]) if _answers(f, each))
    return list(dict.fromkeys(found))


def second_versions(source: Source) -> list[str]:
    """List names such as `combinationSum2` beside `combinationSum`, which may mean two things."""
    names = [function.name for function in source.functions if not function.is_helper]
    numbered = [name for name in names if name[-1] in digits and name.rstrip(digits) in names]
    return [name for name in numbered if _named([name])]


def nearest(source: Source) -> list[Exercise]:
    """Return the exercises whose functions are named like or almost like one of the code's."""
    known = {exercise.function: exercise for exercise in on_leetcode()}
    spelled = [f.name for f in source.functions if not (f.is_helper and f.name in known)]
    close = (get_close_matches(name, known, n=1, cutoff=0.8) for name in spelled)
    return [known[name] for name in dict.fromkeys(name for names in close for name in names)]


def is_namesake(attempt: Attempt, timekeeper: Timekeeper) -> bool:
    """Is this another problem's `partition`, say? Its parameters differ, and refuse our cases."""
    own, name = functions(attempt.tree) if attempt.tree else [], attempt.submission.entry.function
    names = {parameter.arg for f in own if f.name == name for parameter in f.args.args}
    if not names - {"self"} or names & set(attempt.exercise.parameters):
        return False
    timekeeper.begin("case", "running", UNKNOWN, UNKNOWN)
    program = attempt.without_trial_calls().submission.load_within(TRIAL_LINES)
    errors = (program.call(args).error for args in attempt.exercise.fixed[:TRIAL_CASES])
    return any(isinstance(error, TypeError | AttributeError) for error in errors)


def _named(names: Iterable[str]) -> list[Exercise]:
    return [each for name in names for each in on_leetcode() if same_name(name, each.function)]


def _answers(function: Declared, exercise: Exercise) -> bool:
    """Names such as `permute` are common for helpers too. In `Solution`, one may be both."""
    is_leetcodes = function.owner == "Solution" and function.arguments == len(exercise.parameters)
    return (is_leetcodes and (function.gives_result or exercise.in_place)) or not function.is_helper
