"""Try a homework's exercises on their own code, before any student does."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.judging.command import judge_until
from nqueens_lib.marking.homework.folder import Homework
from nqueens_lib.marking.marks import side_by_side


@dataclass(frozen=True)
class Trial:
    """Some of the teacher's code, and how it should fare."""

    exercise: Exercise
    what: str
    source: str
    should_pass: bool


def of_answers(homework: Homework) -> list[Trial]:
    """Each answer must pass."""
    return [Trial(each, "the answer", each.answer, True) for each in homework.exercises]


def of_mistakes(homework: Homework) -> list[Trial]:
    """Each starter and each wrong answer must fail."""
    trials = []
    for exercise in homework.exercises:
        trials.append(Trial(exercise, "the starter", exercise.starter, False))
        for number, wrong in enumerate(exercise.wrong, start=1):
            trials.append(Trial(exercise, f"wrong answer {number}", wrong.source, False))
    return trials


def faults(trials: Sequence[Trial]) -> list[str]:
    """Run the trials, and describe those that go otherwise than they should."""
    with side_by_side(_fault, trials, verb=None) as results:
        return [fault for fault in results if fault]


def _fault(stop: Event, trial: Trial) -> str:
    verdict = judge_until(stop, trial.source, trial.exercise)
    if verdict.passed == trial.should_pass:
        return ""
    where = f"{trial.exercise.name}.md: {trial.what}"
    if verdict.passed:
        return f"{where} passes, but should fail."
    return f"{where} fails{f' on {verdict.call}' * bool(verdict.call)}. {verdict.symptom}"
