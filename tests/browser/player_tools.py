"""Find a player, read all that it shows, and work out in Python what it should show."""

from functools import cache

from nqueens_lib.puzzles.queens.narrated import narrate
from nqueens_lib.viz.widgets.player.still import steps_of

CHAPTERS = {"scan": "03-scan", "diagonals": "04-diagonals", "bitmask": "05-bitmasks"}
PLAYER = ".nq-player"

READ = """(player) => {
    const all = (selector, within = player) => [...within.querySelectorAll(selector)];
    const texts = (selector, within) => all(selector, within).map((item) => item.textContent);
    const squares = (selector) =>
        all(selector).map(({ dataset }) => [Number(dataset.row), Number(dataset.col)]).sort();
    const cells = (row) => row.querySelector("[data-ones]")
        ? all(".nq-on:not(.nq-leaving) rect", row).map(({ x, width }) =>
              Math.floor(x.baseVal.value / (width.baseVal.value + 1)))
        : texts(".nq-cell", row);
    return {
        sentence: texts("[role=status]")[0],
        queens: squares("[data-shape=queen]"),
        square: squares("[data-shape=frame]"),
        crosses: squares("[data-shape=cross]"),
        culprit: squares("[data-shape=queen][data-tone=conflict]"),
        line: texts("[data-line][aria-current]").map((text) => text.trim()),
        stack: texts(".nq-player-stack li"),
        counts: texts(".nq-counts:not([hidden]) b").map((text) => Number(text.replace(",", ""))),
        tree: all("[data-node]").map(({ dataset }) => Number(dataset.node)),
        current: all("[data-node]:has(.nq-halo)").map(({ dataset }) => Number(dataset.node)),
        variables: all(".nq-player-variables [data-name]").map((row) =>
            [row.dataset.name, row.querySelector("dd").lastChild.textContent]),
        changed: all(".nq-player-variables .nq-changed").map(({ dataset }) => dataset.name).sort(),
        printed: texts(".nq-player-printed .nq-scroll").join(""),
        state: all(".nq-player-state [data-name]").map(cells),
        wires: all(".nq-wire").length,
    };
}"""

WALK = f"""(player, count) => Array.from({{ length: count }}, () => {{
    const seen = ({READ})(player);
    player.querySelector("[aria-label='Step forward']").click();
    return seen;
}})"""


@cache
def narrated(method, n):
    return narrate(method, n)


@cache
def narrated_steps(method, n):
    return steps_of(narrated(method, n))


def press(player, name):
    player.get_by_role("button", name=name, exact=True).click()


def choose(player, n):
    player.get_by_label("Choose n").fill(str(n))


def scrubber(player):
    return player.get_by_role("slider", name="Step")


def shown(player):
    return player.evaluate(READ)


def expected(method, n, index):
    """All that a solver's player should show at a step."""
    step = narrated_steps(method, n)[index]
    return _in_any_run(narrated(method, n), step) | {
        "crosses": [[step["row"], col] for col in sorted(step["ruled_out"])],
        "culprit": [list(queen) for queen, _, _ in step["attacks"] if step["square"]],
        "counts": [step["nodes"], step["tests"], step["solutions"]],
        "state": _state(method, step["state"], n),
        "wires": len(step["state"].get("cells", ())),
        "variables": [],
        "changed": [],
        "printed": "",
    }


def expected_of_own(run, step):
    """All that the player should show at a step of a learner's right program."""
    variables = [list(run["variables"][at][:2]) for at in (*step["locals"], *step["outer"])]
    return _in_any_run(run, step) | {
        "variables": variables,
        "changed": sorted(name for name, _ in variables if name in step["changed"]),
        "printed": run["printed"][: step["printed"]],
        **{name: [] for name in ("crosses", "culprit", "counts", "state")},
        "wires": 0,
    }


def _in_any_run(run, step):
    return {
        "sentence": step["sentence"].replace("`", ""),
        "queens": [list(queen) for queen in step["queens"] or ()],
        "square": [list(step["square"])] if step["square"] else [],
        "line": [run["source"].splitlines()[step["line"] - 1].strip()],
        "stack": _stack(run["calls"], step["stack"]),
        "tree": list(range(step["nodes"])),
        "current": [step["node"]],
    }


def _stack(calls, index):
    return [] if index is None else [*_stack(calls, calls[index][1]), calls[index][0]]


def _state(method, state, n):
    if method == "scan":
        kinds = ["column", "diagonal", "anti-diagonal"]
        return [[read[2] for read in state.get("rays", {}).get(kind, [])] for kind in kinds]
    if method == "diagonals":
        return [["FT"[flag] for flag in state[name]] for name in ["cols", "diag", "anti"]]
    masks = [state.get(name, 0) for name in ["cols", "diag", "anti", "free", "bit"]]
    return [[col for col in range(n) if mask >> col & 1] for mask in masks]
