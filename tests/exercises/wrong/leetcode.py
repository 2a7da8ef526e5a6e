from nqueens_lib.exercises.book.leetcode import N_QUEENS, N_QUEENS_II

WRONG = {
    "n-queens": N_QUEENS.answer.replace(" or row + col in anti", "").replace("remove", "discard"),
    "n-queens-ii": N_QUEENS_II.answer.replace("row - col", "abs(row - col)"),
}
