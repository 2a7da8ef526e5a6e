WRONG = {
    "pair-up-halves": """
        def pair_up(n, white, black):
            return sum(a * b for w, a in white.items() for k, b in black.items() if not w & k)
    """,
    "quarter-sizes": """
        def other_quarters(n, k):
            return k, n // 2 - k, n // 2 - k
    """,
    "count-white-halves": """
        def white_halves(n, rows):
            total = 1
            for row in rows:
                total *= len(range(row % 2, n, 2))
            return total
    """,
}
