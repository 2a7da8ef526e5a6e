"""Hints that the words of an error are enough for. In each table, the first that fits counts."""

import re
from collections.abc import Mapping

from nqueens_lib.engine.verdict import Finding

ENDLESS_RECURSION = Finding(
    "endless-recursion",
    "On some path the end condition is probably never reached. Check that it is there, that a "
    "`return` follows it, and that each call comes closer to it.",
)
TOO_MUCH_MEMORY = Finding(
    "too-much-memory",
    "Probably something is made far larger than it needs to be, or grows without end.",
)
FLOAT_DIVISION = Finding(
    "float-division", "`/` always gives a float. `//` divides and gives an integer."
)

# These are looked for in "ErrorName: message".
IN_PYTHON = {
    r"'str' object does not support item assignment": Finding(
        "immutable",
        "A string cannot be changed in place. Keep a row as a list of characters while you "
        "work on it, or build a new string.",
    ),
    r"'tuple' object (does not support item assignment|has no attribute 'append')": Finding(
        "immutable", "A tuple cannot be changed in place. Use a list, or build a new tuple."
    ),
    r'only concatenate tuple \(not "int"\)': Finding(
        "wrong-type", "A tuple of one item needs a comma, as in `(col,)`."
    ),
    r"'dict' object has no attribute 'add'": Finding(
        "wrong-type", "`{}` is a dictionary. An empty set is `set()`."
    ),
    r"^TypeError.*'(builtin_function_or_method|method|function)'": Finding(
        "wrong-type", "A function is used here as if it were its result. A call needs `(...)`."
    ),
    r"unhashable type: 'list'": Finding(
        "wrong-type", "A list cannot go into a set or a cache, but a tuple can."
    ),
    r"^TypeError.*NoneType|^AttributeError: 'NoneType'": Finding(
        "missing-return",
        "Something on this line is None. Probably a function ends without `return` on one of "
        "its paths, or the result of a method such as `append` was kept.",
    ),
    r"'float' object cannot be interpreted|indices must be .* not float": FLOAT_DIVISION,
    r"\w\.\w+\(\) takes \d+ positional arguments? but \d+ (was|were) given": Finding(
        "signature",
        "The call passes more arguments than the `def` names. A method's first is always `self`.",
    ),
    r"\(\) (takes \d+|missing \d+ required) positional argument": Finding(
        "signature", "Compare this call's arguments with those that the function's `def` names."
    ),
    r"name '(true|false|null)' is not": Finding(
        "unknown-name", "Python spells these `True`, `False` and `None`."
    ),
    r"^NameError: name '\w+' is not defined": Finding(
        "unknown-name",
        "Nothing that this line can see has that name: check the spelling, and the function's "
        "parameters. Also, the judge sees this code alone, and none of the chapter's cells.",
    ),
    r"into an index-sized integer": Finding(
        "too-much-memory", "Something is probably made far too large to fit in memory."
    ),
    r"^NotImplementedError": Finding(
        "unwritten", "This line stands in for code that is still to be written."
    ),
}
# These have no traceback, and are only words.
IN_COMPILED_CODE = {
    r"^The recursion went deeper": ENDLESS_RECURSION,
    r"^The code ran out of memory": TOO_MUCH_MEMORY,
    r"The index -\d+ is out of range": Finding(
        "diagonal-index",
        "The index is negative. If it numbers a diagonal, as `row - col` does, add `n - 1` to it. "
        "If it walks along a line, test for the edge of the board first.",
    ),
    r"index (\d+ )?is out of range": Finding(
        "index-too-far",
        "Compare the index with the array's size, and check the bounds of the loop. A board has "
        "`n` columns, counted from 0, but `2 * n - 1` diagonals each way.",
    ),
}


def hint_for(message: str, table: Mapping[str, Finding]) -> Finding | None:
    """Return the hint of the first pattern that is found in a message."""
    return next((hint for pattern, hint in table.items() if re.search(pattern, message)), None)
