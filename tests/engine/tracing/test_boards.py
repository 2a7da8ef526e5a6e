"""The board that is read from a right program is the search's own."""

import pytest

from nqueens_lib.exercises.catalog import find
from tests import oracle
from tests.engine.tracing.tools import boards, field, snippet, watched
from tests.specimens.programs import BY_COLUMN, CORRECT, SETS, counting
from tests.specimens.solver_styles import STYLES
from tests.specimens.tools import edited

RIGHT = CORRECT | {name: source for name, (source, _) in STYLES.items()}
NEVER_FULL = ("recursion first", "stack of iterators")  # they never store their last queen


@pytest.mark.parametrize("name", RIGHT)
def test_every_style_shows_its_search_and_no_wrong_step(name):
    recording = watched(RIGHT[name])
    shown = boards(recording)
    assert recording.call.endswith("(4)") and recording.first_wrong is None
    for solution in oracle.solutions(4):
        squares = set(enumerate(solution))
        sizes = {len(board) for board in shown if set(board) <= squares}
        assert sizes == set(range(4 if name in NEVER_FULL else 5))


@pytest.mark.parametrize("line", ["col.remove(c); ", "pos.remove(r + c); ", "; neg.remove(r - c)"])
def test_a_search_that_finds_nothing_still_has_a_queen_in_each_row(line):
    with_path = edited(
        SETS,
        ('board = [["."] * n for i in range(n)]', "path = []"),
        ('["".join(row) for row in board]', '["." * c + "Q" + "." * (n - c - 1) for c in path]'),
        ('board[r][c] = "Q"', "path.append(c)"),
        ('board[r][c] = "."', "path.pop()"),
        (line, ""),
    )
    shown = boards(watched(with_path))
    assert ((0, 0), (1, 2)) in shown
    assert all([row for row, _ in board] == list(range(len(board))) for board in shown)


def test_a_search_by_columns_is_drawn_by_columns():
    flags_only = counting(BY_COLUMN).replace("board[row] =", "_ =")
    for source in (BY_COLUMN, flags_only):
        assert ((0, 0), (2, 1)) in boards(watched(source))


@pytest.mark.parametrize("name", ["permutations", "combinations", "no-neighbors"])
def test_other_searches_show_no_board(name):
    recording = watched(find(name).answer, name)
    assert recording.data["board"] is None and set(field(recording, "queens")) == {None}


def test_a_snippet_shows_a_board_only_if_it_is_about_queens():
    search = """
        def extend(n, path):
            for col in range(n):
                if all(abs(col - c) not in {} for r, c in enumerate(path)):
                    extend(n, path + [col])
        extend(4, [])
    """
    assert snippet(search.format("(0, len(path) - r)")).data["n"] == 4
    assert snippet(search.format("(0,)")).data["board"] is None


def test_a_sudoku_shows_its_grid_from_the_clues_to_the_solution():
    sudoku = find("sudoku")
    (clues,) = sudoku.cases[0]
    grids = field(watched(sudoku.answer, "sudoku", repr(clues)), "grid")
    assert grids[0] == "".join(map("".join, clues))
    assert grids[-1] == "".join(map("".join, sudoku.expected((clues,))))


@pytest.mark.parametrize("name", ["own stack of masks", "own stack of paths", "level by level"])
def test_a_node_lasts_as_long_as_those_below_it(name):
    tree = watched(RIGHT[name]).data["tree"]
    lasts = zip(tree["parents"][1:], tree["last"][1:], strict=True)
    assert len(tree["last"]) > 5 and all(last <= tree["last"][parent] for parent, last in lasts)
