WRONG = {
    "attacks": """
        def attacks(a, b):
            return a[0] == b[0] or a[1] == b[1] or a[0] - b[0] == a[1] - b[1]
    """,
    "count-conflicts": """
        def count_conflicts(queens):
            return sum(
                r1 == r2 or c1 == c2 or abs(r1 - r2) == abs(c1 - c2)
                for r1, c1 in queens
                for r2, c2 in queens
                if (r1, c1) != (r2, c2)
            )
    """,
    "safe-squares": """
        def safe_squares(n, queens):
            return [
                (row, col)
                for row in range(n)
                for col in range(n)
                if not queens
                or any(r != row and c != col and abs(r - row) != abs(c - col) for r, c in queens)
            ]
    """,
}
