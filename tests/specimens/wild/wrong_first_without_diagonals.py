N = 8
cols = []

def solve():
    if len(cols) == N:
        return True
    for col in range(N):
        if col not in cols:
            cols.append(col)
            if solve():
                return True
            cols.pop()

solve()
for c in cols:
    print(*(int(k == c) for k in range(N)))
