"""The queens at each step, and what harms their search. A doubtful board is not drawn."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice

from nqueens_lib.board import Square, conflicts, shared_line
from nqueens_lib.boards.values import Queens, read_value
from nqueens_lib.drawing import Drawing, Shape
from nqueens_lib.engine.tracing.answers import never_true
from nqueens_lib.engine.tracing.events import Value
from nqueens_lib.engine.tracing.findings import left_behind, turns
from nqueens_lib.engine.tracing.run import Node, Run, Save, code, earliest
from nqueens_lib.engine.tracing.view import View, cells_of
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.puzzles.queens.problem import Solver
from nqueens_lib.puzzles.queens.readings import (
    NODES,
    NONE,
    SQUARES,
    Reading,
    best_alone,
    best_in_search,
    has_no_conflict,
    in_the_search,
    lettered,
    own_board,
    plain_of,
    solutions_among,
)
from nqueens_lib.puzzles.queens.shapes import DIAGONALS, QUEENS
from nqueens_lib.solvers import bitmask
from nqueens_lib.wording import a_board, plural

MAX_N = 16
MAX_ATTACKS = 12
MAX_SOLUTIONS = 100
ROW_NAMES = ("row", "r", "rank")
PLACES_QUEENS = re.compile(r"(?i:queen)|= *[\"']Q[\"']")


def view_of(run: Run) -> View | None:
    """An exercise may say that its search places queens. Other code must show it."""
    if problem := run.asked.problem:
        exercise, (n, *_) = problem.exercise, run.asked.args or [None]
        is_search = exercise.parameters == ["n"] and "queen" in exercise.answer and run.nodes
        if not (isinstance(problem, Solver) or is_search) or type(n) is not int:
            return None
        return (_read(run, n) if 1 <= n <= MAX_N else None) or _Unread(run)
    if not (run.outline.masks or any(s.search(run.asked.source) for s in (QUEENS, DIAGONALS))):
        return None
    views = (_read(run, n) for n in _likely_sizes(run))
    return next((view for view in views if view and view.is_about_queens()), None)


def _likely_sizes(run: Run) -> list[int]:
    """A size is a number that a variable keeps throughout, or the side of a grid."""
    histories = run.histories.values()
    steady = [seen[0][1].plain for seen in histories if len(seen) == 1]
    grids = filter(None, (cells_of(seen[0][1]) for seen in histories if len(seen) > 1))
    sizes = [n for n in steady if type(n) is int and n >= 4] + [len(grid) for grid in grids]
    return [n for n in dict.fromkeys(sizes) if 1 < n <= MAX_N][:3]


def _read(run: Run, n: int) -> "Board | None":
    offered = list(in_the_search(run, n))
    items = [*(run.result.items if run.result else ()), *(save.item for save in run.saves.all)]
    answers = {board for item in items if (board := _as_answer(item, n))}
    reading = best_in_search(run, n, offered) or best_alone(run, n, answers)
    if reading is None:
        empty = [NONE] * len(run.events)
        return Board(run, n, empty, empty, "choices") if _never_chooses(run) else None
    chosen = _at_every_step(run, reading)
    owes_a_solution = not (run.has_failed or run.cut_short or run.error or n in (2, 3))
    ends_early = n > 1 and all(map(has_no_conflict, set(chosen))) and max(map(len, chosen)) == n - 1
    if owes_a_solution and not ends_early and not solutions_among(chosen, n):
        return None  # though a search may count its last queen without placing it
    own = own_board(run, n, offered, chosen) if run.has_failed else None
    kept = _at_every_step(run, own) if own else chosen
    if reading.form not in SQUARES and _goes_by_columns(run, n, offered, chosen):
        chosen = list(map(_transposed, chosen))
        kept = kept if own and own.form in SQUARES else list(map(_transposed, kept))
    return Board(run, n, chosen, kept, (own or reading).form, follows_calls=not reading.steps)


def _as_answer(item: Value | None, n: int) -> Queens | None:
    """Read a result that has the length of a whole board, or is made of squares."""
    if item is None or not (len(item.items) == n or all(len(x.items) == 2 for x in item.items)):
        return None
    return read_value(plain_of(item), n) if type(item.plain) in (tuple, frozenset) else None


def _at_every_step(run: Run, reading: Reading) -> list[Queens]:
    """A board stays while it cannot be read, and while a generator that has yielded it waits."""
    boards, queens, paused = [], NONE, None
    for step, (event, node) in enumerate(zip(run.events, run.node_at, strict=True)):
        if node is paused or (event.kind == "call" and step == node.first):
            paused = None
        if paused is None and (read := reading.at(step)) is not None:
            queens = read
        if event.kind == "yield" and paused is None and node.parent and not reading.steps:
            paused = node
        boards.append(queens)
    return boards


def _never_chooses(run: Run) -> bool:
    """Does a solver fail in its search's first call, which was handed no queen?"""
    if not (run.has_failed and isinstance(run.asked.problem, Solver)) or run.error:
        return False
    given = [value for node in run.nodes[:1] for value in run.invocation(node).arguments.values()]
    return len(run.nodes) == 1 and not any(type(x.plain) is int for v in given for x in v.items)


