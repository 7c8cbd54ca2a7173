"""`sort` and `searchsorted`.

The sort is a bitonic network: about log2(n)^2 / 2 passes, each parallel over all elements.
"""

from __future__ import annotations

from torchdialect.semantics.promotion import result_type
from torchdialect.symbolic import Shape
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    lowering,
)
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.rules.common import along, count_leading, is_nan, twice


def _precedes(b: Builder, a: Element, c: Element, descending: Number) -> Element:
    """Whether `a` must come before `c`. NaN is the greatest."""
    low, high = b.where(descending, c, a), b.where(descending, a, c)
    return (low < high) | (is_nan(b, high) & ~is_nan(b, low))


@lowering("aten.sort")
def sort(
    b: Builder, out: tuple[Shape, Shape], x: LoweredTensor, dim: int, descending: Number
) -> tuple[LoweredTensor, LoweredTensor]:
    """Sorts the positions. Those break ties, which makes the order total and the sort stable."""
    if not x.rank or b.facts.proves((x.sym_sizes[dim] <= 1) | (x.sym_numel() == 0)):
        return x, b.fill(out[1], 0)
    dim %= x.rank
    length = b.size(x.sym_sizes[dim])

    def element(position: Element) -> Element:
        return along(b, x, dim, position)

    def exchange(half: Element, distance: Element, order: LoweredTensor) -> Carried:
        # A merge of two sorted runs of `half` starts by comparing mirror images. Then every
        # comparison puts the lesser first, so a partner beyond the end can simply be skipped.
        mask = b.where(b.equal(distance, half), 2 * half - 1, distance)

        is_start = b.equal(half, 1)

        def choose(carried: Element) -> Element:
            here = b.index(dim)
            there = b.where((here ^ mask) < length, here ^ mask, here)
            own = b.where(is_start, here, carried)
            other = b.where(is_start, there, along(b, order, dim, there))
            mine, theirs = element(own), element(other)
            is_tie_won = (own < other) & ~_precedes(b, theirs, mine, descending)
            is_first = _precedes(b, mine, theirs, descending) | is_tie_won
            return b.where(is_first ^ (here < there), other, own)

        is_merged = b.equal(distance, 1)
        half = b.where(is_merged, 2 * half, half)
        return [half, b.where(is_merged, half, distance // 2), b.map(order, choose, order)]

    # As in a scan, the first pass always runs and ignores the tensor that it is given. A pass
    # after the last finds no partners, and changes nothing.
    start: Carried = [b.size(1), b.size(1), b.empty(out[1])]
    *_, order = b.loop_while(start, lambda half, *_: half < b.maximum(length, 2), twice(exchange))
    return b.map(out[0], element, order), order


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
