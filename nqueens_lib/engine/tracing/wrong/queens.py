"""The harms of an N-Queens search: it keeps a board that is no solution, or misses one that is."""

from collections.abc import Iterator
from itertools import islice

from nqueens_lib.board import conflicts, shared_line
from nqueens_lib.engine.tracing.boards.choosing import is_peaceful
from nqueens_lib.engine.tracing.boards.decoders import NONE, Queens, as_answer
from nqueens_lib.engine.tracing.boards.queens import Boards
from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Save, Saves, tally
from nqueens_lib.engine.tracing.values import size
from nqueens_lib.engine.tracing.wrong.findings import blame, earliest
from nqueens_lib.engine.tracing.wrong.leftovers import left_behind, turns
from nqueens_lib.solvers import bitmask
from nqueens_lib.wording import plural

MAX_SOLUTIONS = 100


def harm(run: Run, saves: Saves, boards: Boards) -> WrongStep | None:
    """Return the earliest harm, or the step that left a queen in its way."""
    found = earliest(_bad_save(run, saves, boards), *_missed(run, saves, boards))
    return found and earliest(_many_at_once(run, boards), _still_there(run, boards, found), found)


def _bad_save(run: Run, saves: Saves, boards: Boards) -> WrongStep | None:
    """A program may well sift its boards afterwards, so the result must be made of all of them."""
    returned = run.amount
    if not run.cut_short and returned is not None and returned < tally(saves):
        return None
    n, seen = boards.n, set()
    for save in saves.all or _built(run, boards):
        chosen, verb = boards.chosen[save.step], save.verb
        if not is_peaceful(chosen):
            return _attacked(run, boards, save)
        board = _saved(run, boards, save)
        if board is None:
            continue
        if len(board) != n and (len(chosen) == len(board) or save.item is ...):
            queens = plural(len(board), "queen")
            return blame(run, save.step, f"{verb} a board with {queens}, not {n}")
        if len(board) != n or not is_peaceful(board):
            return blame(run, save.step, f"{verb} {save.written}, which is no solution")
        if board in seen and returned != size(run.asked.expected):
            return blame(run, save.step, f"{verb} a solution that the search has found before")
        seen.add(board)
    return None


def _built(run: Run, boards: Boards) -> list[Save]:
    """Where nothing was seen to be saved, find where each returned board first stands."""
    first = {board: step for step, board in reversed(list(enumerate(boards.chosen)))}
    found = {as_answer(item, boards.n) or NONE: item for item in run.returned}
    return sorted(
        Save(first[board], "builds", found[board]) for board in found if board and board in first
    )


def _saved(run: Run, boards: Boards, save: Save) -> Queens | None:
    """Return the board that is saved. A loop may count its last queen without placing it."""
    chosen, n = boards.chosen[save.step], boards.n
    if (board := as_answer(save.item, n)) is not None:
        return board
    if save.verb == "prints" and len(boards.kept[save.step]) > n:
        return boards.kept[save.step]
    if boards.follows_calls and len(chosen) < run.tree.node_at[save.step].depth - 1:
        return None  # Some choice was not read.
    if not boards.follows_calls and len(run.tree.nodes) > 1:  # The board may lag behind the calls.
        return None
    in_loop = run.outline.loops.get(run.events[save.step].line)
    return None if len(chosen) == n - 1 and in_loop else chosen


def _attacked(run: Run, boards: Boards, save: Save) -> WrongStep:
    """Go back from a saved board to the step at which the search accepted its first attack."""
    chosen = boards.chosen
    path = run.tree.node_at[save.step].path()
    entries = [node.first for node in path[1:] if boards.follows_calls]
    step = next((step for step in entries if not is_peaceful(chosen[step])), save.step)
    a, b = conflicts(chosen[step])[0]
    line = shared_line(a, b)
    pair = f"the queens on {a} and {b} share {'an' if line == 'anti-diagonal' else 'a'} {line}"
    if step == save.step:
        return blame(run, step, f"{save.verb} a board on which {pair}", a, b)
    return blame(run, step, f"goes deeper, though {pair}", a, b)


def _missed(run: Run, saves: Saves, boards: Boards) -> Iterator[WrongStep]:
    n, returned = boards.n, run.amount
    wanted = size(run.asked.expected) or 0
    if run.cut_short or (returned or 0) >= wanted:
        return
    kept = {boards.chosen[save.step] for save in saves.all}
    kept |= {as_answer(save.item, n) or NONE for save in saves.all}
    if not saves.all and returned:  # It has results, and we cannot see which.
        kept = set(boards.chosen)
    if len(saves.all) != (returned or 0):  # It may be letting a mirror do half of the work.
        kept |= {frozenset((row, n - 1 - col) for row, col in board) for board in kept}
    for columns in islice(bitmask.solutions(n), MAX_SOLUTIONS):
        solution = frozenset(enumerate(columns))
        if not any(len(board) >= max(1, n - 1) and board <= solution for board in kept):
            yield from _closest(run, boards, solution)


def _closest(run: Run, boards: Boards, solution: Queens) -> Iterator[WrongStep]:
    """Find where the search comes closest to a solution, and the step at which it turns away."""
    chosen, n = boards.chosen, boards.n
    nodes = [node for node in run.tree.nodes[1:] if chosen[node.first] <= solution]
    if nodes and boards.follows_calls:
        node = max(nodes, key=lambda node: (len(chosen[node.first]), node.last))
        step, board = node.last, chosen[node.first]
    else:
        board = max((board for board in chosen if board <= solution), key=len, default=NONE)
        last = max(step for step, longer in enumerate(chosen) if board <= longer)
        step = min(last + 1, len(chosen) - 1)
    if board == solution:
        if not (run.result and run.result.plain is None):
            what = "leaves a board that is a solution, and it is neither saved nor counted"
            yield blame(run, step, what)
        return
    if not boards.follows_calls and len(set(chosen)) < 2:
        return
    by_columns = boards.fills_columns
    square = min(solution - board, key=lambda square: square[::-1] if by_columns else square)
    line = f"column {square[1]}" if by_columns else f"row {square[0]}"
    leads = "completes" if len(board) == n - 1 else "leads to"
    what = f"leaves {line} without going on from {square}, a safe square that {leads} a solution"
    yield blame(run, step, what, square)


def _still_there(run: Run, boards: Boards, found: WrongStep) -> WrongStep | None:
    """Find a queen that the search has left, and that the board still holds at the harm."""
    stale = boards.kept[found.step] - boards.chosen[found.step]
    for turn in turns(run) if stale else ():
        left = boards.kept[turn.after] - boards.kept[turn.before] - boards.chosen[turn.after]
        if left and turn.after <= found.step:
            square, place = min(left), "grid" if boards.form == "grid" else "board"
            return left_behind(turn, f"the queen on {square} is still on the {place}", square)
    return None


def _many_at_once(run: Run, boards: Boards) -> WrongStep | None:
    """Rows that are one list get each queen together."""
    step = next((step for step, board in enumerate(boards.kept) if board), 0)
    queens = sorted(boards.kept[step])
    columns = {col for _, col in queens}
    if boards.form != "grid" or boards.n == 1 or len(queens) != boards.n or len(columns) > 1:
        return None
    return blame(run, step, "puts a queen in every row at once", *queens)
