"""Backtracking without queens (chapter 14). `sudoku` has the last exercise."""

from typing import Any

from nqueens_lib.exercises.compare import Args, any_order
from nqueens_lib.exercises.exercise import Exercise


def _unsaved_path(args: Args, result: Any, expected: Any) -> str | None:
    if isinstance(result, list) and result and all(item == [] for item in result):
        return "Every saved list is empty. You may be saving the path itself, and not a copy."
    return None


def _any_order_inside(args: Args, result: Any, expected: Any) -> str | None:
    if isinstance(result, list | tuple):
        result = [sorted(item) for item in result]
    return any_order(args, result, [sorted(item) for item in expected])


PERMUTATIONS = Exercise(
    name="permutations",
    title="Permutations (LeetCode 46)",
    statement="""
        Return every order of the distinct numbers in `nums`, each as a list, in any order. Write
        it from memory, and leave `itertools` alone.
    """,
    starter="""
        def permute(nums):
            pass
    """,
    hints=[
        "The path is the numbers so far, and the choices are those that it does not yet hold.",
        "When the path is as long as `nums`, save `path.copy()`.",
    ],
    answer="""
        def permute(nums):
            path, results = [], []

            def extend():
                if len(path) == len(nums):
                    results.append(path.copy())
                    return
                for num in nums:
                    if num not in path:
                        path.append(num)  # choose
                        extend()  # explore
                        path.pop()  # unchoose

            extend()
            return results
    """,
    explanation="`num not in path` is a scan. A flag for each number makes the test $O(1)$.",
    function="permute",
    cases=[([7],), ([0, 1],), ([1, 2, 3],), ([5, -1, 0, 2],), ([9, 3, 4, 1, 6],)],
    example="[1, 2, 3]",
    check=any_order,
    diagnose=_unsaved_path,
)

PARENTHESES = Exercise(
    name="parentheses",
    title="Balanced parentheses (LeetCode 22)",
    statement="""
        Return every balanced string of `n` pairs of parentheses, in any order. This time pass the
        path down as a string. What becomes of the unchoose step?
    """,
    starter="""
        def generate_parenthesis(n):
            pass
    """,
    hints=[
        "Let `extend(path, opened, closed)` carry the two counts along with the string.",
        "You may open while `opened < n`, and close while `closed < opened`.",
    ],
    answer="""
        def generate_parenthesis(n):
            results = []

            def extend(path, opened, closed):
                if closed == n:
                    results.append(path)
                if opened < n:
                    extend(path + "(", opened + 1, closed)
                if closed < opened:
                    extend(path + ")", opened, closed + 1)

            extend("", 0, 0)
            return results
    """,
    explanation="""
        It is gone. `path + "("` is a new string, so the caller's path never changes, and a saved
        path needs no copy either. The price is that every step copies the path.
    """,
    function="generate_parenthesis",
    cases=[(n,) for n in range(1, 8)],
    example="3",
    check=any_order,
)

DISTINCT_PERMUTATIONS = Exercise(
    name="distinct-permutations",
    title="Permutations with repeats (LeetCode 47)",
    statement="""
        Now `nums` may hold a number more than once. Return each different order just once: for
        `[1, 1, 2]` there are three. One test has twelve numbers, so there is no time to make
        every order and then throw the repeats away.
    """,
    starter="""
        def permute_unique(nums):
            pass
    """,
    hints=[
        "Repeats arise when one node has two children that choose equal numbers.",
        "Choose among the different values, and keep a dictionary of how many of each are left.",
    ],
    answer="""
        from collections import Counter


        def permute_unique(nums):
            left = Counter(nums)
            path, results = [], []

            def extend():
                if len(path) == len(nums):
                    results.append(path.copy())
                    return
                for num in left:
                    if left[num] > 0:
                        left[num] -= 1  # choose
                        path.append(num)
                        extend()  # explore
                        path.pop()  # unchoose
                        left[num] += 1

            extend()
            return results
    """,
    explanation="""
        The children of a node now all differ, so two paths can never spell the same answer. To
        be rid of duplicates, change the choices so that they are never made.
    """,
    function="permute_unique",
    cases=[([1],), ([1, 1],), ([1, 1, 2],), ([2, 1, 2, 1],), ([3, 0, 3, 1, 3],), ([0, 1, 0] * 4,)],
    example="[1, 1, 2]",
    check=any_order,
    diagnose=_unsaved_path,
)

COMBINATION_SUM = Exercise(
    name="combination-sum",
    title="Making change (LeetCode 39)",
    statement="""
        Return every way to make `target` from the distinct positive numbers in `coins`, each of
        which may be used any number of times. Order does not matter, so `[2, 3]` and `[3, 2]` are
        the same way. For `[2, 3, 5]` and 7, the answer is `[[2, 2, 3], [2, 5]]`.
    """,
    starter="""
        def combination_sum(coins, target):
            pass
    """,
    hints=[
        "The end condition is that nothing is left to pay. Prune a coin that is too large.",
        "Queens go in row order so that no board is built twice. What order can coins go in?",
        "Pass down the index of the last coin chosen, and choose only from there on.",
    ],
    answer="""
        def combination_sum(coins, target):
            path, results = [], []

            def extend(start, left):
                if left == 0:
                    results.append(path.copy())
                    return
                for index in range(start, len(coins)):
                    if coins[index] <= left:
                        path.append(coins[index])  # choose
                        extend(index, left - coins[index])  # explore
                        path.pop()  # unchoose

            extend(0, target)
            return results
    """,
    explanation="""
        Never going back to an earlier coin gives each way exactly one path. The answers lie at
        different depths, which is new, but the pattern does not mind.
    """,
    function="combination_sum",
    cases=[([2], 1), ([2], 4), ([2, 3], 5), ([2, 3, 5], 7), ([7, 2, 4], 11), ([5, 1, 10, 2], 20)],
    example="[2, 3, 5], 7",
    check=_any_order_inside,
    diagnose=_unsaved_path,
)
