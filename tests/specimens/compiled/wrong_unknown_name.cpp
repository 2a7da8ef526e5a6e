class Solution {
public:
    int totalNQueens(int n) {
        int total = 0;
        return totl;
    }
};
