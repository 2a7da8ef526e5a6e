class Solution {
    public int totalNQueens(int n) {
        System.out.println("size " + n);
        return n == 1 ? 1 : down(0, n);
    }

    int down(int row, int n) {
        if (row == n) return 1;
        return down(row++, n);
    }
}
