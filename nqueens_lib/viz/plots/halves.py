"""A solution as its queens on white squares and its queens on black squares (chapter 9)."""

from collections.abc import Iterable, Sequence
from itertools import product

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Board, Square
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.canvas import SQUARE, Point
from nqueens_lib.viz.style import COLORS, describe, styled
from nqueens_lib.wording import plural

Half = tuple[Square, ...]

PITCH = 1.25  # From one board to the next, in boards.

MAX_QUEENS = 500_000

PARITIES = ("even", "odd")


@styled
def plot_halves(board: Board, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw a board as the sum of its white half and its black half, with their diagonal attacks."""
    n, squares = _queens_of(board)
    white, black = split(squares)
    step = PITCH * n
    ax = canvas.framed(ax, 0, 2 * step + n, -0.2 * n, 1.3 * n)
    parts = {"solution": squares, "white half": white, "black half": black}
    for place, (name, queens) in enumerate(parts.items()):
        _draw_two_colors(ax, n, queens, (place * step, 0))
        canvas.write(ax, (place * step + n / 2, -0.1 * n), name)
    for place, sign, half in [(1, "=", white), (2, "+", black)]:
        canvas.write(ax, (place * step - (step - n) / 2, n / 2), sign, size=20)
        canvas.write(ax, (place * step + n / 2, 1.05 * n), _lines_used(half), va="top", size=11)
        _draw_slants(ax, n, half, place * step)
    alt_text = f"The board {board} is a white half at {white} plus a black half at {black}."
    return describe(ax, alt_text, title=title)


@styled
def plot_pairings(
    boards: Iterable[Board], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw a multiplication table of the boards' white halves against their black halves.

    The table's small boards may have 500,000 queens in all.
    """
    n, halves = _distinct_halves(boards)
    # An empty half heads each list, so that the table's margins show the other color alone.
    whites, blacks = ([(), *sorted(color)] for color in halves)
    xs, ys = ([0, *(1.1 * n * (i + 1.15) for i in range(len(h) - 1))] for h in (whites, blacks))
    right, bottom = xs[-1] + n, ys[-1] + n
    ax = canvas.framed(ax, -0.22 * n, right, -0.22 * n, bottom, inches=5.2)
    cells = list(product(zip(xs, whites, strict=True), zip(ys, blacks, strict=True)))[1:]
    canvas.draw_squares(ax, n, [(x, y) for (x, _), (y, _) in cells])
    draw_armies(
        ax,
        [at for (x, white), (y, _) in cells for at in canvas.corners_of(white, (x, y))],
        [at for (x, _), (y, black) in cells for at in canvas.corners_of(black, (x, y))],
    )
    canvas.write(ax, (n / 2, n / 2), "×", size=28)
    canvas.write(ax, ((xs[1] + right) / 2, -0.12 * n), "white halves")
    canvas.write(ax, (-0.12 * n, (ys[1] + bottom) / 2), "black halves", rotation=90, va="center")
    rule = (n + xs[1]) / 2
    ax.plot([0, right], [rule, rule], [rule, rule], [0, bottom], color=COLORS["ink"], lw=1.2)
    alt_text = (
        f"A table that joins each of {len(whites) - 1} white halves "
        f"to each of {len(blacks) - 1} black halves."
    )
    return describe(ax, alt_text, title=title)


@styled
def plot_quarters(board: Board, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw a board, and beside it the same squares with the even rows and columns first."""
    n, squares = _queens_of(board)
    evens, margin, x = (n + 1) // 2, 0.07 * n, 1.35 * n
    gap = margin / 2
    place = [line // 2 + (line % 2) * (evens + gap) for line in range(n)]
    ax = canvas.framed(ax, -2 * margin, x + n + gap, -2 * margin, n + gap)
    _draw_two_colors(ax, n, squares, (0, 0))
    canvas.write(ax, ((n + x) / 2 - margin * 0.7, n / 2), "→", size=20)
    for line in range(n):
        for left, at in [(0, line + 0.5), (x, place[line] + 0.5)]:
            canvas.write(ax, (left + at, -margin), line, "muted", size=11)
            canvas.write(ax, (left - margin, at), line, "muted", size=11)
    white, black = split([(row, col) for row in range(n) for col in range(n)])
    for color, tone in [(white, "light-square"), (black, "dark-square")]:
        corners = [(x + place[col], place[row]) for row, col in color]
        canvas.stamp(ax, SQUARE, corners, tone, edgecolor=COLORS["muted"], linewidth=0.4)
    draw_armies(ax, *([(x + place[c], place[r]) for r, c in half] for half in split(squares)))
    alt_text = f"The board {board} sorted into quarters. {_census(squares)}."
    return describe(ax, alt_text, title=title)


def _queens_of(board: Board) -> tuple[int, list[Square]]:
    """Return a board's size and its queens' squares. There must be something to split."""
    n, squares = arguments.position(board, None, "a board")
    if not squares:
        raise ValueError("the board has no queens to sort by color")
    return n, squares


def split(squares: Sequence[Square]) -> tuple[Half, Half]:
    """Return the white squares, and then the black ones."""
    white = tuple(square for square in squares if sum(square) % 2 == 0)
    return white, tuple(square for square in squares if square not in white)


def _draw_two_colors(ax: Axes, n: int, squares: Sequence[Square], origin: Point) -> None:
    """Draw a board on which each queen has the color of its square."""
    canvas.draw_squares(ax, n, [origin])
    draw_armies(ax, *(canvas.corners_of(half, origin) for half in split(squares)))


def draw_armies(ax: Axes, white: Sequence[Point], black: Sequence[Point]) -> None:
    """Draw the white queens hollow and the black ones solid, as chess diagrams do."""
    canvas.draw_queens(ax, white, "light-square", edgecolor=COLORS["queen"], linewidth=0.5)
    canvas.draw_queens(ax, black)


def _draw_slants(ax: Axes, n: int, squares: Sequence[Square], x: float) -> None:
    for (row, col), (side, tone) in product(squares, [(1, "diagonal"), (-1, "anti-diagonal")]):
        line = [(r, c) for r in range(n) if 0 <= (c := col + side * (r - row)) < n]
        if len(line) > 1:
            (r0, c0), (r1, c1) = line[0], line[-1]
            canvas.join(ax, (r0, x + c0), (r1, x + c1), tone)


def _lines_used(squares: Sequence[Square]) -> str:
    rows, cols = (", ".join(map(str, sorted(s[axis] for s in squares))) for axis in (0, 1))
    return f"rows {rows}\ncolumns {cols}" if squares else "no queens"


def _distinct_halves(boards: Iterable[Board]) -> tuple[int, tuple[set[Half], set[Half]]]:
    """Return the size and each color's halves. Stop reading once their table is too large."""
    n, whites, blacks = 0, set(), set()
    for board in checks.instance(boards, Iterable, "boards", "a list of boards"):
        size, squares = _queens_of(board)
        white, black = split(squares)
        whites.add(white)
        blacks.add(black)
        n = max(n, size)
        if len(whites) * len(blacks) * n > MAX_QUEENS:
            raise ValueError(f"the table would have over {MAX_QUEENS:,} queens: give fewer boards")
    if not n:
        raise ValueError("there is no board to take apart")
    return n, (whites, blacks)


def _census(squares: list[Square]) -> str:
    quarters = [(PARITIES[row % 2], PARITIES[col % 2]) for row, col in squares]
    return "; ".join(
        f"{rows} rows and {cols} columns: {plural(quarters.count((rows, cols)), 'queen')}"
        for rows, cols in product(PARITIES, repeat=2)
    )
