from nqueens_lib.exercises.book.cost import GUESS_THE_TREE, LEVEL_SIZES, NODES_TO_FIRST

WRONG = {
    "guess-the-tree": GUESS_THE_TREE.answer.replace("return total", "return width"),
    "level-sizes": LEVEL_SIZES.answer.replace("sizes[row] += 1", "sizes[row] += row < n"),
    "nodes-to-first": NODES_TO_FIRST.answer.replace("visited = 0", "visited = -1"),
}
