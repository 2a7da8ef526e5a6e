def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

N = 6
for cols in search(N, []):
    for r, c in enumerate(cols):
        print(N - r, *("♛" if k == c else "□■"[(r + k) % 2] for k in range(N)))
    print(" ", *"abcdef")
    print()
