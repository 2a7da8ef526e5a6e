"""The exercises of chapter 6."""

from nqueens_lib.exercises.exercise import Exercise

GUESS_THE_TREE = Exercise(
    name="guess-the-tree",
    title="Make Knuth's guess",
    statement="""
        A probe noted how many children it saw at each node, from the root down, until it came to a
        node with none. Return its guess at the size of the tree. `guess([4, 2])` is 13.
    """,
    starter="""
        def guess(children):
            pass  # Your code goes here.
    """,
    hints=[
        "Keep two numbers: the guessed width of the current level, and the total so far.",
        "Both start at 1, for the root. Each entry multiplies the width.",
    ],
    answer="""
        def guess(children):
            width = total = 1
            for count in children:
                width *= count
                total += width
            return total
    """,
    explanation="""
        Nothing here is about queens. The same few lines forecast any backtracking search, which
        is worth doing before you leave one running overnight.
    """,
    function="guess",
    cases=[([],), ([1],), ([3],), ([4, 2],), ([4, 2, 1],), ([4, 1, 1, 1],), ([8, 5, 4, 3, 2, 1],)],
    example="[4, 2]",
)

LEVEL_SIZES = Exercise(
    name="level-sizes",
    title="Profile the tree",
    statement="""
        Return a list of the number of nodes on each level of the search tree, from level 0 to level
        `n`. `level_sizes(4)` is `[1, 4, 6, 4, 2]`. Start from whichever solver you like.
    """,
    starter="""
        def level_sizes(n):
            sizes = [0] * (n + 1)
            # Your code goes here.
            return sizes
    """,
    hints=[
        "Every call of `extend` is one node, and its `row` is its level.",
        "Count the node in the first line of `extend`, before the end condition can return.",
    ],
    answer="""
        def level_sizes(n):
            sizes = [0] * (n + 1)
            full = (1 << n) - 1

            def extend(row, cols, diag, anti):
                sizes[row] += 1
                free = full & ~(cols | diag | anti)
                while free:
                    bit = free & -free
                    free ^= bit
                    extend(row + 1, cols | bit, (diag | bit) << 1, (anti | bit) >> 1)

            extend(0, 0, 0, 0)
            return sizes
    """,
    explanation="""
        Any of the three solvers gives the same list, which is the point of this chapter. This one
        needs no end condition, because a full board has no free column.
    """,
    function="level_sizes",
    cases=[(n,) for n in range(1, 10)],
    example="8",
)

NODES_TO_FIRST = Exercise(
    name="nodes-to-first",
    title="The price of the first solution",
    statement="""
        Return the number of nodes that the search visits up to its first solution, counting the
        root and the solution itself. For `n = 4` it is 9. `n` runs from 4 to 15. When you pass,
        compare the answers for 14 and 15. Is a larger board always dearer?
    """,
    starter="""
        def nodes_to_first(n):
            pass  # Your code goes here.
    """,
    hints=[
        "Let `extend` return `True` when it has found a solution, so that every loop can stop.",
        """
        To add to a counter that belongs to the outer function, declare it `nonlocal` in `extend`.
        Otherwise the assignment makes a new, local variable.
        """,
    ],
    answer="""
        def nodes_to_first(n):
            full = (1 << n) - 1
            visited = 0

            def extend(cols, diag, anti):
                nonlocal visited
                visited += 1
                free = full & ~(cols | diag | anti)
                while free:
                    bit = free & -free
                    free ^= bit
                    if extend(cols | bit, (diag | bit) << 1, (anti | bit) >> 1):
                        return True
                return cols == full

            extend(0, 0, 0)
            return visited
    """,
    explanation="""
        The first solution for 15 comes sooner than the first for 14. The cost is erratic, because
        it depends on whether the first few queens, crowded into one corner, happen to leave a
        way out. Chapter 10 finds one solution without this gamble.
    """,
    function="nodes_to_first",
    cases=[(n,) for n in range(4, 16)],
    example="14",
)
