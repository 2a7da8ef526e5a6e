"""Every cause that a hint can name, with a short title and the section that teaches it.

Gradebooks and other people's programs hold these identifiers, so one never changes its meaning.
"""

import re
from typing import NamedTuple


class Cause(NamedTuple):
    """A kind of mistake, and the heading and the address of the section to read again."""

    title: str
    section: str
    address: str


TAUGHT_IN = {
    ("02-one-queen-per-row", "One in each row"): {
        "any-order": "The same queens are placed in every order",
    },
    ("03-scan", "Is this square safe?"): {
        "no-safety-test": "No square is ever rejected",
        "no-column-test": "The column is not tested",
        "no-diagonal-test": "The diagonals are not tested",
        "one-diagonal": "Only one diagonal is tested",
        "previous-row-only": "Only the previous row is tested",
        "first-queen-only": "Only the first queen is tested",
        "row-distance": "The distance between rows is wrong",
        "one-kind-of-conflict": "The test of one kind of line is wrong",
        "return-in-loop": "A `return` ends a loop in its first round",
        "leaves-loop": "A loop is left where one round should be skipped",
        "index-too-far": "An index goes too far",
        "off-by-one": "A bound is off by one",
    },
    ("03-scan", "As many loops as it takes"): {
        "missing-undo": "A choice is never undone",
        "wrong-undo": "The undo does not match the choice",
        "never-backs-up": "The search never backs up",
        "gives-up-early": "The search gives up on the remaining choices",
        "first-solution-only": "The search stops at the first solution",
        "ends-early": "The end condition fires too early",
        "no-end-condition": "The end condition is missing",
        "endless-recursion": "The end condition is never reached",
        "deep-recursion": "The recursion is deeper than Python allows",
        "wrong-step": "The recursive call does not move on by one",
        "never-started": "The search is never started",
        "dropped-result": "A call's result is thrown away",
        "overwritten-total": "A total is overwritten",
        "own-total": "A call lacks a total of its own",
        "count-as-argument": "A count is kept in an argument",
        "counted-n-times": "Each solution is counted n times",
        "fixed-size": "The size does not follow n",
        "small-n": "A special case for small boards is wrong",
    },
    ("03-scan", "Save a copy"): {
        "saved-without-copy": "A result is saved without a copy",
        "saved-too-soon": "A board is saved before it is full",
        "shared-rows": "All rows are one list",
        "shared-containers": "Several names share one object",
        "unjoined-rows": "Rows are not joined into strings",
        "row-string": "A row's string is built wrongly",
    },
    ("03-scan", "Optional: what pruning saves"): {"no-pruning": "The search does not prune"},
    ("04-diagonals", "A number for each line"): {
        "diagonal-index": "A diagonal's index is out of range",
        "mixed-diagonals": "The two kinds of diagonal are kept in one place",
    },
    ("04-diagonals", "Optional: why the undo is right"): {
        "undoes-too-much": "The undo frees too much",
        "undone-twice": "Something is undone that was not done",
    },
    ("04-diagonals", "Optional: two traps"): {
        "abs-diagonal": "`abs` gives two diagonals one name",
        "wraparound": "A negative index wraps around",
    },
    ("05-bitmasks", "Step 2: attacks that slide"): {
        "unshifted": "A diagonal's mask is not shifted",
        "precedence": "Operators are grouped otherwise than was meant",
    },
    ("05-bitmasks", "A whole row at once"): {"unmasked": "`~` turns on bits beyond the board"},
    ("05-bitmasks", "Optional: one solution at a time"): {
        "idle-generator": "A generator is made and never run",
    },
    ("07-symmetry", "Half the search"): {
        "mirror-not-added": "The mirror images are not added",
        "counted-twice": "Each solution is counted twice",
    },
    ("07-symmetry", "The trap of the middle column"): {
        "middle-twice": "The middle column is counted twice",
        "middle-left-out": "The middle column is left out",
    },
    ("10-million", "Guess, then repair"): {"stuck-by-chance": "A random search gets stuck"},
    ("12-interview", "Write"): {
        "function-name": "The function has another name or place",
        "signature": "The arguments do not match the `def`",
        "missing-self": "`self` is missing",
        "result-form": "The result has another form than is asked",
        "printed-not-returned": "The result is printed and not returned",
        "missing-return": "A `return` is missing",
        "leftover-state": "State is left over from an earlier call",
        "asks-for-input": "The code waits for input",
        "exit-called": "The code ends the program",
        "recursion-forbidden": "Recursion is used where it is not allowed",
        "unwritten": "Code is still to be written",
    },
    ("13-bug-clinic", "Shrink, look, ask"): {
        "particular": "A mistake that is particular to the exercise",
        "first-wrong-step": "A step of the run goes wrong",
        "small-slip": "A few lines do not fit together",
        "wrong-operator": "An operator is wrong",
        "wrong-value": "A wrong variable or number is used",
        "reversed-test": "A test is the wrong way around",
        "swapped": "Two values are in each other's place",
        "wrong-order": "Two steps are in the wrong order",
        "either-or": "Only one of two branches is taken",
        "needless": "A line or a test does harm",
        "endless-loop": "A loop never ends",
        "too-much-memory": "The code takes too much memory",
        "python-stopped": "The code brings Python to a stop",
        "variable-scope": "`nonlocal` or `global` is missing or wrong",
        "unset-variable": "A variable is read before it is set",
        "unknown-name": "A name is not defined",
        "empty-list": "An empty list is indexed",
        "idle-comparison": "`==` stands where `=` was meant",
        "immutable": "A string or a tuple is changed in place",
        "wrong-type": "A value has the wrong type",
        "float-division": "`/` stands where `//` was meant",
        "indentation": "The indentation is wrong",
        "punctuation": "A colon or a bracket is missing",
        "operator": "An operator is not Python's",
        "pasted-text": "Text that is not code came along",
        "python-2": "The code is Python 2",
        "newer-python": "The code needs a newer Python",
        "other-language": "The code is in another language",
    },
    ("14-same-pattern", "Sudoku"): {
        "no-dead-end": "A dead end is not reported",
        "goes-on-after-success": "The search goes on after it has succeeded",
        "fills-a-copy": "A copy is filled in, and not the argument",
    },
    ("15-choosing", "A start index, or a used set"): {
        "no-start-index": "The loop starts from the beginning in every call",
        "wrong-start": "The next call begins at the wrong place",
    },
    ("15-choosing", "Skipping duplicates"): {
        "unsorted": "The code relies on an order that the input lacks",
        "duplicates-kept": "Equal items are tried as different choices",
        "duplicates-lost": "Equal items are skipped at every depth",
    },
    ("16-strings-and-grids", "Growing a string"): {
        "changed-in-place": "An argument is changed where a new value should be passed",
    },
    ("16-strings-and-grids", "Walking a grid"): {
        "revisits": "A square is used twice",
        "missing-direction": "A direction is left out",
    },
}

CAUSES = {
    cause: Cause(
        title, section, f"{page}.html#{'-'.join(re.findall('[a-z0-9]+', section.lower()))}"
    )
    for (page, section), titles in TAUGHT_IN.items()
    for cause, title in titles.items()
}
