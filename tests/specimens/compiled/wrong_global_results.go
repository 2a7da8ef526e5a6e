var res [][]string

func solveNQueens(n int) [][]string {
	walk(n, nil)
	return res
}

func walk(n int, rows []string) {
	if len(rows) == n {
		res = append(res, append([]string{}, rows...))
	}
	for c := 0; c < n; c++ {
		ok := true
		for r, row := range rows {
			q := strings.Index(row, "Q")
			ok = ok && q != c && int(math.Abs(float64(q-c))) != len(rows)-r
		}
		if ok {
			walk(n, append(rows, strings.Repeat(".", c)+"Q"+strings.Repeat(".", n-c-1)))
		}
	}
}
