// Package queens answers LeetCode 52.
package queens

import "math/bits"

type Solver struct{ total int }

func (s *Solver) TotalNQueens(n int) (total int) {
	s.total = 0
	s.place(1<<n-1, 0, 0, 0)
	return s.total
}

func (s *Solver) place(all, cols, left, right uint) {
	if cols == all {
		s.total++
	}
	for free := all &^ (cols | left | right); free > 0; free &= free - 1 {
		bit := uint(1) << bits.TrailingZeros(free)
		s.place(all, cols|bit, (left|bit)<<1, (right|bit)>>1)
	}
}
