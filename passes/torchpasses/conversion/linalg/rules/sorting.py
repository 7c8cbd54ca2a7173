"""`sort`, `topk` and `searchsorted`. Positions break ties, so the order is total and stable.

What is sorted is one integer for each element, its ticket, from which its position can be read.
"""

from __future__ import annotations

from collections.abc import Callable
from math import isqrt, nan

from torchdialect.ops.reductions.basic import extreme
from torchdialect.semantics.promotion import result_type
from torchdialect.semantics.sizes import with_axis
from torchdialect.symbolic import Shape, Size, maximum
from torchdialect.symbolic.dtypes import F32, S32, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    lowering,
)
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.rules.common import along, count_leading, is_nan, twice

_SHORT = 128
"""Up to this length, comparing all pairs in one kernel is quicker than the passes of a network."""
_LONG = 2**15
"""The length that `topk` plans for if it does not know."""
_F32_INFINITY = 0x7F800000


@lowering("aten.sort")
def sort(
    b: Builder, out: tuple[Shape, Shape], x: LoweredTensor, dim: int, descending: Number
) -> tuple[LoweredTensor, LoweredTensor]:
    if not x.rank or b.facts.proves((x.sym_sizes[dim] <= 1) | (x.sym_numel() == 0)):
        return x, b.fill(out[1], 0)
    dim %= x.rank

    def element(position: Element) -> Element:
        return along(b, x, dim, position)

    def packed(value: Element) -> Element:
        key = _ordinal(b, value)
        return (b.where(descending, ~key, key) << 32) + b.cast(b.index(dim), S64)

    def is_before(own: Element, other: Element) -> Element:
        mine, theirs = element(own), element(other)
        is_tie_won = (own < other) & ~_precedes(b, theirs, mine, descending)
        return _precedes(b, mine, theirs, descending) | is_tie_won

    arrange = _by_ranks if b.facts.proves(x.sym_sizes[dim] <= _SHORT) else _by_network
    if x.dtype.bits <= 32:
        tickets = arrange(b, b.map(out[1], packed, x), dim, b.less)
        order = b.map(out[1], lambda ticket: ticket & (2**32 - 1), tickets)
    else:  # There is no room for the value, so each comparison looks it up.
        order = arrange(b, b.map(out[1], lambda: b.index(dim)), dim, is_before)
    return b.map(out[0], element, order), order


def _precedes(b: Builder, a: Element, c: Element, descending: Number) -> Element:
    """Whether `a` must come before `c`. NaN is the greatest."""
    low, high = b.where(descending, c, a), b.where(descending, a, c)
    return (low < high) | (is_nan(b, high) & ~is_nan(b, low))


def _ordinal(b: Builder, x: Element) -> Element:
    """A signed number of 32 bits, in an `i64`, that sorts as `x` does. All NaNs get the same."""
    if not x.dtype.is_float:
        return b.cast(x, S64) - (0 if x.dtype.signed else 2**31)
    bits = b.cast(b.op("arith.bitcast", b.cast(x, F32), dtype=S32), S64)
    magnitude = bits & (2**31 - 1)
    number = b.where(bits < 0, -magnitude, magnitude)
    return b.where(magnitude > _F32_INFINITY, _F32_INFINITY + 1, number)


def _by_ranks(
    b: Builder, tickets: LoweredTensor, dim: int, is_before: Callable[..., Element]
) -> LoweredTensor:
    """Counts the tickets before each. Then each place picks the one with its number."""
    own = range(tickets.rank)
    others = [tickets.rank if d == dim else d for d in own]

    def count(other: Element, ticket: Element, so_far: Element) -> Element:
        return so_far + b.cast(is_before(other, ticket), S32)

    def pick(ticket: Element, rank: Element, so_far: Element) -> Element:
        return so_far + b.where(b.equal(rank, b.cast(b.index(dim), S32)), ticket, 0)

    ranks = b.generic([tickets.at(*others), tickets], b.fill(tickets.with_dtype(S32), 0), count)
    return b.generic([tickets.at(*others), ranks.at(*others)], b.fill(tickets, 0), pick)


