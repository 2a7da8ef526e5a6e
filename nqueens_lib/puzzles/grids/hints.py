"""Explain a wrong yes or no of a word search, by the rules that the code seems to play by."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, islice, product
from typing import NamedTuple, TypeAlias

from nqueens_lib.board import Square
from nqueens_lib.engine.hints.results import results_of
from nqueens_lib.engine.problem import Failure, Mistakes
from nqueens_lib.engine.verdict import Finding

Grid: TypeAlias = list[list[str]]
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
MAX_SQUARES = 12


class Rules(NamedTuple):
    """How a word may be spelled. The defaults are the true rules."""

    steps: tuple[tuple[int, ...], ...] = tuple(STEPS.values())
    reuses: bool = False
    wraps: bool = False
    turns: bool = True

    def paths(self, grid: Grid, word: str) -> Iterator[list[Square]]:
        """Yield each way to spell the word."""
        rows, cols = len(grid), len(grid[0])
        letters = {(r, c): grid[r][c] for r in range(rows) for c in range(cols)}

        def extend(path: list[Square], squares: list[Square]) -> Iterator[list[Square]]:
            if len(path) == len(word):
                yield path
                return
            for row, col in (s for s in squares if letters.get(s) == word[len(path)]):
                near = [(row + down, col + right) for down, right in self.steps]
                if path and not self.turns:
                    near = [(2 * row - path[-1][0], 2 * col - path[-1][1])]
                if self.wraps:
                    near = [(r + rows * (r < 0), c + cols * (c < 0)) for r, c in near]
                if self.reuses or (row, col) not in path:
                    yield from extend([*path, (row, col)], near)

        return extend([], list(letters))

    def finds(self, grid: Grid, word: str) -> bool:
        if not self.steps:  # any square may follow any other
            return not Counter(word) - Counter(chain(*grid))
        return next(self.paths(grid, word), None) is not None


FAULTY = {
    Rules(reuses=True): ("revisits", "may use a square twice"),
    Rules(wraps=True): ("wraparound", "steps off one edge and onto the other"),
    Rules(turns=False): ("missing-direction", "goes only straight, and never turns"),
    Rules(tuple(product((-1, 0, 1), repeat=2))): ("wrong-neighbors", "also steps along diagonals"),
    Rules(()): ("wrong-neighbors", "takes the letters from anywhere, and not from neighbors"),
} | {
    Rules(tuple(step for name, step in STEPS.items() if name not in lost)): (
        "missing-direction",
        f"never steps {' or '.join(lost)}",
    )
    for lost in chain(combinations(STEPS, 1), combinations(STEPS, 2))
}


def patterns(failure: Failure) -> Iterator[Finding]:
    """Name the faulty rule that fits best. Or show how far the word can really be spelled."""
    if failure.exercise.parameters != ["board", "word"] or type(failure.outcome.result) is not bool:
        return
    small = [(args, yes) for args, yes in results_of(failure) if _is_small(args[0])]
    said = [(grid, word, bool(yes)) for (grid, word), yes in small]
    wrong = [case for case in said if Rules().finds(*case[:2]) != case[2]]
    fits = {}
    for rules in FAULTY:
        differ = [case for case in said if (rules.finds(*case[:2]) == case[2]) == (case in wrong)]
        # The code is wrong wherever these rules are, and that explains most of its errors.
        if differ and all(case in wrong for case in differ) and len(differ) > 0.7 * len(wrong):
            fits[rules] = differ
    if fits and len({yes for *_, yes in said}) == 2:
        best = max(fits, key=lambda rules: len(fits[rules]))
        (cause, how), (grid, word, yes) = FAULTY[best], fits[best][0]
        example = f"it {'finds' if yes else 'misses'} `{word}` in `{grid}`"
        yield Finding(cause, f"The code answers like a search that {how}: {example}.")
    grid, word = failure.args
    if _is_small(grid):
        has_choices = all(not yes and _has_false_start(grid, word) for grid, word, yes in wrong)
        yield _spelled(grid, word, has_choices=has_choices)


def _is_small(grid: Grid) -> bool:
    return len(grid) * len(grid[0]) <= MAX_SQUARES


def _has_false_start(grid: Grid, word: str) -> bool:
    return any(list(islice(Rules().paths(grid, word[:end]), 1, 2)) for end in range(2, len(word)))


def _spelled(grid: Grid, word: str, *, has_choices: bool) -> Finding:
    beginnings = (word[:end] for end in range(len(word), -1, -1))
    path = next(path for start in beginnings for path in Rules().paths(grid, start))
    where = f"`{word[: len(path)]}` is at {', '.join(map(str, path))}"
    if len(path) < len(word):
        stuck = f"{where}, but no free neighbor" if path else "No square"
        said = f"{stuck} holds `{word[len(path)]}`. Find the test that lets the code go on there."
        return Finding("extra-results", said)
    advice = "Find the step at which the code rejects this path."
    if has_choices:
        advice = (
            "Each word that the code misses can be begun in several ways. Either the code does "
            "not try them all, or one try leaves something behind that blocks the next."
        )
    return Finding("missing-results", f"{where}. {advice}")


CAUSES = {
    ("16-strings-and-grids", "Walking a grid"): {
        "revisits": "A square is used twice",
        "missing-direction": "A direction is left out",
        "wrong-neighbors": "A step goes to a square that is no neighbor",
    },
}
MISTAKES = Mistakes(CAUSES, patterns=patterns)
