"""Compiled kernels that pair the placements of two quarters, where nearly all the time goes.

The innermost loop is written in LLVM's vector types, since Numba has none. It names no instruction
of any CPU: LLVM picks AVX-512, AVX2, NEON or whatever else the machine has.
"""

# Most of Numba has no annotations.
# mypy: disable-error-code="no-untyped-call, call-arg"

from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from nqueens_lib.fast.banks import (
    BLOCK_STRIPS,
    BLOCK_WORDS,
    STRIP_WORDS,
    WORD_BITS,
    Bank,
    aligned_words,
)
from nqueens_lib.fast.jit import kernel
from nqueens_lib.fast.placements import MAX_WIDTH, Placements
from nqueens_lib.fast.symmetry import Terms

INTP = cgutils.intp_t
BLOCK = ir.VectorType(ir.IntType(WORD_BITS), BLOCK_WORDS)
BLOCK_BYTES = ir.VectorType(ir.IntType(8), 2 * BLOCK_WORDS)
STRIP_TOTALS = ir.VectorType(ir.IntType(32), STRIP_WORDS)

MAX_RUN = 255 // 8
"""How many placements can be counted against a byte before its counter might overflow."""

MAX_PAIRS = (MAX_WIDTH + 1) // 2


class Color(NamedTuple):
    """The two quarters of one color: the odd columns as a list, and the even columns as a bank."""

    listed: Placements
    bank: Bank


def in_pairs(placements: Placements, width: int) -> Placements:
    """Recode a list so that each byte stands for two queens, as `first + width * second`."""
    firsts, seconds = (placements.columns >> shift & 0x0F0F0F0F0F0F0F0F for shift in (0, 4))
    return placements._replace(columns=firsts + width * seconds)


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
    pairs = aligned_words(MAX_PAIRS, MAX_WIDTH**2)
    for b, top in enumerate(odd_rows.ranks):
        c_tied, c_stop = _count_below(even_cols.ranks, top), _count_below(even_cols.ranks, top + 1)
        d_stop = _count_below(odd_cols.ranks, top + 1)
        for a in range(_count_below(even_rows.ranks, top + 1)):
            _join(white, b, a, c_stop, white_ways[:d_stop], pairs, give_up)
            _join(black, a, b, c_stop, black_ways[:d_stop], pairs, give_up)
            for d in range(d_stop):
                ties = (even_rows.ranks[a] == top) + (odd_cols.ranks[d] == top)
                copies = odd_rows.copies[b] * odd_cols.copies[d]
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
    pairs: NDArray[np.uint16],
    give_up: NDArray[np.bool_],
) -> None:
    """Set `ways[d, c]` to the peaceful pairs of list group d and bank group c, for c < c_stop."""
    (codes, rows, starts), bank = color
    ways[:] = 0
    # A block stays in the first-level cache while the whole list goes by.
    for block in range(bank.starts[bank_rows], bank.starts[bank_rows + 1]):
        first_sets = bank.first_sets[block]
        if first_sets[0] >= c_stop or give_up[0]:
            break
        used = _pair_up(bank.safe[block], rows[listed_rows], pairs)
        _add_peaceful(codes, starts[listed_rows], pairs[:used], first_sets, ways)


