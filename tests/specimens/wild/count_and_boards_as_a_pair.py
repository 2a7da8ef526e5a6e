def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def solve(n=8):
    boards = [["x" * c + "o" + "x" * (n - c - 1) for c in cols] for cols in search(n, [])]
    return len(boards), boards
