"""Get a runner for code that is not Python, or say why there is none."""

import re
import sys
from dataclasses import replace

from nqueens_lib.engine.languages.compiled.outline import blanked
from nqueens_lib.engine.languages.compiled.runner import CompiledRunner
from nqueens_lib.engine.languages.compiled.toolchain import CannotJudgeError
from nqueens_lib.engine.languages.program import CodeError
from nqueens_lib.engine.languages.source import SIGNS, Source
from nqueens_lib.engine.languages.syntax import line_of
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.verdict import Finding, Verdict, not_judged, not_yet
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import LANGUAGES, OnlyPythonError, TypedSignature, same_name

UNFINISHED = not_judged("The compiler did not finish in time.")
# No three names stand side by side in code, unless one is among these.
KEYWORD = (
    r"abstract|and|auto|bool|boolean|case|chan|char|class|const|constexpr|double|else|enum|extends"
    r"|final|for|func|if|implements|import|inline|instanceof|int|interface|long|namespace|new|not"
    r"|or|package|private|protected|public|range|return|short|static|struct|throws?|type|typedef"
    r"|typename|unsigned|using|var|virtual|void"
)
NAME = rf"\b(?!(?:{KEYWORD})\b)[^\W\d][\w'’]*"
NOTES = (
    rf"{NAME} {NAME} {NAME}",
    r"^(?:[-*] |\d+[.)] )?[A-Z][A-Za-z]*(?: \w+)*(?::(?!:)| ?[-=] ?O\()[^;{]*$",  # "Time: O(n)"
    r"#(?! *(?:include|define|undef|pragma|if\w*|el\w+|endif)\b) *\w",  # Python's comment
)
FENCE = "The backticks around the code probably came along when it was copied."
FOREIGN = "A character here probably came from a web page or a word processor. Type it again."


def compiled_runner(
    source: Source, exercise: Exercise | None, function: str | None, timekeeper: Timekeeper
) -> CompiledRunner | Verdict:
    """Compile the code, once for all its cases. `function` answers the exercise, if it is given."""
    name = SIGNS[source.language][0]
    if source.language not in LANGUAGES:
        runs = "The judge runs Python, Java, C++ and Go, but the ideas carry over."
        hint = Finding("other-language", f"It looks like {name}. {runs}")
        return not_yet("This is not Python.", hint=hint)
    try:
        signatures = [_signature(exercise, function)] if exercise else []
        if sys.platform == "emscripten":
            symptom = f"This is {name}, and the page runs only Python."
            return not_judged(symptom, language=source.language)
        if empty := _unwritten(source, signatures):
            return not_yet(f"`{empty}` is still empty. Write your code there.")
        timekeeper.begin("compiling", "compiling", UNFINISHED, UNFINISHED)
        return CompiledRunner(source, signatures)
    except OnlyPythonError as error:
        return not_judged(f"{error} Write this exercise in Python.")
    except CannotJudgeError as lack:
        return not_judged(str(lack))
    except CodeError as error:
        return _explained(error, source)


def _signature(exercise: Exercise, function: str | None) -> TypedSignature:
    typed = exercise.typed_signature()
    name = function.rpartition(".")[2] if function else exercise.function
    return replace(typed, python=typed.python._replace(function=name))


def _unwritten(source: Source, signatures: list[TypedSignature]) -> str | None:
    wanted = [signature.python.function for signature in signatures]
    found = [f for f in source.outline if any(same_name(f.name, name) for name in wanted)]
    return found[0].name if found and not any(f.body.strip() for f in found) else None


def _explained(error: CodeError, source: Source) -> Verdict:
    """Tell a slip in the code from text that came along with it."""
    verdict = not_yet(str(error), line=error.line, code=line_of(source.text, error.line))
    bare = line_of(blanked(source.text.replace("`", "'")), error.line)
    if is_note(bare):
        name = LANGUAGES[source.language]
        hint = f"A comment starts with `//` in {name}. Put that before each note."
        symptom = f"Line {error.line} holds a note or prose, which is not {name}."
        return replace(verdict, symptom=symptom).with_hint(Finding("pasted-text", hint))
    pasted = FENCE if verdict.code.startswith("```") else "" if bare.isascii() else FOREIGN
    return verdict.with_hint(Finding("pasted-text", pasted) if pasted else None)


def is_note(line: str) -> bool:
    """Is this prose, rather than a slip in real code? Its comments and literals are blanked."""
    return not line.startswith("#define") and any(re.search(sign, line) for sign in NOTES)
