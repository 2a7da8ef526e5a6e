func totalNQueens(n int) int {
	up := make([]bool, n)
	for row := 0; row < n; row++ {
		up[row+n-1] = true
	}
	return 1
}
