"""Get a runner for code that is not Python, or say why there is none."""

import sys

from nqueens_lib.engine.languages.program import CodeError, Runner
from nqueens_lib.engine.languages.source import COMPILED, SIGNS
from nqueens_lib.engine.languages.syntax import line_of
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import problem_of
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet
from nqueens_lib.exercises.exercise import Exercise

UNFINISHED = not_yet("The compiler did not finish in time.", undecided=True)


def compiled_runner(
    source: str, language: str, asked: Exercise | None, timekeeper: Timekeeper
) -> Runner | Verdict:
    """Compile the code, once for all its cases."""
    if refusal := _refusal(language, asked):
        return refusal
    # Late, since the page has no processes.
    from nqueens_lib.engine.languages.compiled.building import compile_source
    from nqueens_lib.engine.languages.compiled.toolchain import CannotJudgeError

    timekeeper.begin("compiling", "compiling", UNFINISHED, UNFINISHED)
    try:
        return compile_source(source, language)
    except CannotJudgeError as lack:
        return not_yet(str(lack), undecided=True)
    except CodeError as error:
        return not_yet(str(error), line=error.line, code=line_of(source, error.line))


def _refusal(language: str, asked: Exercise | None) -> Verdict | None:
    name = SIGNS[language][0]
    if language not in COMPILED:
        runs = "The judge runs Python, Java, C++ and Go, but the ideas carry over."
        hint = Finding("other-language", f"It looks like {name}. {runs}")
        return not_yet("This is not Python.", hint=hint)
    if asked and problem_of(asked).goal is None:
        only = f"In {name} the judge takes only N-Queens itself, as in LeetCode 51 and 52."
        return not_yet(f"{only} Write this exercise in Python.", undecided=True)
    if sys.platform == "emscripten":
        file = f"Solution.{language}"
        return not_yet(
            f"This is {name}, and the page runs only Python. Save it as `{file}`, and where the "
            f"book's library is installed, run `nqueens judge {file}`.",
            undecided=True,
        )
    return None
