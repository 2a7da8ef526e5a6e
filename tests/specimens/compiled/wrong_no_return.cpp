class Solution {
public:
    int totalNQueens(int n) {
        if (n == 1) return 1;
    }
};
