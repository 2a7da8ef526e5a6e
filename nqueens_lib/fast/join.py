"""Compiled kernels that pair the placements of two quarters, where nearly all the time goes.

The innermost loops are written in LLVM's vector types, since Numba has none. They name no
instruction of any CPU: LLVM picks AVX-512, AVX2, NEON or whatever the machine has.
"""

# An intrinsic's first parameter is Numba's own, and most of Numba has no annotations.
# mypy: disable-error-code="call-arg, no-untyped-call"

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from nqueens_lib.fast.jit import kernel
from nqueens_lib.fast.symmetry import Terms
from nqueens_lib.fast.tables import (
    BLOCK_STRIPS,
    BLOCK_WORDS,
    MAX_DIFFERENT,
    MAX_PAIRS,
    STRIP_WORDS,
    WORD_BITS,
    Bank,
    Listed,
    aligned_words,
)

INTP = cgutils.intp_t
BLOCK = ir.VectorType(ir.IntType(WORD_BITS), BLOCK_WORDS)
BLOCK_BYTES = ir.VectorType(ir.IntType(8), 2 * BLOCK_WORDS)
STRIP_TOTALS = ir.VectorType(ir.IntType(32), STRIP_WORDS)

MAX_RUN = 255 // 8
"""How many placements can be counted against a byte before its counter might overflow."""


class Color(NamedTuple):
    """The two quarters of one color: the odd columns as a list, and the even columns as a bank."""

    listed: Listed
    bank: Bank


