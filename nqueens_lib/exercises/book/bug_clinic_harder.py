"""The broken solvers that end chapter 13."""

from nqueens_lib.exercises.book.bug_clinic import patient

HASTY = patient(
    name="clinic-hasty",
    title="A hasty test",
    statement="This finds more solutions than there are. The cure needs no new code.",
    broken="""
        def totalNQueens(n):
            def is_safe(queens, col):
                row = len(queens)
                for r, c in enumerate(queens):
                    if abs(col - c) in (0, row - r):
                        return False
                    return True
                return True

            def extend(queens):
                if len(queens) == n:
                    return 1
                safe = [col for col in range(n) if is_safe(queens, col)]
                return sum(extend(queens + (col,)) for col in safe)

            return extend(())
    """,
    mends={"            return True\n        return True": "        return True  # mended"},
    hints=[
        "The count is too high, so the test lets through squares that it should refuse.",
        "How many turns can the loop in `is_safe` take?",
    ],
    explanation="""
        The test returned on its first turn either way, so it compared the new queen with row 0
        alone. One attacker is enough to say no, but a yes must wait until the loop has ended.
    """,
)

TWINS = patient(
    name="clinic-twins",
    title="Twins",
    statement="This returns the right number of boards, but they are all alike, and wrong.",
    broken="""
        def solveNQueens(n):
            queens, found = [0] * n, []

            def extend(row, cols, diag, anti):
                if row == n:
                    found.append(queens)
                    return
                for col in range(n):
                    d, a = row - col, row + col
                    if col not in cols and d not in diag and a not in anti:
                        queens[row] = col
                        extend(row + 1, cols | {col}, diag | {d}, anti | {a})

            def as_text(board):
                return ["." * c + "Q" + "." * (n - c - 1) for c in board]

            extend(0, set(), set(), set())
            return [as_text(board) for board in found]
    """,
    mends={"found.append(queens)": "found.append(tuple(queens))  # mended"},
    hints=[
        "Print `queens` at each solution, and `found` at the end. Do they agree?",
        "How many lists of columns does this program ever make?",
    ],
    explanation="""
        `found` held the one list `queens` many times over, and by the end that list held the last
        columns that the search had tried. Save a snapshot. In a version that pops its queens, the
        same mistake returns empty boards.
    """,
)

ERASER = patient(
    name="clinic-eraser",
    title="An undo that goes too far",
    statement="""
        This marks the squares that a queen attacks, and unmarks them when she is lifted. It looks
        perfectly symmetric. Mend it, and keep the idea of marking squares.
    """,
    broken="""
        def totalNQueens(n):
            danger = [[0] * n for _ in range(n)]

            def mark(row, col, placing):
                for step in range(1, n - row):
                    for c in (col, col - step, col + step):
                        if 0 <= c < n:
                            danger[row + step][c] = 1 if placing else 0

            def extend(row):
                if row == n:
                    return 1
                total = 0
                for col in range(n):
                    if not danger[row][col]:
                        mark(row, col, True)
                        total += extend(row + 1)
                        mark(row, col, False)
                return total

            return extend(0)
    """,
    mends={"= 1 if placing else 0": "+= 1 if placing else -1  # mended"},
    hints=[
        "Can two queens attack the same square? What happens to it when one of them is lifted?",
        "A square must remember more than yes or no.",
    ],
    explanation="""
        Lifting a queen cleared squares that an earlier queen still attacked. Unchoosing must put
        back what was there before, which is not always zero. Counting the attackers does that.
        Flags on lines need no count, since a line never holds two queens.
    """,
)

MIRROR = patient(
    name="clinic-mirror",
    title="Half the work",
    statement="""
        Every solution has a mirror image, so this tries only the left half of row 0, and doubles
        the count. Its author tested it on 4, 6 and 8.
    """,
    broken="""
        def totalNQueens(n):
            def extend(row, cols, diag, anti):
                if row == n:
                    return 1
                total = 0
                for col in range(n):
                    d, a = row - col, row + col
                    if col in cols or d in diag or a in anti:
                        continue
                    total += extend(row + 1, cols | {col}, diag | {d}, anti | {a})
                return total

            if n == 1:
                return 1
            total = 0
            for col in range((n + 1) // 2):
                total += 2 * extend(1, {col}, {-col}, {col})
            return total
    """,
    mends={
        "    if n == 1:\n        return 1\n": "",
        "        total += 2 * extend": (
            "        copies = 1 if col == n - 1 - col else 2  # mended\n"
            "        total += copies * extend"
        ),
    },
    hints=[
        "Which sizes did the author not test? And why did `n = 1` need a special case?",
        "The mirror sends column `col` to column `n - 1 - col`. Can those be the same?",
    ],
    explanation="""
        An odd board has a middle column. A solution that starts there has a mirror image that
        also starts there, so the search had already found both. The special case for `n = 1` was
        hiding the same bug, and can go. Be wary of a special case that you cannot explain.
    """,
)

TWO_BUGS = patient(
    name="clinic-two-bugs",
    title="Two at once",
    statement="This has two bugs, and each hides the other. Mend one, run it again, and go on.",
    broken="""
        def solveNQueens(n):
            queens, results = [0] * n, []
            cols = [False] * n
            diag, anti = [False] * (2 * n - 1), [False] * (2 * n - 1)

            def extend(row):
                if row == n:
                    rows = ["." * c + "Q" + "." * (n - c - 1) for c in queens]
                    results.append(rows)
                    return
                for col in range(n):
                    d, a = abs(row - col), row + col
                    if cols[col] or diag[d] or anti[a]:
                        break
                    queens[row] = col
                    cols[col] = diag[d] = anti[a] = True
                    extend(row + 1)
                    cols[col] = diag[d] = anti[a] = False

            extend(0)
            return results
    """,
    mends={
        "abs(row - col), row + col": "row - col + n - 1, row + col  # mended",
        "break": "continue  # mended",
    },
    hints=[
        "Print `row` and `col` at each placement, and try `n = 4`. Which tries never happen?",
        "One bug gives up on a row too soon. The other gives two diagonals the same flag.",
    ],
    explanation="""
        `break` abandoned a row at its first attacked square, and `abs` made `(0, 1)` and `(3, 2)`
        share a flag. Either one loses both solutions for `n = 4`, so mending just one still
        finds none. When a fix that you can justify does not help, keep it and look on.
    """,
)
