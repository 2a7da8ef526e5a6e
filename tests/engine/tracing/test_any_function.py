"""Watch on programs that answer no exercise: what it is given, what it draws and what it blames."""

import ast
import re
import sys
from functools import cache

import pytest

from nqueens_lib import puzzles
from nqueens_lib.engine.arguments import Function, UnreadableError, read_arguments
from nqueens_lib.exercises.catalog import find
from tests import ROOT
from tests.engine.tracing.searches import SEARCHES
from tests.engine.tracing.tools import field, watched
from tests.specimens import read
from tests.specimens.tools import edited

# Each names a search and one of its slips.
SENTENCES = {
    ("ip addresses", 0): "Line 6 saves `'1.0.1.023'`, which is not one of the answers.",
    ("ip addresses", 1): "`cur` equal to `'1.0.'`, and the answer",
    ("three digits", 0): "Line 17 changes `self.ans[0]`, a result that was saved earlier.",
    ("three digits", 1): "`path` is `[1, 2, 3]`, where it was `[1, 2]` before the choice",
    ("three digits", 4): "`path` equal to `[1, 2]`, and the answer",
    ("matchsticks", 2): "Line 10 throws away the `True` that `place(8)` returns.",
    ("matchsticks", 4): "Line 8 raises `IndexError`.",
    ("missing binary string", 0): "and not whether others are right too.",
    ("rat in a maze", 0): "`visited[3][2]` is `True`, where it was `False`",
    ("rat in a maze", 1): "`walk(3, 1, 'DDRDRL')` while a call with the same numbers",
    ("coloring", 0): "`colors[3]` is `1`, where it was `0`",
    ("coloring", 1): "Line 6 brings the count to 7, where 6 is expected in all.",
    ("letter cases", 0): "Line 4 yields `'a1b'` a second time.",
    ("paths in a graph", 1): "`path` is `[0, 1, 3]`, where it was `[0, 1]`",
    ("unique letters", 0): "Line 6 sets `best` to `5`, which is above the right result",
    ("factors", 0): "Line 7 saves `[3, 2, 2]` after `[2, 2, 3]`, the same answer.",
    ("same differences", 1): "`number` equal to `7`, and the answer",
    ("maze path", 0): "`path` is `[(0, 0), (0, 1)]`, where it was `[(0, 0)]`",
    ("overwritten buffer", 1): "`buf` equal to `['a', '']`, and the answer",
    ("tree paths", 2): "`path` equal to `[5]`, and the answer",
    ("remaining items", 0): "Line 4 returns `'ac'`, which is not one of the answers.",
}
BY_AN_EDIT = {
    ("word break by returns", 3): "With `continue` in place of `break` on line 13",
    ("matchsticks", 3): "Line 10 leaves the loop, so the remaining choices",
    ("matchsticks", 1): "`sides[j] + sticks[i] < side` on line 8, this call gives the expected",
    ("take or leave", 2): "With `max(take, leave)` in place of `min(take, leave)` on line 8",
    ("coloring", 3): "With `range(1, m + 1)` in place of `range(1, m)` on line 8",
    ("islands", 2): "where index -1 means the last item",
    ("cached word break", 2): "With `res += ",
}


@cache
def right(name):
    return watched(SEARCHES[name].source, call=SEARCHES[name].call)


def slipped(name, *slips):
    call, source, _ = SEARCHES[name]
    return watched(edited(source, *slips), call=call, expect=right(name).data["returned"])


@pytest.mark.parametrize("name", SEARCHES)
def test_a_right_program_is_not_blamed_whatever_the_order_of_its_results(name):
    call, source, _ = SEARCHES[name]
    result = ast.literal_eval(right(name).data["returned"])
    expect = repr(result[::-1] if isinstance(result, list) else result)
    data = watched(source, call=call, expect=expect).data
    assert not (data["has_failed"] or data["observations"]) and data["board"] != "queens"


@pytest.mark.parametrize(("name", "slip"), SENTENCES)
def test_a_recording_shows_the_step(name, slip, monkeypatch):
    monkeypatch.setattr("nqueens_lib.engine.what_if.LINES", 0)
    monkeypatch.setattr("nqueens_lib.engine.tracing.recorder.MAX_DEPTH", 300)
    monkeypatch.setattr("nqueens_lib.engine.tracing.findings.DEEP", 200)
    assert SENTENCES[name, slip] in slipped(name, SEARCHES[name].slips[slip]).first_wrong.why