@kernel
def sum_terms(
    terms: Terms, white: Color, black: Color, give_up: NDArray[np.bool_]
) -> NDArray[np.int64]:
    """Add up white ways times black ways, apart by how many sets tie with the odd rows in rank.

    The indices a, b, c and d pick the sets A, B, C and D of `symmetry`. Another thread may set
    `give_up[0]` to end this early, with a meaningless result.
    """
    even_rows, odd_rows, even_cols, odd_cols = terms
    shape = len(odd_cols.ranks), (len(even_cols.ranks) // STRIP_WORDS + 1) * STRIP_WORDS
    white_ways, black_ways = np.empty(shape, np.uint32), np.empty(shape, np.uint32)
    by_ties = np.zeros(4, np.int64)
    by_pair = aligned_words(MAX_DIFFERENT)
    for b, top in enumerate(odd_rows.ranks):
        c_tied, c_stop = _count_below(even_cols.ranks, top), _count_below(even_cols.ranks, top + 1)
        d_stop = _count_below(odd_cols.ranks, top + 1)
        for a in range(_count_below(even_rows.ranks, top + 1)):
            _join(white, b, a, c_stop, white_ways[:d_stop], by_pair, give_up)
            _join(black, a, b, c_stop, black_ways[:d_stop], by_pair, give_up)
            for d in range(d_stop):
                ties = (even_rows.ranks[a] == top) + (odd_cols.ranks[d] == top)
                copies = even_rows.copies[a] * odd_rows.copies[b] * odd_cols.copies[d]
                by_ties[ties] += copies * _dot(white_ways, black_ways, d, 0, c_tied)
                by_ties[ties + 1] += copies * _dot(white_ways, black_ways, d, c_tied, c_stop)
    return by_ties


@kernel
def _join(
    color: Color,
    listed_rows: int,
    bank_rows: int,
    c_stop: int,
    ways: NDArray[np.uint32],
    by_pair: NDArray[np.uint16],
    give_up: NDArray[np.bool_],
) -> None:
    """Set `ways[d, c]` to the peaceful pairs of list group d and bank group c, for c < c_stop."""
    listed, bank = color
    squares = listed.squares[listed_rows, : listed.known[listed_rows, len(ways)]]
    starts = listed.starts[listed_rows]
    ways[:] = 0
    # What a block's pairs leave safe stays in the first-level cache while the whole list goes by.
    for block in range(bank.starts[bank_rows], bank.starts[bank_rows + 1]):
        if bank.first_sets[block, 0] >= c_stop or give_up[0]:
            break
        pair_up(squares, bank.safe[block], by_pair)
        add_peaceful(listed.pairs, starts, by_pair, bank.first_sets[block], ways)


@kernel
def _dot(x: NDArray[np.uint32], y: NDArray[np.uint32], row: int, start: int, stop: int) -> np.int64:
    total = np.int64(0)
    for col in range(np.uint64(start), np.uint64(stop)):
        total += np.int64(x[row, col]) * np.int64(y[row, col])
    return total


@kernel
def _count_below(ranks: NDArray[np.int64], limit: int) -> int:
    below = 0
    for rank in ranks:
        below += rank < limit
    return below


@intrinsic
def pair_up(typing: Any, squares: Any, safe: Any, by_pair: Any) -> Any:
    """For each pair of squares, in order: `by_pair[number] = safe[first] & safe[second]`."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> None:
        squares, safe, by_pair = _arrays(context, builder, signature, args)
        sources, targets = (builder.bitcast(x.data, BLOCK.as_pointer()) for x in (safe, by_pair))
        with cgutils.for_range(builder, builder.extract_value(squares.shape, 0)) as number:
            own = builder.gep(squares.data, [builder.mul(number.index, INTP(2))])
            first, second = (builder.gep(sources, [_index(builder, own, side)]) for side in (0, 1))
            both = builder.and_(builder.load(first, align=2), builder.load(second, align=2))
            builder.store(both, builder.gep(targets, [number.index]), align=2)

    return types.void(squares, safe, by_pair), generate


@intrinsic
def add_peaceful(
    typing: Any, pairs: Any, starts: Any, by_pair: Any, first_sets: Any, ways: Any
) -> Any:
    """Add to `ways[d, c]` the peaceful pairs of each listed group d and each set c of a block."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> None:
        pairs, starts, by_pair, first_sets, ways = _arrays(context, builder, signature, args)
        groups, stride = cgutils.unpack_tuple(builder, ways.shape)
        done = builder.append_basic_block()
        # Each number of pairs gets a loop of its own, with no inner loop left to pay for.
        switch = builder.switch(builder.extract_value(pairs.shape, 1), done)
        for length in range(1, MAX_PAIRS + 1):
            builder.position_at_end(builder.append_basic_block())
            switch.add_case(length, builder.block)
            with cgutils.for_range(builder, groups) as d:
                bounds = builder.gep(starts.data, [d.index])
                start, stop = (_index(builder, bounds, end) for end in (0, 1))
                totals = builder.gep(ways.data, [builder.mul(d.index, stride)])
                with cgutils.for_range_slice(builder, start, stop, INTP(MAX_RUN)) as (first, _):
                    limit = builder.add(first, INTP(MAX_RUN))
                    last = builder.select(builder.icmp_signed("<", limit, stop), limit, stop)
                    counts = _emit_count(builder, pairs, length, first, last, by_pair)
                    _emit_add_strips(builder, counts, first_sets, totals)
            builder.branch(done)
        builder.position_at_end(done)

    return types.void(pairs, starts, by_pair, first_sets, ways), generate


def _emit_count(
    builder: ir.IRBuilder, pairs: Any, length: int, start: ir.Value, stop: ir.Value, by_pair: Any
) -> ir.Value:
    """Sum `popcount(by_pair[pair 0] & by_pair[pair 1] & ...)` over a run of placements."""
    entries = builder.bitcast(by_pair.data, ir.IntType(64).as_pointer())  # see `tables.STEP`
    # Without a vector popcount a processor counts bytes anyway, so words are formed only once.
    popcount = builder.module.declare_intrinsic(
        f"llvm.ctpop.v{BLOCK_BYTES.count}i8", fnty=ir.FunctionType(BLOCK_BYTES, [BLOCK_BYTES])
    )

    def entry(own: ir.Value, pair: int) -> ir.Value:
        address = builder.gep(entries, [_index(builder, own, pair)])
        return builder.load(builder.bitcast(address, BLOCK_BYTES.as_pointer()), align=2)

    counts = cgutils.alloca_once(builder, BLOCK_BYTES, zfill=True)
    with _short_loop(builder, start, stop) as placement:
        own = builder.gep(pairs.data, [builder.mul(placement, INTP(length))])
        peaceful = reduce(builder.and_, (entry(own, pair) for pair in range(length)))
        builder.store(builder.add(builder.load(counts), builder.call(popcount, [peaceful])), counts)
    halves = builder.bitcast(builder.load(counts), BLOCK)
    return builder.add(builder.and_(halves, BLOCK(0xFF)), builder.lshr(halves, BLOCK(8)))


def _emit_add_strips(
    builder: ir.IRBuilder, counts: ir.Value, first_sets: Any, ways: ir.Value
) -> None:
    """For each strip: `ways[first set : first set + 8] += the counts of its 8 words`."""
    for strip in range(BLOCK_STRIPS):
        words = STRIP_TOTALS(list(range(strip * STRIP_WORDS, (strip + 1) * STRIP_WORDS)))
        found = builder.zext(builder.shuffle_vector(counts, counts, words), STRIP_TOTALS)
        address = builder.gep(ways, [_index(builder, first_sets.data, strip)])
        totals = builder.bitcast(address, STRIP_TOTALS.as_pointer())
        builder.store(builder.add(builder.load(totals, align=4), found), totals, align=4)


@contextmanager
def _short_loop(builder: ir.IRBuilder, start: ir.Value, stop: ir.Value) -> Iterator[ir.Value]:
    """A loop that LLVM must not unroll, which would give it two ends to mispredict."""
    with cgutils.for_range(builder, stop, start=start) as loop:
        yield loop.index
        body = builder.block
    hints = builder.module.add_metadata([body.name])
    # LLVM wants a loop's hints to begin with themselves.
    hints.operands = hints, builder.module.add_metadata(["llvm.loop.unroll.disable"])
    body.terminator.set_metadata("llvm.loop", hints)


def _arrays(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> list[Any]:
    given = zip(signature.args, args, strict=True)
    return [context.make_array(kind)(context, builder, value) for kind, value in given]


def _index(builder: ir.IRBuilder, numbers: ir.Value, position: int) -> ir.Value:
    """Load `numbers[position]`, as wide as an address."""
    return builder.zext(builder.load(cgutils.gep(builder, numbers, position)), INTP)
