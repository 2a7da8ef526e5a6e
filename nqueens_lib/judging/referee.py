"""The judging itself, in this process. The child process and the page both run it."""

import ast
from dataclasses import dataclass, replace

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.compare import Args
from nqueens_lib.hints.causes import with_cause
from nqueens_lib.hints.crashes import explain_crash
from nqueens_lib.hints.interruptions import DIED, too_late, why_endless
from nqueens_lib.hints.syntax import explain_syntax
from nqueens_lib.judging.examiner import WIDTH, Examiner
from nqueens_lib.judging.queens import examiner_for
from nqueens_lib.running.program import Outcome, Program
from nqueens_lib.running.source import (
    PARSE_ERRORS,
    exercises_in,
    functions,
    parse,
    same_name,
    tidy,
    without_trial_calls,
)
from nqueens_lib.running.watch import Watch
from nqueens_lib.verdict import Verdict, not_yet
from nqueens_lib.wording import clip, plural, shorten

TOO_LARGE = not_yet("The code is too large for Python to read in time.")
WHICH = not_yet(
    "The code has no function named `solveNQueens` (LeetCode 51) or `totalNQueens` (LeetCode 52).",
    hint="Give the function one of those names, or say which exercise it answers.",
)


def judge_here(source: str, name: str | None, watch: Watch) -> Verdict:
    """Judge code in this process, telling the watch before each step that might not end."""
    referee = prepare(source, name, watch)
    return referee if isinstance(referee, Verdict) else referee.judge()


def prepare(source: str, name: str | None, watch: Watch) -> "Referee | Verdict":
    """Read the code and choose the exercise, or say why that cannot be done."""
    catalog()  # loaded first, so that a fault of ours is not blamed on the learner's code
    watch.settle_for("reading", replace(TOO_LARGE, exercise=name))
    source = tidy(source)
    name = name or next(iter(exercises_in(source)), None)
    try:
        tree = parse(source)
    except PARSE_ERRORS as error:
        return replace(explain_syntax(error, source), exercise=name)
    if not tree.body:
        return replace(not_yet("There is no code to judge."), exercise=name)
    return Referee(source, tree, examiner_for(find(name)), watch) if name else WHICH


@dataclass(frozen=True)
class Referee:
    """Takes one program through one exercise."""

    source: str
    tree: ast.Module
    examiner: Examiner
    watch: Watch

    def judge(self) -> Verdict:
        """Try the cases in order, and stop at the first that fails."""
        program = self.load()
        if failure := self.unusable(program):
            return self._behind_trial_calls(program) or failure
        outcomes: list[Outcome] = []
        for args in self.examiner.exercise.cases:
            outcomes.append(self.call(program, args, self._if_late(outcomes)))
            if failure := self._failure(program, args, outcomes[-1]):
                return failure
        praise = f"All {plural(len(outcomes), 'case')} are right."
        passed = Verdict(self.examiner.exercise.name, True, praise=praise)
        self.watch.settle_for("timing", passed)
        return self.examiner.praise(self.tree, outcomes, passed)

    def load(self) -> Program:
        """Run the code's top level."""
        hint = "Probably a line outside the functions never finishes. Try the code without them."
        late = too_late(self.watch.seconds, hint)
        self.watch.begin("loading", self._signed(late), self._signed(DIED))
        return Program(self.tree, self.examiner.exercise, on_print=self.watch.printed)

    def unusable(self, program: Program) -> Verdict | None:
        """Say why the function cannot be called, if it cannot."""
        if program.loading.error is not None:
            crash = explain_crash(program.loading.error, self.source, self.tree)
            return self._signed(replace(crash, output=program.loading.output))
        if program.function:
            return None
        wanted = self.examiner.exercise.function
        if any(same_name(function.name, wanted) for function in functions(self.tree)):
            hint = "It must stand at the top level, or directly in a class named `Solution`."
        else:
            hint = "Keep the name that the starter gives it."
        return self._signed(not_yet(f"The judge cannot find the function `{wanted}`.", hint=hint))

    def call(self, program: Program, args: Args, if_late: str) -> Outcome:
        """Call the function under the watch, with a hint ready in case it runs out of time."""
        late = self.about(program, args, too_late(self.watch.seconds, if_late))
        label = clip(late.call, 40) if late.failing_n is None else f"n = {late.failing_n}"
        self.watch.begin(label, late, self.about(program, args, DIED))
        return program.call(args)

    def about(self, program: Program, args: Args, verdict: Verdict) -> Verdict:
        """Say in a verdict which call it is about."""
        name = program.function or self.examiner.exercise.function
        call = f"{name}({', '.join(shorten(arg, width=WIDTH) for arg in args)})"
        n = args[0] if self.examiner.parameters[:1] == ["n"] else None
        return replace(self._signed(verdict), call=call, failing_n=n)

    def _if_late(self, earlier: list[Outcome]) -> str:
        limit, seconds = self.watch.seconds, [outcome.seconds for outcome in earlier]
        return why_endless(self.tree, limit, seconds) or self.examiner.slowness(limit, seconds)

    def _failure(self, program: Program, args: Args, outcome: Outcome) -> Verdict | None:
        if outcome.error is not None:
            fault = explain_crash(outcome.error, self.source, self.tree)
        elif found := self.examiner.fault(args, outcome.result):
            fault = found
        else:
            return None
        failure = self.about(program, args, replace(fault, output=outcome.output))
        self.watch.settle_for("looking for the cause", failure)
        return with_cause(failure, self.tree, self.examiner, args, outcome)

    def _behind_trial_calls(self, program: Program) -> Verdict | None:
        """If the learner's own trial call crashed, look for a smaller case that fails."""
        tree = without_trial_calls(self.tree, self.examiner.exercise.function)
        if program.loading.error is None or len(tree.body) == len(self.tree.body):
            return None
        verdict = replace(self, tree=tree).judge()
        return None if verdict.passed else verdict

    def _signed(self, verdict: Verdict) -> Verdict:
        return replace(verdict, exercise=self.examiner.exercise.name)