@pytest.mark.parametrize(("name", "slip"), BY_AN_EDIT)
def test_an_edit_shows_the_step(name, slip):
    assert BY_AN_EDIT[name, slip] in slipped(name, SEARCHES[name].slips[slip]).first_wrong.why


def test_a_wrong_result_with_no_step_to_blame_says_so():
    recording = slipped("bits", SEARCHES["bits"].slips[0])
    assert recording.first_wrong is None and "no step to blame" in str(recording)


FLATTEN = """
def flatten(items, result=None):
    if not result:
        result = []
    for item in items:
        if isinstance(item, list):
            flatten(item, result)
        else:
            result.append(item)
    return result
"""


def test_an_edit_that_gives_the_numbers_in_another_order_is_no_repair():
    wrong = watched(FLATTEN, call="[[1, 2], [3, [4]], [[5], 6]]", expect="[1, 2, 3, 4, 5, 6]")
    assert "flatten(item, items)" not in str(wrong)


def test_a_dictionary_that_is_no_cache_is_not_said_to_have_a_short_key():
    source = """
def fits(pattern, text, meaning, p=0, i=0):
    if p == len(pattern):
        return i == len(text)
    if pattern[p] in meaning:
        word = meaning[pattern[p]]
        return text.startswith(word, i) and fits(pattern, text, meaning, p + 1, i + 1)
    for j in range(i + 1, len(text) + 1):
        meaning[pattern[p]] = text[i:j]
        if fits(pattern, text, meaning, p + 1, j):
            return True
        del meaning[pattern[p]]
    return False
"""
    wrong = watched(source, call="'abab', 'redbluredblu', {}", expect="True").first_wrong
    assert not wrong or wrong.line == 7


def test_a_change_that_a_call_made_is_not_credited_to_the_calling_line():
    source = "def fill(n, found):\n    found.append(n)\n    if n:\n        fill(n - 1, found)\n"
    sentences = [step["sentence"] for step in watched(source, call="1, []").steps]
    assert "After the call on line 4, `found` is `[1, 0]`." in sentences


def test_a_wrong_undo_is_named_beside_the_call():
    source = """
def fairest(bags, loads, i=0):
    if i == len(bags):
        return max(loads)
    best = 99
    for j in range(len(loads)):
        loads[j] += bags[i]
        best = min(best, fairest(bags, loads, i + 1))
        loads[j] -= bags[j]
    return best
"""
    why = watched(source, call="[8, 15, 10], [0, 0]", expect="18").first_wrong.why
    assert why.startswith("After the call on line 8 and then line 9, `loads[0]` is")


def test_an_endless_recursion_is_not_told_to_memoize():
    recording = watched("def spin(a):\n    return spin(a)\n", call="1")
    assert recording.first_wrong.cause == "endless-recursion"
    assert not recording.data["cost"]["sentence"]
    assert f"is step {recording.first_wrong.step + 1}." in str(recording)


def test_rows_that_are_one_list_are_named():
    source = """
def cells(n):
    seen = [[0] * n] * n

    def fill(r, c):
        if r == n or c == n or seen[r][c]:
            return 0
        seen[r][c] = 1
        return 1 + fill(r + 1, c) + fill(r, c + 1)

    return fill(0, 0)
"""
    assert "all the same list" in watched(source, call="3", expect="9").first_wrong.why


def test_a_call_that_saves_is_not_told_to_skip_its_repeats():
    source = """
def hanoi(n):
    moves = []

    def move(k, a, b, c):
        if k:
            move(k - 1, a, c, b)
            moves.append(a + c)
            move(k - 1, b, a, c)

    move(n, "A", "B", "C")
    return moves
"""
    sentence = watched(source, call="3").data["cost"]["sentence"]
    assert sentence.endswith("If that call returned what it finds, you could memoize it.")


STAIRS = """
def ways(n, memo, last=0):
    if n <= 0:
        return int(n == 0)
    if (n, last) not in memo:
        memo[(n, last)] = sum(ways(n - step, memo, step) for step in (1, 2, 3) if step != last)
    return memo[(n, last)]
"""


def test_an_edit_points_at_the_step_where_the_two_runs_part():
    source = edited(STAIRS, ("n <= 0", "n <= 1"))
    recording = watched(source, call="9, {}", expect=watched(STAIRS, call="9, {}").data["returned"])
    wrong = recording.first_wrong
    assert wrong.line == recording.steps[wrong.step]["line"] == 3
    assert "With `n < 1` in place of `n <= 1`" in wrong.why
    assert "ways(1, " in recording.data["calls"][field(recording, "stack")[wrong.step]][0].replace(
        "n=", ""
    )


