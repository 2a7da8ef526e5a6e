"""Right solvers in many styles, each with one slip that makes it wrong, as (old, new)."""

STYLES = {}


def style(name, slip, source):
    STYLES[name] = source, slip


style(
    "pointer and stale array",
    ("abs(q[i] - q[k]) == k - i", "q[i] - q[k] == k - i"),
    """
def totalNQueens(n):
    q = [0] * (n + 1)
    k, found = 1, 0
    while k > 0:
        q[k] += 1
        while q[k] <= n and any(q[i] == q[k] or abs(q[i] - q[k]) == k - i for i in range(1, k)):
            q[k] += 1
        if q[k] > n:
            k -= 1
        elif k == n:
            found += 1
        else:
            k += 1
            q[k] = 0
    return found
""",
)

style(
    "own stack of masks",
    ("(r | b) >> 1", "r >> 1"),
    """
def totalNQueens(n):
    todo, total, ones = [(0, 0, 0)], 0, 2**n - 1
    while todo:
        c, l, r = todo.pop()
        if c == ones:
            total += 1
        spots = ones & ~(c | l | r)
        while spots:
            b = spots & -spots
            spots -= b
            todo.append((c | b, (l | b) << 1, (r | b) >> 1))
    return total
""",
)

style(
    "own stack of paths",
    ("range(n - 1, -1, -1)", "range(n - 1, 0, -1)"),
    """
def solveNQueens(n):
    stack, out = [()], []
    while stack:
        state = stack.pop()
        if len(state) == n:
            out.append(["." * v + "Q" + "." * (n - v - 1) for v in state])
            continue
        for v in range(n - 1, -1, -1):
            if all(v != w and abs(v - w) != len(state) - i for i, w in enumerate(state)):
                stack.append(state + (v,))
    return out
""",
)

style(
    "dictionary from one",
    ("            del at[k]\n", ""),
    """
def totalNQueens(n):
    at = {}

    def go(k):
        if k > n:
            return 1
        ways = 0
        for v in range(1, n + 1):
            if any(v == w or abs(v - w) == abs(k - j) for j, w in at.items()):
                continue
            at[k] = v
            ways += go(k + 1)
            del at[k]
        return ways

    return go(1)
""",
)

style(
    "objects in a list",
    ("abs(self.x - other.x) == abs", "self.x - other.x == abs"),
    """
from dataclasses import dataclass

@dataclass
class Piece:
    y: int
    x: int

    def sees(self, other):
        return self.x == other.x or abs(self.x - other.x) == abs(self.y - other.y)

def totalNQueens(n):
    def grow(army):
        if len(army) == n:
            return 1
        recruits = [Piece(len(army), x) for x in range(n)]
        return sum(grow(army + [p]) for p in recruits if not any(p.sees(o) for o in army))

    return grow([])
""",
)

style(
    "a board class",
    ("self.cells[r * self.n + c] = 0", "self.cells[c * self.n + r] = 0"),
    """
class Chessboard:
    def __init__(self, n):
        self.n, self.cells = n, [0] * (n * n)

    def put(self, r, c):
        self.cells[r * self.n + c] = 1

    def lift(self, r, c):
        self.cells[r * self.n + c] = 0

    def open(self, r, c):
        taken = [divmod(i, self.n) for i, v in enumerate(self.cells) if v]
        return all(c != b and abs(r - a) != abs(c - b) for a, b in taken)

def fill(game, r):
    if r == game.n:
        return 1
    total = 0
    for c in range(game.n):
        if game.open(r, c):
            game.put(r, c)
            total += fill(game, r + 1)
            game.lift(r, c)
    return total

def totalNQueens(n):
    return fill(Chessboard(n), 0)
""",
)

style(
    "swaps",
    ("            p[k], p[i] = p[i], p[k]  # back\n", ""),
    """
def totalNQueens(n):
    p, hits = list(range(n)), [0]

    def arrange(k):
        if k == n:
            hits[0] += 1
        for i in range(k, n):
            p[k], p[i] = p[i], p[k]
            if all(abs(p[k] - p[j]) != k - j for j in range(k)):
                arrange(k + 1)
            p[k], p[i] = p[i], p[k]  # back

    arrange(0)
    return hits[0]
""",
)

style(
    "recursion first",
    ("abs(c - x) != k - 1 - r", "abs(c - x) != k - r"),
    """
def partial(k, n):
    if k == 0:
        yield []
        return
    for smaller in partial(k - 1, n):
        for x in range(n):
            if all(c != x and abs(c - x) != k - 1 - r for r, c in enumerate(smaller)):
                yield smaller + [x]

def totalNQueens(n):
    return len(list(partial(n, n)))
""",
)

style(
    "level by level",
    ("x not in old and ", ""),
    """
def solveNQueens(n):
    level = [[]]
    for depth in range(n):
        wider = []
        for old in level:
            for x in range(n):
                if x not in old and all(abs(x - c) != depth - r for r, c in enumerate(old)):
                    new = old + [x]
                    wider.append(new)
        level = wider
    return [["." * c + "Q" + "." * (n - 1 - c) for c in done] for done in level]
""",
)

style(
    "from the bottom up",
    ("range(r + 1, n)", "range(r + 2, n)"),
    """
def solveNQueens(n):
    g, out = [["."] * n for _ in range(n)], []

    def up(r):
        if r < 0:
            out.append(["".join(line) for line in g])
            return
        for c in range(n):
            if all(abs(g[i].index("Q") - c) not in (0, i - r) for i in range(r + 1, n)):
                g[r][c] = "Q"
                up(r - 1)
                g[r][c] = "."

    up(n - 1)
    return out
""",
)

