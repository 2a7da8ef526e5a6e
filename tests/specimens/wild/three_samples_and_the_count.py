def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

n = int(input())
found = list(search(n, []))
for cols in found[:3]:
    print(*(c + 1 for c in cols))
print(len(found))
