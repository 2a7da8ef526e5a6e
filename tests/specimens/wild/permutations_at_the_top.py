from itertools import permutations

n = 8
cols = range(n)
for vec in permutations(cols):
    if n == len({vec[i] + i for i in cols}) == len({vec[i] - i for i in cols}):
        print(vec)
