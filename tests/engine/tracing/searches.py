"""Right programs for problems that the book lacks, each with its arguments and some slips."""

from typing import NamedTuple


class Search(NamedTuple):
    call: str
    source: str
    slips: list[tuple[str, str]]


SEARCHES = {}


def add(name, call, source, *slips):
    SEARCHES[name] = Search(call, source.lstrip("\n"), list(slips))


add(
    "ip addresses",
    's = "101023"',
    """
class Solution:
    def restoreIpAddresses(self, s: str) -> List[str]:
        res = []
        def back(i, dots, cur):
            if dots == 4 and i == len(s):
                res.append(cur[:-1])
                return
            if dots > 4:
                return
            for j in range(i, min(i + 3, len(s))):
                if int(s[i:j + 1]) < 256 and (i == j or s[i] != "0"):
                    back(j + 1, dots + 1, cur + s[i:j + 1] + ".")
        back(0, 0, "")
        return res
""",
    (' and (i == j or s[i] != "0")', ""),
    ("i + 3", "i + 2"),
    ("cur[:-1]", "cur"),
    ("dots == 4 and", "dots == 5 and"),
)
add(
    "word break by returns",
    '"catsanddog", ["cat", "cats", "and", "sand", "dog"]',
    """
def wordBreak(s, words):
    memo = {}
    def go(i):
        if i == len(s):
            return [""]
        if i in memo:
            return memo[i]
        out = []
        for w in words:
            if s.startswith(w, i):
                for rest in go(i + len(w)):
                    out.append((w + " " + rest).strip())
        memo[i] = out
        return out
    return go(0)
""",
    ('return [""]', "return []"),
    (".strip()", ""),
    ('out.append((w + " " + rest).strip())', 'out = [(w + " " + rest).strip()]'),
    ("        memo[i] = out", "                break\n        memo[i] = out"),
)
add(
    "three digits",
    "k = 3, n = 9",
    """
class Solution:
    def combinationSum3(self, k, n):
        self.ans = []
        self.dfs(1, k, n, [])
        return self.ans

    def dfs(self, start, k, left, path):
        if len(path) == k:
            if left == 0:
                self.ans.append(list(path))
            return
        for d in range(start, 10):
            if d > left:
                break
            path.append(d)
            self.dfs(d + 1, k, left - d, path)
            path.pop()
""",
    ("list(path)", "path"),
    ("            path.pop()\n", ""),
    ("d + 1, k", "d, k"),
    ("d + 1, k", "start + 1, k"),
    ("d > left", "d >= left"),
)
add(
    "matchsticks",
    "[3, 3, 2, 2, 2, 4, 4, 4]",
    """
def makesquare(sticks):
    side, rest = divmod(sum(sticks), 4)
    sides = [0] * 4
    def place(i):
        if i == len(sticks):
            return True
        for j in range(4):
            if sides[j] + sticks[i] <= side:
                sides[j] += sticks[i]
                if place(i + 1):
                    return True
                sides[j] -= sticks[i]
            if sides[j] == 0:
                break
        return False
    return rest == 0 and place(0)
""",
    ("                sides[j] -= sticks[i]\n", ""),
    ("<= side", "< side"),
    ("if place(i + 1):\n                    return True", "place(i + 1)"),
    ("if place(i + 1):\n                    return True", "return place(i + 1)"),
    ("i == len(sticks)", "i > len(sticks)"),
)
add(
    "equal subsets",
    "[2, 2, 2, 2, 3, 4, 5], 4",
    """
def can_partition(nums, k):
    target = sum(nums) // k
    used = [False] * len(nums)
    def fill(start, groups, total):
        if groups == 0:
            return True
        if total == target:
            return fill(0, groups - 1, 0)
        for i in range(start, len(nums)):
            if used[i] or total + nums[i] > target:
                continue
            used[i] = True
            if fill(i + 1, groups, total + nums[i]):
                return True
            used[i] = False
        return False
    return fill(0, k, 0)
""",
    ("used[i] or ", ""),
    ("groups == 0", "groups == 2"),
    ("groups - 1, 0)", "groups, total)"),
)
add(
    "unique letters",
    '["un", "iq", "ue", "aa"]',
    """
def maxLength(arr):
    best = 0
    seen = set()
    def dfs(i):
        nonlocal best
        best = max(best, len(seen))
        for j in range(i, len(arr)):
            letters = set(arr[j])
            if len(letters) < len(arr[j]) or letters & seen:
                continue
            seen.update(letters)
            dfs(j + 1)
            seen.difference_update(letters)
    dfs(0)
    return best
""",
    (" or letters & seen", ""),
    ("len(letters) < len(arr[j]) or ", ""),
    ("dfs(j + 1)", "dfs(j + 2)"),
    ("        nonlocal best\n", ""),
)
add(
    "missing binary string",
    '["000", "001", "011"]',
    """
def findDifferentBinaryString(nums):
    n, taken = len(nums), set(nums)
    def build(cur):
        if len(cur) == n:
            return "" if cur in taken else cur
        return build(cur + "0") or build(cur + "1")
    return build("")
""",
    ("cur in taken", "cur not in taken"),
    (' or build(cur + "1")', ""),
    ("len(cur) == n", "len(cur) == n - 1"),
)
add(
    "rat in a maze",
    "[[1, 0, 0, 0], [1, 1, 0, 1], [1, 1, 0, 0], [0, 1, 1, 1]]",
    """
def find_paths(maze):
    n = len(maze)
    visited = [[False] * n for _ in range(n)]
    paths = []
    def walk(r, c, moves):
        if r < 0 or c < 0 or r >= n or c >= n or not maze[r][c] or visited[r][c]:
            return
        if (r, c) == (n - 1, n - 1):
            paths.append(moves)
            return
        visited[r][c] = True
        walk(r + 1, c, moves + "D")
        walk(r, c - 1, moves + "L")
        walk(r, c + 1, moves + "R")
        walk(r - 1, c, moves + "U")
        visited[r][c] = False
    walk(0, 0, "")
    return paths
""",
    ("        visited[r][c] = False\n", ""),
    ("        visited[r][c] = True\n", ""),
    ("r >= n", "r > n"),
    ('moves + "R"', 'moves + "L"'),
    ("[[False] * n for _ in range(n)]", "[[False] * n] * n"),
)
add(
    "coloring",
    "{0: [1, 2], 1: [0, 2, 3], 2: [0, 1, 3], 3: [1, 2]}, 3",
    """
def is_safe(graph, colors, v, c):
    return all(colors[u] != c for u in graph[v])

def count_from(graph, colors, m, v):
    if v == len(graph):
        return 1
    total = 0
    for c in range(1, m + 1):
        if is_safe(graph, colors, v, c):
            colors[v] = c
            total += count_from(graph, colors, m, v + 1)
            colors[v] = 0
    return total

def colorings(graph, m):
    return count_from(graph, [0] * len(graph), m, 0)
""",
    ("            colors[v] = 0\n", ""),
    ("all(", "any("),
    ("total +=", "total ="),
    ("m + 1):", "m):"),
)
add(
    "knight's tour",
    "3, 4",
    """
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]

def tour(rows, cols):
    board = [[-1] * cols for _ in range(rows)]
    board[0][0] = 0
    def jump(r, c, k):
        if k == rows * cols:
            return True
        for dr, dc in JUMPS:
            y, x = r + dr, c + dc
            if 0 <= y < rows and 0 <= x < cols and board[y][x] == -1:
                board[y][x] = k
                if jump(y, x, k + 1):
                    return True
                board[y][x] = -1
        return False
    return board if jump(0, 0, 1) else None
""",
    ("                board[y][x] = -1\n", ""),
    ("k == rows * cols", "k == rows * cols - 1"),
    ("0 <= x < cols", "0 < x < cols"),
)
add(
    "letter cases",
    '"a1b"',
    """
def cases(s):
    def each(i, chars):
        if i == len(chars):
            yield "".join(chars)
            return
        yield from each(i + 1, chars)
        if chars[i].isalpha():
            chars[i] = chars[i].swapcase()
            yield from each(i + 1, chars)
            chars[i] = chars[i].swapcase()
    return list(each(0, list(s)))
""",
    ("chars[i].isalpha()", "True"),
    ("        yield from each(i + 1, chars)\n        if", "        each(i + 1, chars)\n        if"),
)
add(
    "target sum",
    "[1, 1, 2, 1], 1",
    """
from functools import cache

def findTargetSumWays(nums, target):
    @cache
    def ways(i, total):
        if i == len(nums):
            return int(total == target)
        return ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i])
    return ways(0, 0)
""",
    ("total == target", "total >= target"),
    ("total - nums[i]", "total"),
    ("ways(i + 1, total - ", "ways(i, total - "),
)
add(
    "paths in a graph",
    "[[1, 2], [3], [1, 3], []]",
    """
def allPathsSourceTarget(graph):
    found, path = [], []
    def visit(node):
        path.append(node)
        if node == len(graph) - 1:
            found.append(path[:])
        for other in graph[node]:
            visit(other)
        path.pop()
    visit(0)
    return found
""",
    ("        path.pop()\n", ""),
    ("(path[:])\n", "(path[:])\n            return\n"),
    ("path[:]", "path"),
    ("graph[node]:", "graph[node][:1]:"),
)
add(
    "gold mine",
    "[[0, 6, 0], [5, 8, 7], [0, 9, 0]]",
    """
def getMaximumGold(grid):
    def dig(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 0:
            return 0
        gold, grid[r][c] = grid[r][c], 0
        best = max(dig(r + a, c + b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        grid[r][c] = gold
        return gold + best
    return max(dig(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
""",
    ("        grid[r][c] = gold\n", ""),
    ("best = max(", "best = sum("),
    ("gold + best", "best"),
)
add(
    "beautiful arrangements",
    "4",
    """
class Solution:
    def countArrangement(self, n: int) -> int:
        self.count = 0
        nums = list(range(1, n + 1))
        def swap_from(i):
            if i == n:
                self.count += 1
            for j in range(i, n):
                nums[i], nums[j] = nums[j], nums[i]
                if nums[i] % (i + 1) == 0 or (i + 1) % nums[i] == 0:
                    swap_from(i + 1)
                nums[i], nums[j] = nums[j], nums[i]
        swap_from(0)
        return self.count
""",
    (" or (i + 1) % nums[i] == 0", ""),
    ("i == n:", "i == n - 1:"),
    ("(i + 1)\n                nums[i], nums[j] = nums[j], nums[i]", "(i + 1)"),
)
add(
    "tiles",
    '"AAB"',
    """
def numTilePossibilities(tiles):
    left = Counter(tiles)
    def count():
        total = 0
        for letter in left:
            if left[letter] > 0:
                left[letter] -= 1
                total += 1 + count()
                left[letter] += 1
        return total
    return count()
""",
    ("                left[letter] += 1\n", ""),
    ("> 0", ">= 0"),
    ("1 + count()", "count()"),
)
add(
    "rising subsequences",
    "[4, 6, 7, 7]",
    """
def findSubsequences(nums):
    res = []
    def pick(start, seq):
        if len(seq) >= 2:
            res.append(seq)
        tried = set()
        for i in range(start, len(nums)):
            if nums[i] in tried or (seq and nums[i] < seq[-1]):
                continue
            tried.add(nums[i])
            pick(i + 1, seq + [nums[i]])
    pick(0, [])
    return res
""",
    ("            tried.add(nums[i])\n", ""),
    ("< seq[-1]", "<= seq[-1]"),
    ("res.append(seq)", "return res.append(seq)"),
    (">= 2", ">= 1"),
)
add(
    "cookies",
    "[8, 15, 10, 20, 8], 2",
    """
def distributeCookies(cookies, k):
    bags, best = [0] * k, [float("inf")]
    def give(i):
        if i == len(cookies):
            best[0] = min(best[0], max(bags))
            return
        for child in range(k):
            bags[child] += cookies[i]
            if bags[child] < best[0]:
                give(i + 1)
            bags[child] -= cookies[i]
    give(0)
    return best[0]
""",
    ("            bags[child] -= cookies[i]\n", ""),
    ("max(bags)", "min(bags)"),
    ("len(cookies):", "len(cookies) - 1:"),
    ("min(best[0], max(bags))", "max(bags) + 1"),
)
add(
    "factors",
    "12",
    """
def getFactors(n, least=2):
    ways = []
    for d in range(least, int(n ** 0.5) + 1):
        if n % d == 0:
            ways.append([d, n // d])
            for rest in getFactors(n // d, d):
                ways.append([d] + rest)
    return ways
""",
    ("n // d, d)", "n // d, 2)"),
    ("n // d, d)", "n // d, d + 1)"),
    ("least=2", "least=1"),
)
add(
    "operators",
    '"123", 6',
    """
def addOperators(num, target):
    out = set()
    def go(i, text, value, last):
        if i == len(num):
            if value == target:
                out.add(text)
            return
        for j in range(i + 1, len(num) + 1):
            x = int(num[i:j])
            if i == 0:
                go(j, str(x), x, x)
            else:
                go(j, f"{text}+{x}", value + x, x)
                go(j, f"{text}-{x}", value - x, -x)
                go(j, f"{text}*{x}", value - last + last * x, last * x)
    go(0, "", 0, 0)
    return sorted(out)
""",
    ("value - last + last * x", "value + last * x"),
    ("value == target", "value >= target"),
)
add(
    "hamiltonian path",
    "4, [[0, 1], [0, 2], [1, 2], [1, 3]]",
    """
def hamilton(n, edges):
    near = defaultdict(list)
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)
    path, seen = [0], {0}
    def extend():
        if len(path) == n:
            return True
        for v in near[path[-1]]:
            if v not in seen:
                seen.add(v)
                path.append(v)
                if extend():
                    return True
                path.pop()
                seen.remove(v)
        return False
    return path if extend() else []
""",
    ("                seen.remove(v)\n", ""),
    ("                path.pop()\n", ""),
    ("        near[b].append(a)\n", ""),
)
add(
    "own stack",
    "3",
    """
def no_adjacent_ones(n):
    done, stack = [], [""]
    while stack:
        bits = stack.pop()
        if len(bits) == n:
            done.append(bits)
            continue
        stack.append(bits + "0")
        if not bits.endswith("1"):
            stack.append(bits + "1")
    return done
""",
    ("endswith", "startswith"),
    ("stack.pop()", "stack[-1]"),
    ("            continue", "            break"),
)
add(
    "take or leave",
    "[3, 4, 2], [4, 5, 3], 6",
    """
def knapsack(weights, values, room, i=0):
    if i == len(weights):
        return 0
    leave = knapsack(weights, values, room, i + 1)
    if weights[i] > room:
        return leave
    take = values[i] + knapsack(weights, values, room - weights[i], i + 1)
    return max(take, leave)
""",
    ("weights[i], i + 1)", "weights[i], i)"),
    ("> room", ">= room"),
    ("max(", "min("),
)
add(
    "include or exclude",
    "[1, 2, 3], 3",
    """
def subset_sums(nums, target):
    answers = []
    chosen = []
    def decide(i, total):
        if i == len(nums):
            if total == target:
                answers.append(tuple(chosen))
            return
        chosen.append(nums[i])
        decide(i + 1, total + nums[i])
        chosen.pop()
        decide(i + 1, total)
    decide(0, 0)
    return answers
""",
    ("        chosen.pop()\n", ""),
    ("        decide(i + 1, total)\n", ""),
    ("len(nums):", "len(nums) - 1:"),
)
add(
    "grid walks",
    "[[1, 0, 0], [0, 0, 0], [0, 0, 2]]",
    """
def uniquePathsIII(grid):
    rows, cols = len(grid), len(grid[0])
    seen = set()
    def walk(r, c):
        if grid[r][c] == 2:
            return 1 if len(seen) == rows * cols - 1 else 0
        seen.add((r, c))
        ways = 0
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
                ways += walk(y, x)
        seen.discard((r, c))
        return ways
    return walk(0, 0)
""",
    ("        seen.discard((r, c))\n", ""),
    ("cols - 1 else", "cols else"),
    ("len(seen) ==", "len(seen) <="),
)
add(
    "same differences",
    "n = 3, k = 7",
    """
def numsSameConsecDiff(n, k):
    res = []
    def grow(number, length):
        if length == n:
            res.append(number)
            return
        last = number % 10
        for digit in {last + k, last - k}:
            if 0 <= digit <= 9:
                grow(number * 10 + digit, length + 1)
    for first in range(1, 10):
        grow(first, 1)
    return res
""",
    ("range(1, 10)", "range(10)"),
    ("0 <= digit", "0 < digit"),
)
add(
    "remaining items",
    '"abc"',
    """
def anagrams(word):
    if len(word) <= 1:
        return [word]
    return [
        letter + rest
        for i, letter in enumerate(word)
        for rest in anagrams(word[:i] + word[i + 1:])
    ]
""",
    ("word[:i] + word[i + 1:]", "word[i + 1:]"),
    ("word[i + 1:]", "word[i:]"),
    ("return [word]", "return []"),
)
add(
    "bits",
    "[[0, 2, 9], [1, 0, 6], [7, 3, 0]]",
    """
def shortest_tour(cost):
    n, memo = len(cost), {}
    def go(at, mask):
        if mask == (1 << n) - 1:
            return cost[at][0]
        key = (at, mask)
        if key not in memo:
            best = 10 ** 9
            for city in range(n):
                if not mask >> city & 1:
                    best = min(best, cost[at][city] + go(city, mask | 1 << city))
            memo[key] = best
        return memo[key]
    return go(0, 1)
""",
    ("return cost[at][0]", "return 0"),
    ("mask | 1 << city", "mask"),
)
add(
    "maze path",
    '["S.#", ".##", "..E"]',
    """
def find(grid):
    path, seen = [], set()
    def dfs(pos):
        r, c = pos
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == "#" or pos in seen:
            return False
        seen.add(pos)
        path.append(pos)
        if grid[r][c] == "E":
            return True
        for dr, dc in [(0,1),(1,0),(0,-1),(-1,0)]:
            if dfs((r + dr, c + dc)):
                return True
        path.pop()
        return False
    dfs((0, 0))
    return path
""",
    ("        path.pop()\n", ""),
    ("        seen.add(pos)\n", ""),
    ("r < len(grid)", "r < len(grid) - 1"),
    (' or grid[r][c] == "#"', ""),
)
add(
    "cached word break",
    's = "pineapplepenapple", wordDict = ["apple","pen","applepen","pine","pineapple"]',
    """
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> List[str]:
        words = set(wordDict)
        @lru_cache(None)
        def f(start):
            if start == len(s):
                return [[]]
            res = []
            for end in range(start + 1, len(s) + 1):
                w = s[start:end]
                if w in words:
                    res += [[w] + tail for tail in f(end)]
            return res
        return [" ".join(x) for x in f(0)]
""",
    ("len(s) + 1", "len(s)"),
    ("[[]]", "[]"),
    ("res +=", "res ="),
    ("[w] + tail", "tail + [w]"),
)
add(
    "tree paths",
    "[5,4,8,11,None,13,4], 20",
    """
class Node:
    def __init__(self, val): self.val, self.left, self.right = val, None, None
def build(a, i=0):
    if i >= len(a) or a[i] is None: return None
    n = Node(a[i]); n.left = build(a, 2*i+1); n.right = build(a, 2*i+2)
    return n
def path_sum(values, target):
    out, path = [], []
    def dfs(node, left):
        if node is None:
            return
        path.append(node.val)
        if not node.left and not node.right and left >= node.val:
            out.append(list(path))
        dfs(node.left, left - node.val)
        dfs(node.right, left - node.val)
        path.pop()
    dfs(build(values), target)
    return out
""",
    ("        path.pop()\n", ""),
    ("list(path)", "path"),
    ("        dfs(node.right, left - node.val)\n", ""),
)
add(
    "islands",
    '[["1","1","0"],["0","1","0"],["1","0","1"]]',
    """
def numIslands(grid):
    def sink(r, c):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
            grid[r][c] = "0"
            for a, b in (1,0),(0,1),(-1,0),(0,-1):
                sink(r + a, c + b)
    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "1":
                sink(r, c)
                count += 1
    return count
""",
    ("(1,0),", ""),
    ('            grid[r][c] = "0"\n', ""),
    ("0 <= r < len(grid)", "r < len(grid)"),
)
add(
    "overwritten buffer",
    "n=2",
    """
def happy(n):
    buf = [""] * n
    out = []
    def fill(i):
        if i == n:
            out.append("".join(buf)); return
        for ch in "abc":
            if i and buf[i - 1] == ch: continue
            buf[i] = ch
            fill(i + 1)
    fill(0)
    return out
""",
    ("continue", "break"),
    ('"abc"', '"ab"'),
    ("buf[i - 1]", "buf[i]"),
    ("; return", ""),
)
