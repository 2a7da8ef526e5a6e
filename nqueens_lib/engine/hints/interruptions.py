"""Explain a call that never came back."""

import re
from collections.abc import Sequence

from nqueens_lib.engine.languages.compiled.outline import blanked
from nqueens_lib.engine.languages.program import Runner
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet

LEAP = 500  # no search grows by this factor from one case to the next
BY_CHANCE = r"\b(random|shuffle|randrange|randint)\b"
NO_CODE = r'''#.*|(?s:""".*?""")|"[^"\n]*"'''  # comments and strings

DIED = not_yet(
    "The code brought Python itself to a stop.",
    hint=Finding(
        "python-stopped",
        "That can happen when it uses up the memory, when an endless recursion under a raised "
        "limit uses up the stack, or when it ends its own process.",
    ),
)


def too_late(hint: Finding | None) -> Verdict:
    """Return the verdict on code that has run out of time."""
    return not_yet("The code was stopped at the time limit.", hint=hint)


def why_endless(runner: Runner, limit: float, earlier: Sequence[float]) -> Finding | None:
    """Suspect a loop with a condition, if the earlier cases took no time to speak of."""
    is_python = isinstance(runner, PythonRunner)
    code = re.sub(NO_CODE, "", runner.source) if is_python else blanked(runner.source)
    has_loop = re.search(r"\bwhile\b" if is_python else r"\bwhile\b|\bfor [^;:\n]*\{", code)
    if not has_loop or max(earlier, default=0) * LEAP > limit:
        return None
    if re.search(BY_CHANCE, code):
        return Finding(
            "stuck-by-chance",
            "A search that makes random moves can get stuck where no move helps. Probably it needs "
            "to restart after a while, or to try more moves before it does.",
        )
    loops = re.findall(r"^\s*(while [^'\"\n]*):\s*(?:#.*)?$", runner.source, re.M)
    which = f"`{loops[0]}`" if len(loops) == code.count("while") == 1 else "each loop"
    advice = f"Check that every round of {which} changes what its condition tests."
    return Finding("endless-loop", f"Probably a loop never ends. {advice}")
