class Solution {
public:
    bool cols[20], up[20], down[20];

    int totalNQueens(int n) {
        if (n < 1) return 0;
        return go(0, n);
    }

    int go(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            if (cols[col] || up[row + col] || down[row - col]) continue;
            cols[col] = up[row + col] = down[row - col] = true;
            total += go(row + 1, n);
            cols[col] = up[row + col] = down[row - col] = false;
        }
        return total;
    }
};
