print("Enter the number of queens")
N = int(input())
board = [[0] * N for _ in range(N)]

def attacked(i, j):
    return any(board[k][m] and (k == i or m == j or abs(k - i) == abs(m - j)) for k in range(N) for m in range(N))

def put(i):
    if i == N:
        return True
    for j in range(N):
        if not attacked(i, j):
            board[i][j] = 1
            if put(i + 1):
                return True
            board[i][j] = 0
    return False

put(0)
for line in board:
    print(line)
