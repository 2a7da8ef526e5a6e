"""Find a player, read all that it shows, and work out in Python what it should show."""

from functools import cache

from nqueens_lib.tracing.recording import record, source_of

CHAPTERS = {"scan": "03-scan", "diagonals": "04-diagonals", "bitmask": "05-bitmasks"}
PLAYER = '[data-nq="player"] .nq-live'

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
        counts: texts("[data-count]").map((text) => Number(text.replace(",", ""))),
        tree: all("[data-node]").map(({ dataset }) => dataset.node).sort(),
        current: all("[data-node]:has(.nq-halo)").map(({ dataset }) => dataset.node),
        state: all(".nq-player-state [data-name]").map(cells),
        wires: all(".nq-wire").length,
    };
}"""

WALK = f"""(player, count) => Array.from({{ length: count }}, () => {{
    const seen = ({READ})(player);
    player.querySelector("[aria-label='Step forward']").click();
    return seen;
}})"""

source = cache(source_of)


@cache
def traced(method, n):
    return record(method, source(method), n)


def press(player, name):
    player.get_by_role("button", name=name, exact=True).click()


def choose(player, n):
    player.get_by_label("Choose n").fill(str(n))


def scrubber(player):
    return player.get_by_role("slider", name="Step")


def shown(player):
    return player.evaluate(READ)


def expected(method, n, index):
    trace = traced(method, n)
    step = trace.steps[index]
    board = trace.nodes[step.node]
    near = [node for node in trace.nodes[: step.nodes] if _is_shown(node, board, trace)]
    culprits = step.attacks if step.square else ()
    return {
        "sentence": step.sentence.replace("`", ""),
        "queens": [list(queen) for queen in enumerate(step.board)],
        "square": [list(step.square)] if step.square else [],
        "crosses": [[step.row, col] for col in sorted(step.ruled_out)],
        "culprit": [list(attack.queen) for attack in culprits],
        "line": [source(method).lines[step.line].strip()],
        "stack": list(step.stack),
        "counts": [step.nodes, step.tests, step.solutions],
        "tree": sorted(map(_name, near)),
        "current": [_name(board)],
        "state": _state(method, step.state, n),
        "wires": len(step.state.get("cells", ())),
    }


def _is_shown(node, board, trace):
    parent = node[:-1]
    return trace.is_whole or parent == board[: len(parent)]


def _name(board):
    return ",".join(map(str, board))


def _state(method, state, n):
    if method == "scan":
        kinds = ["column", "diagonal", "anti-diagonal"]
        return [[read[2] for read in state.get("rays", {}).get(kind, [])] for kind in kinds]
    if method == "diagonals":
        return [["FT"[flag] for flag in state[name]] for name in ["cols", "diag", "anti"]]
    masks = [state.get(name, 0) for name in ["cols", "diag", "anti", "free", "bit"]]
    return [[col for col in range(n) if mask >> col & 1] for mask in masks]
