func totalNQueens(n int) int {
	count := 0
	return n
}