def _by_network(
    b: Builder, tickets: LoweredTensor, dim: int, is_before: Callable[..., Element]
) -> LoweredTensor:
    """A bitonic network: about log2(n)^2 / 2 passes, each parallel over all elements."""
    length = b.size(tickets.sym_sizes[dim])

    def exchange(half: Element, distance: Element, order: LoweredTensor) -> Carried:
        # A merge of two sorted runs of `half` starts by comparing mirror images. Then every
        # comparison puts the lesser first, so a partner beyond the end can simply be skipped.
        mask = b.where(b.equal(distance, half), 2 * half - 1, distance)
        is_start = b.equal(half, 1)

        def choose(first: Element, carried: Element) -> Element:
            here = b.index(dim)
            there = b.where((here ^ mask) < length, here ^ mask, here)
            own = b.where(is_start, first, carried)
            other = b.where(is_start, along(b, tickets, dim, there), along(b, order, dim, there))
            return b.where(is_before(own, other) ^ (here < there), other, own)

        is_merged = b.equal(distance, 1)
        half = b.where(is_merged, 2 * half, half)
        return [half, b.where(is_merged, half, distance // 2), b.map(order, choose, tickets, order)]

    # As in a scan, the first pass always runs and ignores the tensor that it is given. A pass
    # after the last finds no partners, and changes nothing.
    start: Carried = [b.size(1), b.size(1), b.empty(tickets)]
    return b.loop_while(start, lambda half, *_: half < b.maximum(length, 2), twice(exchange))[-1]


@lowering("aten.topk")
def topk(
    b: Builder,
    out: tuple[Shape, Shape],
    x: LoweredTensor,
    k: Size,
    dim: int,
    largest: Number,
    is_sorted: Number,
) -> tuple[LoweredTensor, ...]:
    """Cuts each row into groups. The top `k` lie in those `k` groups whose best are the best."""
    if not x.rank or b.facts.proves(out[0].sym_numel() == 0):
        return b.empty(out[0]) if x.rank else x, b.fill(out[1], 0)
    dim %= x.rank
    length = x.sym_sizes[dim]

    def top(rows: LoweredTensor) -> tuple[LoweredTensor, ...]:
        both = b.call("aten.sort", rows, dim, largest)
        return tuple(b.call("aten.narrow", each, dim, 0, k) for each in both)

    expected = length if isinstance(length, int) else min(b.facts.interval(length)[1], _LONG)
    # With this width there are as many groups as there are elements in `k` of them.
    width = isqrt(int(expected // max(b.facts.interval(k)[1], 1)))
    if width < 3 or not isinstance(largest, bool) or x.dtype.bits < 8:
        return top(x)
    groups = b.cx.simplify(maximum((length + width - 1) // width, k))
    worst = nan if x.dtype.is_float and not largest else extreme(x.dtype, not largest)
    border = [b.cx.simplify(groups * width - length) if d == dim else 0 for d in range(x.rank)]
    padded = b.pad(x, [0] * x.rank, border, worst)
    _, winners = top(_best_of_groups(b, padded, dim, groups, width, largest, worst))
    winners, _ = b.call("aten.sort", winners, dim, False)  # Ties then go to the first again.

    def position(candidate: Element) -> Element:
        candidate = b.size(candidate)
        return b.size(along(b, winners, dim, candidate // width)) * width + candidate % width

    candidates = with_axis(x, dim, k * width)
    values, chosen = top(b.map(candidates, lambda: along(b, padded, dim, position(b.index(dim)))))
    return values, b.map(out[1], position, chosen)


def _best_of_groups(
    b: Builder, x: LoweredTensor, dim: int, groups: Size, width: int, largest: bool, worst: float
) -> LoweredTensor:
    """NaN is the greatest, so it wins a maximum and loses a minimum."""

    def better(value: Element, best: Element) -> Element:
        if largest:
            return b.maximum(best, value)
        return b.op("arith.minnumf", best, value) if x.dtype.is_float else b.minimum(best, value)

    grouped = b.reshape(x, [*x.sym_sizes[:dim], groups, width, *x.sym_sizes[dim + 1 :]])
    kept = [loop for loop in range(grouped.rank) if loop != dim + 1]
    return b.generic([grouped], b.fill(with_axis(x, dim, groups), worst).at(*kept), better)


@lowering("aten.searchsorted.Tensor")
def search_sorted(
    b: Builder,
    out: Shape,
    rows: LoweredTensor,
    x: LoweredTensor,
    _: bool,
    right: bool,
    side: str | None,
    order: LoweredTensor | None,
) -> LoweredTensor:
    if order is not None:
        rows = b.call("aten.gather", rows, -1, order)
    dtype = result_type(rows, x)

    def place(element: Element) -> Element:
        value, row = b.cast(element, dtype), [b.index(dim) for dim in range(rows.rank - 1)]

        def is_before(position: Element) -> Element:
            other = b.cast(b.extract(rows, *row, position), dtype)
            return (other <= value if right or side == "right" else other < value) | is_nan(
                b, value
            )

        return count_leading(b, rows.sym_sizes[-1], is_before)

    return b.map(out, place, x)
