"""Plausible wrong answers: for the clinic a wrong cure, and elsewhere one slip."""

from nqueens_lib.exercises.catalog import find
from tests.specimens.tools import edited

WRONG_CURES = {
    "clinic-counter": ("        if row == n:", "        total = 0\n        if row == n:"),
    "clinic-crowd": ("    return results", '    grid[0][0] = "."\n    return results'),
    "clinic-echo": ('[["."] * n] * n', '[["."] * n].copy() * n'),
    "clinic-memory": ("return self.results", "return list(self.results)"),
    "clinic-phantom": ("grid[row - step][c]", "grid[row - step][abs(c) % n]"),
    "clinic-hasty": ("enumerate(queens)", "reversed(list(enumerate(queens)))"),
    "clinic-twins": ("board in found]", "board in found.copy()]"),
    "clinic-eraser": ("= 1 if placing else 0", "^= 1"),
    "clinic-mirror": ("(n + 1) // 2", "n // 2"),
    "clinic-two-bugs": ("break", "continue"),
}
SLIPS = {
    "one-queen-given": ("if col in cols or d in diag or a in anti:", "if col in cols:"),
    "permutations": ("path.copy()", "path"),
    "parentheses": ("if closed < opened:", "if closed < n:"),
    "distinct-permutations": ("for num in left:", "for num in nums:"),
    "combination-sum": ("range(start, len(coins))", "range(len(coins))"),
    "sudoku": ("# explore\n                return True", "\n                pass"),
}

WRONG = {name: edited(find(name).starter, cure) for name, cure in WRONG_CURES.items()} | {
    name: edited(find(name).answer, slip) for name, slip in SLIPS.items()
}
