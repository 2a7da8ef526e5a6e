def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

n = int(input("Cantidad de reinas: "))
found = list(search(n, []))
print("Soluciones:", len(found))
for cols in found:
    print(" ".join(f"{'abcdefghi'[c]}{r + 1}" for r, c in enumerate(cols)))
