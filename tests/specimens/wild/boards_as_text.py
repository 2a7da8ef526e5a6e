def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def pictures(n):
    for cols in search(n, []):
        yield "\n".join(" ".join("Q" if k == c else "_" for k in range(n)) for c in cols)
