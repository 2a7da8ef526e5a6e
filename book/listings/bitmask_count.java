class Solution {
    public int totalNQueens(int n) {  // an int holds the count up to n = 18
        return extend((1 << n) - 1, 0, 0, 0);
    }

    private int extend(int full, int cols, int diag, int anti) {
        if (cols == full) return 1;
        int total = 0;
        int free = full & ~(cols | diag | anti);
        while (free != 0) {
            int bit = free & -free;
            free ^= bit;
            total += extend(full, cols | bit,
                            (diag | bit) << 1, (anti | bit) >>> 1);
        }
        return total;
    }
}
