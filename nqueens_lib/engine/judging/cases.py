"""Take one submission through the cases of one exercise, and stop at the first that fails."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nqueens_lib.engine.hints.interruptions import DIED, too_late, why_endless
from nqueens_lib.engine.judging.checker import Checker
from nqueens_lib.engine.judging.recursion import recursion_fault
from nqueens_lib.engine.languages.capture import beginning
from nqueens_lib.engine.languages.program import MissingEntryError, Outcome, Program, Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Failure, Task
from nqueens_lib.engine.verdict import Finding, Verdict
from nqueens_lib.exercises.compare import Args
from nqueens_lib.puzzles.queens.effort import Effort
from nqueens_lib.wording import clip, plural

LONG = 200  # a longer call is better shown by a picture of its arguments
ENDLESS_TOP = Finding(
    "endless-loop",
    "Probably a line outside the functions never finishes. Try the code without them.",
)

CAUSE_PATIENCE = 4


@dataclass(frozen=True)
class Judge:
    """Runs the cases. The checker says what is right, and the timekeeper hears of every step."""

    submission: Submission
    checker: Checker
    timekeeper: Timekeeper

    def verdict(self) -> Verdict:
        """Judge the submission."""
        program = self.load()
        if failure := self.unusable(program):
            return self._behind_trial_calls(program) or failure
        effort = Effort(self.task, self.checker.cases)
        seconds: list[float] = []
        for args in self.checker.cases:
            outcome = self.call(program, args, self._if_late(args, seconds, effort))
            if failure := self._failure(args, outcome):
                return failure
            seconds.append(outcome.seconds)
        praise = f"All {plural(len(seconds), 'case')} are right."
        output = beginning(program.loading.output)  # of the lines that try the function out
        passed = self._signed(Verdict(None, True, praise=praise, output=output))
        self.timekeeper.settle_for("measuring", passed)
        if self.checker.exercise.no_recursion and (
            fault := recursion_fault(self.bare, self.checker.cases)
        ):
            return self._signed(fault)
        return effort.praised(passed)

    @property
    def bare(self) -> Submission:
        """The submission without the closing lines in which the learner tries it out."""
        runner, entry = self.submission.runner, self.submission.entry
        if isinstance(runner, PythonRunner):
            return replace(self.submission, runner=runner.without_trial_calls(entry))
        return self.submission

    @property
    def task(self) -> Task:
        """What hints and Watch are given."""
        return Task(self.bare, self.checker.exercise, self.checker.goal, self.checker.accepts)

    def load(self) -> Program:
        """Run the code's top level."""
        late = too_late(self.timekeeper.seconds, ENDLESS_TOP)
        self.timekeeper.begin("loading", self._signed(late), self._signed(DIED))
        return self.submission.load(on_print=self.timekeeper.printed)

    def unusable(self, program: Program) -> Verdict | None:
        """Say why the function cannot be called, if it cannot."""
        error, output = program.loading.error, program.loading.output
        return None if error is None else self._signed(replace(self.crash(error), output=output))

    def call(self, program: Program, args: Args, if_late: Finding | None = None) -> Outcome:
        """Make one call, with a hint ready in case it runs out of time."""
        self.begin(args, if_late)
        return program.call(args)

    def begin(self, args: Args, if_late: Finding | None = None) -> None:
        """Announce a call."""
        late = self.about(args, too_late(self.timekeeper.seconds, if_late))
        label = clip(late.call, 40) if late.failing_n is None else f"n = {late.failing_n}"
        self.timekeeper.begin(label, late, self.about(args, DIED))

    def endless(self, earlier: Sequence[float] = ()) -> Finding | None:
        """Say whether a late call would point to an endless loop, given the seconds of others."""
        return why_endless(self.submission.runner, self.timekeeper.seconds, earlier)

    def crash(self, error: BaseException) -> Verdict:
        """Explain an error of the learner's code."""
        from nqueens_lib.engine.hints.crashes import (
            explain_crash,  # late: a right answer needs no hints
        )

        return explain_crash(error, self.submission.runner)

    def about(self, args: Args, verdict: Verdict) -> Verdict:
        """Say in a verdict which call it is about."""
        exercise, call = self.checker.exercise, self.submission.call_text(args)
        if len(call) > LONG and (drawn := verdict.pictures or self.checker.pictures_of_case(args)):
            call = f"{self.submission.entry.function}({', '.join(exercise.parameters)})"
            verdict = replace(verdict, pictures=drawn)
        return replace(
            self._signed(verdict),
            call=call,
            failing_n=args[0] if exercise.parameters[:1] == ["n"] else None,
            private=args in exercise.private and args not in exercise.public,
        )

    def _if_late(self, args: Args, earlier: list[float], effort: Effort) -> Finding | None:
        endless = self.endless(earlier)
        self.begin(args, endless)  # since counting lines runs the code too
        return effort.why_slow(len(earlier)) or endless

    def _failure(self, args: Args, outcome: Outcome) -> Verdict | None:
        error, checker = outcome.error, self.checker
        fault = checker.fault(args, outcome.result) if error is None else self.crash(error)
        if fault is None:
            return None
        verdict = self.about(args, replace(fault, output=beginning(outcome.output)))
        # Counts bound this search. Its time is ample, so that a slow phone gets the same hint.
        seconds = CAUSE_PATIENCE * self.timekeeper.seconds
        self.timekeeper.begin("looking for the cause", verdict, verdict, seconds=seconds)
        from nqueens_lib.engine.hints.diagnosis import with_cause  # late, as above

        cases = checker.cases_to_confirm(args)
        failure = Failure(**vars(self.task), args=args, outcome=outcome, cases=cases)
        return with_cause(verdict, failure)

    def _behind_trial_calls(self, program: Program) -> Verdict | None:
        """If the learner's own trial call crashed, look for a smaller case that fails."""
        bare = self.bare
        if isinstance(program.loading.error, MissingEntryError) or bare == self.submission:
            return None
        verdict = replace(self, submission=bare).verdict()
        return None if verdict.passed else verdict

    def _signed(self, verdict: Verdict) -> Verdict:
        name, reading = self.checker.exercise.name, self.submission.reading
        return replace(verdict, exercise=name, reading=reading)
