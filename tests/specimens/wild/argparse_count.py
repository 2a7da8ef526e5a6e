import argparse

def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("size", type=int)
    n = parser.parse_args().size
    print(f"The {n}-queens puzzle on a {n}x{n} board has {len(list(search(n, [])))} solutions.")

main()
