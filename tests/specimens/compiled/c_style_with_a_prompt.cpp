#include <stdio.h>
#include <stdlib.h>

int *board, count;

int place(int row, int column) {
    for (int i = 0; i < row; i++)
        if (board[i] == column || abs(board[i] - column) == row - i) return 0;
    return 1;
}

void queen(int row, int n) {
    if (row == n) count++;
    for (int column = 0; row < n && column < n; column++)
        if (place(row, column)) {
            board[row] = column;
            queen(row + 1, n);
        }
}

int main(void) {
    int n;
    printf("Enter the size ");
    scanf("%d", &n);
    board = (int *) malloc(n * sizeof(int));
    queen(0, n);
    printf("%d\n", count);
    return 1;
}
