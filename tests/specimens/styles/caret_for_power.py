def total_n_queens(n):
    done = 2 ^ n - 1
    def go(c, l, r):
        if c == done:
            return 1
        poss, t = done & ~(c | l | r), 0
        while poss:
            p = poss & -poss
            poss -= p
            t += go(c + p, (l + p) * 2, (r + p) // 2)
        return t
    return go(0, 0, 0)
