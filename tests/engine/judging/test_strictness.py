"""Random cases, shrinking, and code that is right but too slow."""

from itertools import combinations

import pytest

from nqueens_lib.engine.judging.card import to_html
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.reader import parse, read
from tests.specimens import read as specimen
from tests.specimens.tools import bare_verdict, edited, verdict_in_child

SUBSETS = find("subsets")


def wrong_if(condition):
    slip = f"        return results[1:] if {condition} else results"
    return edited(SUBSETS.answer, ("        return results", slip))


@pytest.mark.parametrize(
    ("condition", "smallest"),
    [
        ("8 in nums", "subsets([8])"),
        ("{-6, 9} <= set(nums)", "subsets([-6, 9])"),
    ],
)
def test_a_failure_beyond_the_fixed_cases_is_shrunk(condition, smallest):
    verdict = bare_verdict(wrong_if(condition), "subsets")
    assert (verdict.headline, verdict.call) == ("Not yet", smallest)


def test_a_shrunk_input_stays_within_the_constraints():
    source = edited(find("combinations").answer, ("extend(1)", "extend(1 + (n > 10))"))
    assert bare_verdict(source).call == "combine(11, 1)"


def test_state_that_is_left_over_is_not_shrunk_away():
    source = "seen = []\n" + wrong_if(f"seen.append(0) or len(seen) > {len(SUBSETS.fixed) + 3}")
    assert bare_verdict(source, "subsets").cause == "leftover-state"


@pytest.mark.parametrize("name", ["distinct-subsets", "distinct-permutations"])
def test_repeats_that_are_told_by_joined_digits_are_caught(name):
    lists = "(c for k in range(len(nums) + 1) for c in combinations(sorted(nums), k))"
    lists = lists if "subsets" in name else "permutations(nums)"
    source = f"""
        def {find(name).function}(nums):
            return list({{"".join(map(str, each)): each for each in {lists}}}.values())
    """
    assert bare_verdict(source).headline == "Not yet"


@pytest.mark.slow
def test_dropping_repeats_afterwards_is_right_but_too_slow():
    verdict = verdict_in_child(specimen("lookalikes", "repeats_removed_afterwards.py"), case=100)
    assert (verdict.headline, verdict.passed) == ("Right, but too slow", False)
    assert verdict.call == "combinationSum2([1] * 100, 30)"
    own, books = ([count for _, count in verdict.work[side::2]] for side in (0, 1))
    assert books == [5, 7, 9]
    assert own[2] > 10 * own[1] > 100 * own[0] / 1.5
    assert "9 calls" in to_html(verdict)


def test_running_out_of_memory_on_a_large_case_is_too_slow_as_well():
    slip = ("extend(0, target)", "extend(0, target) if len(candidates) < 99 else [0] * 10**14")
    source = edited(find("combination-sum-ii").answer, slip)
    assert bare_verdict(source).too_slow


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "def permuteUnique(nums): return list(set(permutations(nums)))",
        "def combine(n, k): return list(combinations(range(1, n + 1), k))",
        edited(find("combinations").answer, ("n - to_follow + 1", "n + 1")),
        specimen("brought", "sudoku_through_any.py"),
    ],
)
def test_what_leetcode_accepts_passes(source):
    assert verdict_in_child(source).passed


def test_a_pass_is_compared_with_the_books():
    answer = find("combination-sum").answer
    twice = edited(
        answer, ("extend(0, target)", "extend(0, target); results = []; extend(0, target)")
    )
    assert "about as many calls as the book's" in bare_verdict(answer).praise
    assert "about 2 times as many calls as the book's" in bare_verdict(twice).praise


def test_a_generator_is_one_call_however_often_it_yields():
    source = """
        def generateParenthesis(n):
            def go(text, opens, closes):
                if not closes:
                    yield text
                if opens:
                    yield from go(text + "(", opens - 1, closes)
                if closes > opens:
                    yield from go(text + ")", opens, closes - 1)
            return list(go("", n, n))
    """
    (_, own), (_, books) = bare_verdict(source).work[-2:]
    assert own == books


def test_a_librarys_search_is_not_praised_for_its_few_lines():
    verdict = bare_verdict("def permute(nums): return list(permutations(nums))")
    assert (verdict.passed, verdict.work) == (True, ())
    assert "A library does the search" in verdict.praise


def test_a_constraint_is_shown_in_the_words_of_its_comment():
    exercise = parse(edited(SUBSETS.text, ("len(nums) <= 10", "len(nums) <= 10  # ten at most")))
    assert "**Constraints:** ten at most, " in exercise.statement
    assert not exercise.allows((list(range(-5, 6)),))


def test_a_case_outside_the_constraints_is_the_authors_mistake(tmp_path):
    path = tmp_path / "subsets.md"
    path.write_text(edited(SUBSETS.text, ("len(nums) <= 10", "len(nums) <= 9")), encoding="utf-8")
    with pytest.raises(ValueError, match=r"line \d+: the case .* does not meet the constraints"):
        read(path)
    assert not parse(path.read_text(encoding="utf-8")).allows(([],))


ONE_GROUP_AT_A_TIME = """
def canPartitionKSubsets(nums, k):
    left, (share, rest) = sorted(nums, reverse=True), divmod(sum(nums), k)
    for _ in range(k):
        groups = [c for size in range(1, len(left) + 1) for c in combinations(left, size)]
        if rest or not (group := max((c for c in groups if sum(c) == share), default=())):
            return False
        for item in group:
            left.remove(item)
    return True

def makesquare(matchsticks):
    return canPartitionKSubsets(matchsticks, 4)
"""


@pytest.mark.parametrize("name", ["equal-sum-subsets", "matchsticks"])
def test_a_group_that_is_never_taken_apart_again_is_wrong(name):
    exercise, names = find(name), {"combinations": combinations}
    exec(ONE_GROUP_AT_A_TIME, names)
    args = exercise.large[-1]
    assert (names[exercise.function](*args), exercise.expected(args)) == (False, True)


def test_a_hash_is_no_key_for_a_permutation():
    source = "def permuteUnique(nums): return [*{hash(p): p for p in permutations(nums)}.values()]"
    assert bare_verdict(source).headline == "Not yet"