def _goes_by_columns(run: Run, n: int, offered: list[Reading], chosen: list[Queens]) -> bool:
    """Lists of rows and of columns look alike. Ask the grids, or else the loop variable's name."""
    saves, returned = run.saves.all, run.result.items if run.result else ()
    items = returned if len(returned) == len(saves) else [save.item for save in saves]
    shown = list(zip((save.step for save in saves), items, strict=True))
    for name in {reading.name for reading in offered if reading.form == "grid"}:
        shown += [(node.first, run.variable(name, node.first)) for node in run.nodes[:NODES]]
    pairs = [(chosen[step], grid) for step, value in shown if (grid := lettered(value, n))]
    lead = sum((_transposed(own) <= grid) - (own <= grid) for own, grid in pairs)
    loop = next((reading.name for reading in offered if reading.form == "choices"), "")
    return lead > 0 if lead else loop in ROW_NAMES


def _transposed(queens: Queens) -> Queens:
    return frozenset((col, row) for row, col in queens)


class _Unread(View):
    """A search for queens whose board cannot be read. Its result is known only as a number."""

    def harm(self) -> Finding | None:
        return None if isinstance(self.run.asked.problem, Solver) else super().harm()


class Board(View):
    """The search's `boards`, and those `kept` in the program's own. They differ where it errs."""

    name = "queens"

    def __init__(
        self,
        run: Run,
        n: int,
        chosen: Sequence[Queens],
        kept: Sequence[Queens],
        form: str,
        *,
        follows_calls: bool = True,
    ) -> None:
        super().__init__(run)
        self.n: int = n
        self.boards, self._kept, self._form = chosen, kept, form
        self._follows_calls, self._drawn = follows_calls, cache(self._draw)

    def is_about_queens(self) -> bool:
        """Either the text says so, or all that is saved is a solution, or no queen is attacked."""
        saved, seen = {self.boards[save.step] for save in self.run.saves.all}, set(self.boards)
        if PLACES_QUEENS.search(self.run.asked.source) and self._form != "taken":
            return True
        if saved and saved == solutions_among(saved, self.n):
            return True
        return all(map(has_no_conflict, seen)) and bool(solutions_among(seen, self.n))

    def drawing(self, step: int) -> Drawing:
        return self._drawn(self._kept[step], self._moved(step))

    def move(self, step: int) -> tuple[str, str] | None:
        if (square := self._moved(step)) is None:
            return None
        if square in self._kept[step]:
            return "place", f"A queen goes on {square}."
        return "remove", f"The queen comes off {square}."

    def label(self, node: Node) -> str:
        new = self.boards[node.first] - self.boards[node.parent.first if node.parent else 0]
        return "".join(str(square[not self._fills_columns]) for square in sorted(new)[:1])

    def strangers(self) -> list[Save]:
        return [save for save in self.run.saves.all if self._fault(save)]

    def harm(self) -> Finding | None:
        """Return the earliest harm, or the step that left a queen in its way."""
        if not isinstance(self.run.asked.problem, Solver):
            return super().harm()
        found = earliest(self._bad_save(), *self._missed())
        return found and earliest(self._many_at_once(), self._still_there(found), found)

    def _moved(self, step: int) -> Square | None:
        before, after = self._kept[max(0, step - 1)], self._kept[step]
        moved = () if before is after else after - before or before - after
        return min(moved) if len(moved) == 1 else None

    def _draw(self, queens: Queens, moved: Square | None) -> Drawing:
        attacks = conflicts(queens)[:MAX_ATTACKS]
        attacked = {square for pair in attacks for square in pair}
        shapes = [Shape("line", *a, shared_line(a, b) or "conflict", b) for a, b in attacks]
        shapes += [Shape("queen", *at, "conflict" if at in attacked else "queen") for at in queens]
        shapes += [Shape("frame", *moved, "accent")] if moved else []
        if len(queens) == self.n and not attacks:
            shapes += [Shape("tint", *queen, "highlight", 0.75) for queen in queens]
        places = ", ".join(map(str, sorted(queens))) or "no square"
        alt = f"{a_board(self.n)} with queens on {places}."
        alt += "".join(f" {a} attacks {b}." for a, b in attacks)
        return Drawing(self.n, self.n, tuple(shapes), alt)

    @cached_property
    def _fills_columns(self) -> bool:
        """Does the search try its first queen all along the first column?"""
        firsts = {square for board in set(self.boards) if len(board) == 1 for square in board}
        return len(firsts) > 1 and all(col == 0 for _, col in firsts)

    def _bad_save(self) -> Finding | None:
        """A program may well sift its boards afterwards, so the result must be made of them all."""
        run, seen = self.run, set()
        if not run.cut_short and run.amount is not None and run.amount < run.saves.tally:
            return None
        if run.error and run.node_at[-1] is run.root:
            return None
        for save in run.saves.all:
            if fault := self._fault(save):
                return fault
            if (board := self._saved(save)) and board in seen and run.amount != run.asked.expected:
                what = f"{save.verb} a solution that the search has found before"
                return run.blame(save.step, what)
            seen.add(board)
        return None

    def _fault(self, save: Save) -> Finding | None:
        """Say why something that was saved is no solution."""
        (step, verb, item), n = save, self.n
        if not has_no_conflict(chosen := self.boards[step]):
            return self._attacked(save)
        if (board := self._saved(save)) is None or solutions_among([board], n):
            return None
        if item is None or len(chosen) == len(board) != n:
            return self.run.blame(
                step, f"{verb} a board with {plural(len(board), 'queen')}, not {n}"
            )
        return self.run.blame(step, f"{verb} {code(item.text)}, which is no solution")

    def _saved(self, save: Save) -> Queens | None:
        """Return the board that is saved. A loop may count its last queen without placing it."""
        run, chosen, n = self.run, self.boards[save.step], self.n
        if (board := _as_answer(save.item, n)) is not None:
            return board
        if save.verb == "prints" and len(self._kept[save.step]) > n:
            return self._kept[save.step]
        lags = len(chosen) < run.node_at[save.step].depth - 1 if self._follows_calls else run.nodes
        in_loop = run.outline.loops.get(run.events[save.step].line)
        return None if lags or (len(chosen) == n - 1 and in_loop) else chosen

    def _attacked(self, save: Save) -> Finding:
        """Go back from a saved board to the step at which the search accepted its first attack."""
        entries = [node.first for node in self.run.node_at[save.step].path() if self._follows_calls]
        step = next((step for step in entries if not has_no_conflict(self.boards[step])), save.step)
        a, b = conflicts(self.boards[step])[0]
        line = shared_line(a, b)
        pair = f"the queens on {a} and {b} share {'an' if line == 'anti-diagonal' else 'a'} {line}"
        what = f"{save.verb} a board on which" if step == save.step else "goes deeper, though"
        return self.run.blame(step, f"{what} {pair}", a, b)

    def _missed(self) -> Iterator[Finding]:
        run, n, saves, returned = self.run, self.n, self.run.saves.all, self.run.amount or 0
        if run.cut_short or run.error or returned >= run.asked.expected:
            return
        kept = {self.boards[save.step] for save in saves}
        kept |= {_as_answer(save.item, n) or NONE for save in saves}
        if returned and not saves:  # It has results, and we cannot see which.
            kept = set(self.boards)
        if len(saves) != returned:  # It may be letting a mirror do half of the work.
            kept |= {frozenset((row, n - 1 - col) for row, col in board) for board in kept}
        for columns in islice(bitmask.solutions(n), MAX_SOLUTIONS):
            solution = frozenset(enumerate(columns))
            if not any(len(board) >= max(1, n - 1) and board <= solution for board in kept):
                yield from self._closest(solution)

    def _closest(self, solution: Queens) -> Iterator[Finding]:
        """Find where the search comes closest to a solution, and then turns away."""
        run, chosen = self.run, self.boards
        nodes = [node for node in run.nodes if chosen[node.first] <= solution]
        if nodes and self._follows_calls:
            node = max(nodes, key=lambda node: (len(chosen[node.first]), node.last))
            step, board = node.last, chosen[node.first]
        else:
            board = max((board for board in chosen if board <= solution), key=len, default=NONE)
            last = max(step for step, longer in enumerate(chosen) if board <= longer)
            step = min(last + 1, len(chosen) - 1)
        if board == solution and not (run.result and run.result.plain is None):
            what = "leaves a board that is a solution, and it is missing from the result"
            yield never_true(run, run.node_at[step]) or run.blame(step, what)
        elif board != solution and (self._follows_calls or len(set(chosen)) > 1):
            by_columns = self._fills_columns
            square = min(solution - board, key=lambda at: at[::-1] if by_columns else at)
            line = f"column {square[1]}" if by_columns else f"row {square[0]}"
            leads = "completes" if len(board) == self.n - 1 else "leads to"
            safe = f"{square}, a safe square that {leads} a solution"
            yield run.blame(step, f"ends {line}, but the search has skipped {safe}", square)

    def _still_there(self, found: Finding) -> Finding | None:
        """Find a queen that the search has left, and that the board still holds at the harm."""
        kept, harmed = self._kept, found.step or 0
        for node in turns(self.run) if kept[harmed] - self.boards[harmed] else ():
            after = node.after or 0
            if (left := kept[after] - kept[node.before] - self.boards[after]) and after <= harmed:
                place = "grid" if self._form == "grid" else "board"
                what = f"the queen on {min(left)} is still on the {place}"
                return left_behind(self.run, node, what, min(left))
        return None

    def _many_at_once(self) -> Finding | None:
        """Rows that are one list get each queen together."""
        step = next((step for step, board in enumerate(self._kept) if board), 0)
        queens = sorted(self._kept[step])
        if self._form != "grid" or not len(queens) == self.n > len({col for _, col in queens}) == 1:
            return None
        what = "puts a queen in every row at once"
        return self.run.blame(step, what, *queens, cause="shared-rows")
