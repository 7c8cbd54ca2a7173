"""`sort`, `topk` and `searchsorted`. Positions break ties, so the order is total and stable.

What is sorted is one integer for each element, its ticket, from which its position can be read.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import isqrt, nan
from typing import TypeAlias

from torchdialect.ops.reductions.basic import extreme
from torchdialect.semantics.promotion import result_type
from torchdialect.semantics.sizes import with_axis
from torchdialect.symbolic import Shape, Size, maximum
from torchdialect.symbolic.dtypes import S32, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    lowering,
)
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.rules import iree
from torchpasses.conversion.linalg.rules.common import (
    along,
    bisect,
    count_leading,
    is_nan,
    ordinal,
    row_of,
)

Comparison: TypeAlias = Callable[[], Callable[[Element, Element], Element]]
"""Called within a kernel, it gives the test of whether one ticket of that row is before another."""

_SHORT = 128
"""Up to this length, comparing all pairs in one kernel is quicker than merging."""
_SHORT_FOR_IREE = 32
"""The same, against IREE's own sort."""
_LONG = 2**15
"""The length that `topk` plans for if it does not know."""


@lowering("aten.sort")
def sort(
    b: Builder, out: tuple[Shape, Shape], x: LoweredTensor, dim: int, descending: Number
) -> tuple[LoweredTensor, LoweredTensor]:
    if not x.rank or b.facts.proves((x.sym_sizes[dim] <= 1) | (x.sym_numel() == 0)):
        return x, b.fill(out[1], 0)
    dim %= x.rank

    def element(position: Element) -> Element:
        return along(b, x, dim, position)

    def packed() -> Element:
        # With `x` as an input, IREE takes this for a cheap widening and repeats it in each pass.
        key = ordinal(b, element(b.index(dim)))
        return (b.where(descending, ~key, key) << 32) + b.cast(b.index(dim), S64)

    def is_before(mine: Element, theirs: Element, own: Element, other: Element) -> Element:
        is_tie_won = (own < other) & ~_precedes(b, theirs, mine, descending)
        return _precedes(b, mine, theirs, descending) | is_tie_won

    def by_looking_up() -> Callable[[Element, Element], Element]:
        value_at = row_of(b, x, dim)
        return lambda own, other: is_before(value_at(own), value_at(other), own, other)

    is_for_iree = b.for_iree and not b.facts.proves(x.sym_sizes[dim] <= _SHORT_FOR_IREE)
    if x.dtype.bits <= 32:
        tickets = b.map(out[1], packed)
        if is_for_iree:
            (tickets,) = iree.sort(b, [tickets], dim, b.less)
        else:
            tickets = _arrange(b, tickets, dim, lambda: b.less)
        order = b.map(out[1], lambda ticket: ticket & (2**32 - 1), tickets)
    else:  # There is no room for the value in the ticket.
        positions = b.map(out[1], lambda: b.index(dim))
        if is_for_iree:
            _, order = iree.sort(b, [x, positions], dim, is_before)
        else:
            order = _arrange(b, positions, dim, by_looking_up)
    return b.map(out[0], element, order), order


def _precedes(b: Builder, a: Element, c: Element, descending: Number) -> Element:
    """Whether `a` must come before `c`. NaN is the greatest."""
    low, high = b.where(descending, c, a), b.where(descending, a, c)
    return (low < high) | (is_nan(b, high) & ~is_nan(b, low))


def _arrange(b: Builder, tickets: LoweredTensor, dim: int, comparison: Comparison) -> LoweredTensor:
    length = tickets.sym_sizes[dim]
    if b.facts.proves(length <= _SHORT):
        return _by_ranks(b, tickets, dim, comparison)
    if b.facts.proves(length > _SHORT):
        return _by_merging(b, tickets, dim, comparison)
    return b.branch(
        length <= _SHORT,
        lambda: [_by_ranks(b, tickets, dim, comparison)],
        lambda: [_by_merging(b, tickets, dim, comparison)],
    )[0]


def _by_ranks(
    b: Builder, tickets: LoweredTensor, dim: int, comparison: Comparison
) -> LoweredTensor:
    """Counts the tickets before each. Then each place picks the one with its number."""
    own = range(tickets.rank)
    others = [tickets.rank if d == dim else d for d in own]

    def count(other: Element, ticket: Element, so_far: Element) -> Element:
        return so_far + b.cast(comparison()(other, ticket), S32)

    def pick(ticket: Element, rank: Element, so_far: Element) -> Element:
        return so_far + b.where(b.equal(rank, b.cast(b.index(dim), S32)), ticket, 0)

    ranks = b.generic([tickets.at(*others), tickets], b.fill(tickets.with_dtype(S32), 0), count)
    return b.generic([tickets.at(*others), ranks.at(*others)], b.fill(tickets, 0), pick)


def _by_merging(
    b: Builder, tickets: LoweredTensor, dim: int, comparison: Comparison
) -> LoweredTensor:
    """Each pass merges pairs of sorted runs, and each place finds its own ticket by bisection."""
    length = b.size(tickets.sym_sizes[dim])

    def merge(width: Element, carried: LoweredTensor) -> Carried:
        # As in a scan, the first pass always runs and ignores the tensor that it is given.
        runs = b.map(tickets, partial(b.where, b.equal(width, 1)), tickets, carried)

        def pick() -> Element:
            ticket, here, is_before = row_of(b, runs, dim), b.index(dim), comparison()
            start = here & -(2 * width)
            middle, end = (b.minimum(start + n * width, length) for n in (1, 2))
            # Earlier places hold the first run up to `i`, and the second up to `both - i`.
            both = here + middle
            low, high = b.maximum(start, both - end), b.minimum(here, middle)
            i = bisect(b, low, high, lambda i: is_before(ticket(i), ticket(both - i - 1)))
            first, second = (ticket(b.minimum(at, end - 1)) for at in (i, both - i))
            is_first = (i < middle) & ((both - i >= end) | is_before(first, second))
            return b.where(is_first, first, second)

        return [2 * width, b.map(tickets, pick)]

    start: Carried = [b.size(1), b.empty(tickets)]
    return b.loop_while(start, lambda width, _: width < b.maximum(length, 2), merge)[1]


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
