def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

n = int(input())
count = 1
for cols in search(n, []):
    print(cols)
    count += 1
print("Total solutions:", count)
