// Functions in the forms that people write. A comment marks the line of each crash.

var sum int

func flags(some []bool, more bool) []bool { return append(some, more) }

func big(number int64) int64 { return number }

func texts(rows [][]string) (same [][]string) { return rows }

func letters(word string, letter byte) []byte { return []byte{word[0], letter} }

func pair(pairs [][]int) [2]int { return [2]int{pairs[1][0], pairs[1][1]} }

func unique(numbers []int) []int { return numbers[1:] }

func constant() int { return 7 }

func size(numbers []int, seen map[int]struct{}, then func(int)) int { return len(numbers) }

func overloaded(numbers []int) int { return size(numbers, nil, nil) }

func mark(grid [][]byte) { grid[1][0] = '#' }

func misfit(words []string) int { return 1 } // misfit

func total(n int) int {
	fmt.Println("got", n)
	sum += n + make([]int, 3)[n] // total
	return sum
}

func endless(n int) int {
	return endless(n) + 1 // endless
}

func quit(n int) int {
	os.Exit(n)
	return 1
}