@kernel
def _pair_up(safe: NDArray[np.uint16], rows: NDArray[np.int64], pairs: NDArray[np.uint16]) -> int:
    """Work out what every two squares in two neighboring rows of a list leave safe.

    Hundreds of listed placements then share these ANDs. Return the number of pairs of rows.
    """
    width, no_row = safe.shape[1], len(safe) - 1
    used = max(1, (len(rows) + 1) // 2)
    for pair in range(used):
        first_row = rows[2 * pair] if len(rows) else no_row
        second_row = rows[2 * pair + 1] if 2 * pair + 1 < len(rows) else no_row
        for second in range(1 if second_row == no_row else width):
            for first in range(width):
                _set_and(
                    pairs[pair, first + width * second],
                    safe[first_row, first],
                    safe[second_row, second],
                )
    return used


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
def _set_and(typing: Any, target: Any, x: Any, y: Any) -> Any:
    """`target[:] = x & y` for a block, without the checks for overlap that a loop would get."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> None:
        target, x, y = (
            builder.bitcast(array.data, BLOCK.as_pointer())
            for array in _arrays(context, builder, signature, args)
        )
        both = builder.and_(builder.load(x, align=2), builder.load(y, align=2))
        builder.store(both, target, align=2)

    return types.void(target, x, y), generate


@intrinsic
def _add_peaceful(
    typing: Any, codes: Any, starts: Any, pairs: Any, first_sets: Any, ways: Any
) -> Any:
    """Add to `ways[d, c]` the peaceful pairs of each listed group d and each set c of a block."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> None:
        codes, starts, pairs, first_sets, ways = _arrays(context, builder, signature, args)
        groups, stride = cgutils.unpack_tuple(builder, ways.shape)
        done = builder.append_basic_block()
        # Each number of pairs gets a loop of its own, with no inner loop left to pay for.
        switch = builder.switch(builder.extract_value(pairs.shape, 0), done)
        for used in range(1, MAX_PAIRS + 1):
            builder.position_at_end(builder.append_basic_block())
            switch.add_case(used, builder.block)
            with cgutils.for_range(builder, groups) as d:
                bounds = builder.gep(starts.data, [d.index])
                start, stop = (builder.load(cgutils.gep(builder, bounds, end)) for end in (0, 1))
                totals = builder.gep(ways.data, [builder.mul(d.index, stride)])
                with cgutils.for_range_slice(builder, start, stop, INTP(MAX_RUN)) as (first, _):
                    limit = builder.add(first, INTP(MAX_RUN))
                    last = builder.select(builder.icmp_signed("<", limit, stop), limit, stop)
                    counts = _emit_count(builder, codes, first, last, pairs, used)
                    _emit_add_strips(builder, counts, first_sets, totals)
            builder.branch(done)
        builder.position_at_end(done)

    return types.void(codes, starts, pairs, first_sets, ways), generate


def _arrays(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> list[Any]:
    given = zip(signature.args, args, strict=True)
    return [context.make_array(kind)(context, builder, value) for kind, value in given]


def _emit_count(
    builder: ir.IRBuilder, codes: Any, start: ir.Value, stop: ir.Value, pairs: Any, used: int
) -> ir.Value:
    """Sum `popcount(pairs[0, code 0] & pairs[1, code 1] & ...)` over a run of placements."""
    entries = builder.bitcast(pairs.data, BLOCK_BYTES.as_pointer())
    # Without a vector popcount a processor counts bytes anyway, so words are formed only once.
    popcount = builder.module.declare_intrinsic(
        f"llvm.ctpop.v{BLOCK_BYTES.count}i8", fnty=ir.FunctionType(BLOCK_BYTES, [BLOCK_BYTES])
    )

    def entry(own: ir.Value, pair: int) -> ir.Value:
        code = builder.zext(builder.load(cgutils.gep(builder, own, pair)), INTP)
        table = cgutils.gep(builder, entries, pair * MAX_WIDTH**2)
        return builder.load(builder.gep(table, [code]), align=2)

    counts = cgutils.alloca_once(builder, BLOCK_BYTES, zfill=True)
    with cgutils.for_range(builder, stop, start=start) as placement:
        own = builder.bitcast(builder.gep(codes.data, [placement.index]), cgutils.voidptr_t)
        peaceful = reduce(builder.and_, (entry(own, pair) for pair in range(used)))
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
        first_set = builder.load(cgutils.gep(builder, first_sets.data, strip))
        totals = builder.bitcast(builder.gep(ways, [first_set]), STRIP_TOTALS.as_pointer())
        builder.store(builder.add(builder.load(totals, align=4), found), totals, align=4)
