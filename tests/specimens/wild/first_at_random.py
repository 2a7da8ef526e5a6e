import random

def queens(n):
    cols = list(range(n))
    while len({c + r for r, c in enumerate(cols)}) < n or len({c - r for r, c in enumerate(cols)}) < n:
        random.shuffle(cols)
    return cols
