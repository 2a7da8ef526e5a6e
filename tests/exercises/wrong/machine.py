WRONG = {
    "signed-word": """
        def as_signed(value, width):
            return value & ((1 << width) - 1)
    """,
    "count-without-recursion": """
        def total_n_queens(n):
            full = (1 << n) - 1
            stack = [(0, 0, 0)]
            total = 0
            while stack:
                cols, diag, anti = stack.pop()
                total += cols == full
                free = full & ~(cols | diag | anti)
                if free:
                    bit = free & -free
                    stack.append((cols | bit, (diag | bit) << 1, (anti | bit) >> 1))
            return total
    """,
    "first-overflow": """
        def first_overflow(counts, width):
            return next((n for n, count in enumerate(counts) if count >= 1 << width), -1)
    """,
}
