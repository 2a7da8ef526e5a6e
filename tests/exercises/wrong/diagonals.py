from nqueens_lib.exercises.book.diagonals import (
    CHECK_QUICKLY,
    COUNT_WITH_FLAGS,
    DIAGONAL_INDEXES,
)

WRONG = {
    "diagonal-indexes": DIAGONAL_INDEXES.answer.replace("n - 1", "n"),
    "count-with-flags": COUNT_WITH_FLAGS.answer.replace("row - col + n - 1", "abs(row - col)"),
    "check-quickly": CHECK_QUICKLY.answer.replace("row - col", "abs(row - col)"),
}
