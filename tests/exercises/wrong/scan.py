from nqueens_lib.exercises.book.scan import BACKTRACK, FIRST_SOLUTION, IS_VALID, NO_NEIGHBORS

WRONG = {
    "no-neighbors": NO_NEIGHBORS.answer.replace('path[-1] == "K"', '"K" in path'),
    "is-valid": IS_VALID.answer.replace("0 <= c < n", "c < n"),
    "backtrack": BACKTRACK.answer.replace('grid[row][col] = "."', "pass"),
    "first-solution": FIRST_SOLUTION.answer.replace("if found is not None:", "if True:"),
}
