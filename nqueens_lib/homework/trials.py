"""Try a homework's exercises on their own code, before any student does."""

from collections.abc import Sequence
from typing import NamedTuple

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.engine.hosts.protocol import Request
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.pool import side_by_side


class Trial(NamedTuple):
    """Some of the teacher's code."""

    exercise: Exercise
    what: str
    source: str

    def __str__(self) -> str:
        return f"{self.exercise.name}.md: {self.what}"


def failing_answers(homework: Homework) -> list[str]:
    """Describe each answer that does not pass."""
    trials = [Trial(exercise, "the answer", exercise.answer) for exercise in homework.exercises]
    return [
        f"{trial} fails{f' on {verdict.call}' if verdict.call else ''}. {verdict.symptom}"
        for trial, verdict in _judged(trials)
        if not verdict.passed
    ]


def passing_mistakes(homework: Homework) -> list[str]:
    """Describe each starter and each wrong answer that does not fail."""
    trials = []
    for exercise in homework.exercises:
        trials.append(Trial(exercise, "the starter", exercise.starter))
        for number, wrong in enumerate(exercise.wrong, start=1):
            trials.append(Trial(exercise, f"wrong answer {number}", wrong.source))
    passes = (trial for trial, verdict in _judged(trials) if verdict.passed)
    return [f"{trial} passes, but should fail." for trial in passes]


def _judged(trials: Sequence[Trial]) -> list[tuple[Trial, Verdict]]:
    def judge(stop: ProcessHost, trial: Trial) -> Verdict:
        verdict: Verdict = stop.run(Request("judge", trial.source, text=trial.exercise.text))
        return verdict

    with side_by_side(judge, trials, verb=None) as verdicts:
        return list(zip(trials, verdicts, strict=True))