def test_a_cache_whose_key_lacks_an_argument_is_named():
    expect = watched(STAIRS, call="11, {}").data["returned"]
    wrong = watched(STAIRS.replace("(n, last)", "n"), call="11, {}", expect=expect).first_wrong
    assert "The key of `memo` on line 5 leaves out `last`" in wrong.why


MARKS_THAT_STAY = """
def splits(s, words):
    tried = set()
    def go(i):
        if i == len(s):
            return True
        if i in tried:
            return False
        tried.add(i)
        for word in words:
            if s.startswith(word, i) and go(i + 1):
                return True
        return False
    return go(0)
"""
CACHE = """
def common(a, b):
    memo = {}
    def go(i, j):
        if i == len(a) or j == len(b):
            return 0
        if (i, j) not in memo:
            same = a[i] == b[j]
            memo[i, j] = 1 + go(i + 1, j + 1) if same else max(go(i + 1, j + 1), go(i, j + 1))
        return memo[i, j]
    return go(0, 0)
"""
POWER = """
def power(x, n):
    if n == 0:
        return 1
    half = power(x, n // 2)
    return half * x if n % 2 else half * half
"""


@pytest.mark.parametrize(
    ("source", "call", "expect", "line"),
    [
        (MARKS_THAT_STAY, "'aaab', ['a', 'aa', 'ab']", "True", 11),
        (CACHE, "'abcde', 'ace'", "3", 9),
        (POWER, "3, 5", "243", 6),
    ],
    ids=["marks that stay", "a cache", "an edit that fits by chance"],
)
def test_a_slip_that_no_edit_mends_is_not_laid_on_another_line(source, call, expect, line):
    wrong = watched(source, call=call, expect=expect).first_wrong
    assert wrong is None or (wrong.line == line and wrong.cause != "missing-undo")


DIFFERENCES = """
def values(text):
    if text.isdigit():
        return [int(text)]
    found = []
    for i in range(1, len(text), 2):
        for a in values(text[:i]):
            for b in values(text[i + 1:]):
                found.append(b - a)
    return found
"""


def test_no_edit_is_quoted_where_several_fit_the_call():
    wrong = watched(DIFFERENCES, call="'2-1-1'", expect="[2, 0]").first_wrong
    assert not wrong or "in place of" not in wrong.why


def test_a_call_on_a_part_of_a_text_is_not_labeled_with_the_other_part():
    labels = watched(DIFFERENCES, call="'2-1-1'").data["tree"]["labels"]
    assert labels[1:3] == ["text='2'", "text='1-1'"]


@pytest.mark.parametrize(
    ("name", "call"),
    [("letter-combinations", "'23'"), ("parentheses", "3"), ("permutations", "[7, 8, 9]")],
)
def test_the_labels_down_to_a_result_spell_it(name, call):
    recording = watched(find(name).answer, name, call)
    tree, spelled = recording.data["tree"], []
    for parent, label in zip(tree["parents"], tree["labels"], strict=True):
        spelled.append("" if parent is None else spelled[parent] + label)
    starred = [word for word, end in zip(spelled, tree["ends"], strict=True) if end == "solution"]
    results = ast.literal_eval(recording.data["returned"])
    assert starred == ["".join(map(str, result)) for result in results]


@pytest.mark.parametrize("name", ["rat in a maze", "knight's tour", "gold mine", "grid walks"])
def test_a_grid_that_the_search_changes_is_drawn(name):
    assert right(name).data["board"] == "grid" and "place" in field(right(name), "action")


def test_a_recursion_with_no_end_and_no_repeat_is_blamed_at_its_start():
    wrong = watched("def down(n): return 1 if n == 0 else down(n - 2)", call="3").first_wrong
    assert wrong.why.startswith("Line 1 calls `down(1)` and never comes back")


def test_a_deep_recursion_that_would_end_is_not_blamed(monkeypatch):
    monkeypatch.setattr("nqueens_lib.engine.tracing.recorder.MAX_DEPTH", 300)
    monkeypatch.setattr("nqueens_lib.engine.tracing.findings.DEEP", 200)
    source = "def total(text, sign): return sign + total(text[1:], -sign) if text else 0"
    recording = watched(source, call="'a' * 400, 1", expect="0")
    assert recording.cut_short and not recording.data["has_failed"]


