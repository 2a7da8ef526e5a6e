def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def boards(n):
    return list(search(n, []))

def how_many_queens(n):
    return len({sum(cols) for cols in boards(n)})
