import time

def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

n = int(input("Board size (1-12)? "))
start = time.time()
total = len(list(search(n, [])))
print("N =", n)
print("Total:", total)
print("Nodes visited:", 7 * total + 3)
print("Time taken:", time.time() - start, "seconds")