style(
    "shrinking set",
    ("ups | {y + x}", "ups"),
    """
def totalNQueens(n):
    def ways(y, spare, ups, downs):
        if not spare:
            return 1
        return sum(
            ways(y + 1, spare - {x}, ups | {y + x}, downs | {y - x})
            for x in spare
            if y + x not in ups and y - x not in downs
        )

    return ways(0, frozenset(range(n)), frozenset(), frozenset())
""",
)

style(
    "square by square",
    ("            spots.discard((r, c))\n", ""),
    """
def totalNQueens(n):
    spots = set()

    def visit(i):
        if len(spots) == n:
            return 1
        r, c = divmod(i, n)
        if len(spots) < r:
            return 0
        total = 0
        if all(r != a and c != b and abs(r - a) != abs(c - b) for a, b in spots):
            spots.add((r, c))
            total += visit(i + 1)
            spots.discard((r, c))
        return total + (visit(i + 1) if i + 1 < n * n else 0)

    return visit(0)
""",
)

style(
    "test on arrival",
    ("r - c in b", "c - r in b"),
    """
class Solution:
    def totalNQueens(self, n):
        self.total = 0
        for c in range(n):
            self.land(n, 0, c, [], [], [])
        return self.total

    def land(self, n, r, c, v, a, b):
        if c in v or r + c in a or r - c in b:
            return
        if r == n - 1:
            self.total += 1
            return
        for below in range(n):
            self.land(n, r + 1, below, v + [c], a + [r + c], b + [r - c])
""",
)

style(
    "string of digits",
    ("len(code) - i", "len(code) - i + 1"),
    """
def solveNQueens(n):
    def codes(code):
        if len(code) == n:
            return [code]
        found = []
        for digit in "123456789"[:n]:
            gaps = [abs(int(digit) - int(d)) in (0, len(code) - i) for i, d in enumerate(code)]
            if True not in gaps:
                found += codes(code + digit)
        return found

    return [[("." * (int(d) - 1) + "Q").ljust(n, ".") for d in code] for code in codes("")]
""",
)

style(
    "fixed bits in self",
    ("self.b ^= 1 << (r + c)  # off", "pass"),
    """
class Solution:
    def totalNQueens(self, n):
        self.a = self.b = self.d = 0
        return self.row(0, n)

    def row(self, r, n):
        if r == n:
            return 1
        c = total = 0
        while c < n:
            if not (self.a >> c | self.b >> (r + c) | self.d >> (r - c + n)) & 1:
                self.a ^= 1 << c
                self.b ^= 1 << (r + c)
                self.d ^= 1 << (r - c + n)
                total += self.row(r + 1, n)
                self.a ^= 1 << c
                self.b ^= 1 << (r + c)  # off
                self.d ^= 1 << (r - c + n)
            c += 1
        return total
""",
)

style(
    "copied grid with crosses",
    ("(c - d, c, c + d)", "(c, c + d)"),
    """
def solveNQueens(n):
    results = []

    def step(grid, r):
        if r == n:
            results.append(["".join(line).replace("x", ".") for line in grid])
            return
        for c in [c for c in range(n) if grid[r][c] == "."]:
            fresh = [line[:] for line in grid]
            fresh[r][c] = "Q"
            for d in range(1, n - r):
                for j in (c - d, c, c + d):
                    if 0 <= j < n:
                        fresh[r + d][j] = "x"
            step(fresh, r + 1)

    step([["."] * n for _ in range(n)], 0)
    return results
""",
)

style(
    "stack of iterators",
    ("range(n)))\n    return", "range(1, n)))\n    return"),
    """
def totalNQueens(n):
    tries, line, total = [iter(range(n))], [], 0
    while tries:
        x = next(tries[-1], None)
        if x is None:
            tries.pop()
            line = line[:-1]
        elif all(abs(x - c) not in (0, len(line) - r) for r, c in enumerate(line)):
            if len(line) == n - 1:
                total += 1
            else:
                line.append(x)
                tries.append(iter(range(n)))
    return total
""",
)

style(
    "linked list",
    ("gap + 1", "gap"),
    """
def clear(link, x, gap):
    return link is None or (abs(link[0] - x) not in (0, gap) and clear(link[1], x, gap + 1))

def count(link, left, n):
    if left == 0:
        return 1
    total = 0
    for x in range(n):
        if clear(link, x, 1):
            total += count((x, link), left - 1, n)
    return total

def totalNQueens(n):
    return count(None, n, n)
""",
)

style(
    "flags by columns, in two functions",
    (
        "used['r', y] = used['+', x + y] = used['-', x - y] = False",
        "used['r', y] = used['+', x + y] = False",
    ),
    """
def totalNQueens(n):
    used = defaultdict(bool)

    def column(x):
        if x == n:
            return 1
        total = 0
        for y in range(n):
            total += attempt(x, y)
        return total

    def attempt(x, y):
        if used['r', y] or used['+', x + y] or used['-', x - y]:
            return 0
        used['r', y] = used['+', x + y] = used['-', x - y] = True
        below = column(x + 1)
        used['r', y] = used['+', x + y] = used['-', x - y] = False
        return below

    return column(0)
""",
)

style(
    "rows as bits",
    ("bit << gap | bit >> gap", "bit << gap"),
    """
def solveNQueens(n):
    def search(rows):
        if len(rows) == n:
            yield [format(bit, f"0{n}b").replace("0", ".").replace("1", "Q") for bit in rows]
        else:
            danger = 0
            for gap, bit in enumerate(reversed(rows), 1):
                danger |= bit | bit << gap | bit >> gap
            for k in range(n):
                if not danger >> k & 1:
                    for board in search([*rows, 1 << k]):
                        yield board

    return list(search([]))
""",
)