def test_repeated_calls_are_counted_past_the_end_of_the_recording(monkeypatch):
    monkeypatch.setattr("nqueens_lib.engine.tracing.recorder.MAX_STEPS", 100)
    recording = watched("def f(n): return n if n < 2 else f(n - 1) + f(n - 2)", call="12")
    cost = recording.data["cost"]
    assert recording.cut_short and sum(cost["by_depth"]) == 2 * 233 - 1
    assert (cost["repeated"][0]["call"], cost["repeated"][0]["times"]) == ("f(2)", 89)


@pytest.mark.parametrize(
    "source",
    [
        SEARCHES["three digits"].source + "print(Solution().combinationSum3(2, 5))",
        find("subsets").answer,
        read("brought", "stdin_count_wrong.py"),
        read("wild", "wrong_never_taken_off.py"),
    ],
    ids=["script", "exercise", "input", "another shape"],
)
def test_what_the_form_and_a_link_send_back_gives_the_same_run(source):
    first = watched(source).data
    function, call, expect = (first["entry"][key] for key in ("function", "arguments", "expect"))
    assert watched(source, call=call, function=function, expect=expect).data == first


PAY = Function("pay", [("coins", None), ("exact", None)])


@pytest.mark.parametrize(
    "typed",
    [
        "[1] * 2, True",
        "[[1,1], true]",
        '{"coins": [1, 1], "exact": true}',
        "Input: coins = [1,1], exact = true",
        "[1,1]\r\ntrue\r\n",
        "exact =\ntrue\ncoins =\n[1,\n 1]",
        "pay([1, 1], exact=True)",
        {"exact": " true", "coins": "[1,\u00a01]"},
    ],
)
def test_arguments_are_read_as_people_write_them(typed):
    assert read_arguments(typed, PAY) == ([1, 1], True)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[1]", "Give `exact`"),
        ("[1], yes", "`yes` means nothing"),
        ("[1, 2", "cannot be read"),
        ("1, 2, 3", "There are 3 values"),
        ("1, coins=2", "`coins` is given twice"),
        ("1 / 0, 1", "raises `ZeroDivisionError`"),
        ("1" * 20_001, "20,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_other_arguments_get_their_cause(typed, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        read_arguments(typed, PAY)


def test_the_puzzle_in_the_guide_is_one_folder_with_its_own_picture(tmp_path, monkeypatch):
    guide = (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8")
    (tmp_path / "hanoi").mkdir()
    puzzle = re.search(r"## A puzzle.*?```python\n(.*?)```", guide, re.S)[1]
    (tmp_path / "hanoi" / "__init__.py").write_text(puzzle, encoding="utf-8")
    monkeypatch.setattr(puzzles, "__path__", [*puzzles.__path__, str(tmp_path)])
    source = """
        def move(n, pegs, start=0, spare=1, goal=2):
            if n:
                move(n - 1, pegs, start, goal, spare)
                pegs[goal].append(pegs[start].pop())
                move(n - 1, pegs, spare, start, goal)
    """
    recording = watched(source, call="2, [[2, 1], [], []]")
    del sys.modules["nqueens_lib.puzzles.hanoi"]
    assert recording.data["board"] == "hanoi"
    assert field(recording, "alt")[-1] == "The pegs hold [[], [], [2, 1]]."
    assert len(set(map(tuple, field(recording, "drawing")))) == 4


def test_a_minimum_is_not_taken_for_a_count():
    source = """
        def fewest(coins, amount):
            known = {0: 0}
            def need(left):
                if left in known:
                    return known[left]
                best = 99
                for coin in coins:
                    if coin <= left:
                        best = 1 + need(left - coin)
                known[left] = best
                return best
            return need(amount)
    """
    wrong = watched(source, call="[1, 3, 4], 6", expect="2").first_wrong
    assert "With `best = min(best, 1 + need(left - coin))` in place of" in wrong.why


def test_results_are_numbered_after_those_that_their_list_began_with():
    source = """
        def rotations(items):
            found = [items]
            for at in range(1, len(items)):
                found.append(items[at:] + items[:at])
            return found
    """
    said = " ".join(field(watched(source, call="[1, 2, 3]"), "sentence"))
    assert re.findall(r"That is result (\d)", said) == ["2", "3"]


def test_a_table_on_the_way_to_a_number_holds_no_results():
    source = """
        def widest(words):
            table = []
            for word in words:
                table.append([len(word), word])
            return max(table)[0]
    """
    assert "solution" not in field(watched(source, call="['abc', 'd']"), "action")
