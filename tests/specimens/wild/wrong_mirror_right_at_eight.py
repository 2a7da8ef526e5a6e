def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def count(n):
    return 2 * sum(len(list(search(n, [c]))) for c in range(n // 2))

print(count(8))
