def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

SIZE = 8
for row, col in enumerate(next(search(SIZE, [])), 1):
    print(f"Queen {row} goes in column {col}")
input("Press Enter to quit")
