package week3;

public class Solution {
    public int totalNQueens(int n) {
        return cuont;
    }
}
