"""Ops that pick elements by their values.

Element `k` of a result searches the running count of the picked elements for the one that it is,
so that every element is computed on its own and none is written at a position from data.
"""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect.ops.movement.filtering import Unique
from torchdialect.semantics.sizes import broadcast
from torchdialect.symbolic import Shape, Size, product, same
from torchdialect.symbolic.dtypes import BOOL, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.rules.common import count_leading


def _flat(b: Builder, x: LoweredTensor) -> LoweredTensor:
    return b.reshape(x, [x.sym_numel()])


def _sum(b: Builder, x: LoweredTensor) -> Element:
    return b.extract(b.call("aten.sum", x))


def _positions(b: Builder, counts: LoweredTensor, total: Size) -> LoweredTensor:
    """Each position of a vector, as often as it says. Defines `total` if that is still open."""
    (length,) = counts.sym_sizes
    if not isinstance(total, int) and not b.is_defined(total):
        b.define(total, b.maximum(_sum(b, counts), 0))
    running = b.call("aten.cumsum", counts, 0)

    def position(k: Element) -> Element:
        return count_leading(b, length - 1, lambda i: b.extract(running, i) <= k)

    return b.generate(Shape(S64, [total]), position)


@lowering("aten.nonzero")
def nonzero(b: Builder, out: Shape, x: LoweredTensor) -> LoweredTensor:
    flat = _positions(b, _flat(b, b.convert(x, BOOL)), out.sym_sizes[0])

    def coordinate(position: Element, _: Element) -> Element:
        result = rest = b.clamp_index(position, x.sym_numel())
        for dim in reversed(range(x.rank)):
            digit = rest % x.sym_sizes[dim] if dim else rest
            result = (
                digit if dim == x.rank - 1 else b.where(b.equal(b.index(1), dim), digit, result)
            )
            rest = rest // x.sym_sizes[dim] if dim else rest
        return result

    return b.generic([flat.at(0)], b.empty(out), coordinate)


@lowering("aten.masked_select")
def masked_select(b: Builder, out: Shape, x: LoweredTensor, mask: LoweredTensor) -> LoweredTensor:
    sizes = broadcast(b.cx, x, mask)
    x, mask = (_flat(b, b.broadcast(each, sizes)) for each in (x, mask))
    return b.map(out, lambda i: b.extract(x, i), _positions(b, mask, out.sym_sizes[0]))


@lowering("aten.masked_scatter")
def masked_scatter(
    b: Builder, out: Shape, x: LoweredTensor, mask: LoweredTensor, source: LoweredTensor
) -> LoweredTensor:
    mask, source = b.broadcast(mask, out.sym_sizes), _flat(b, source)
    message = "the mask picks more elements than the source's {}"
    b.check(_sum(b, mask) <= source.sym_numel(), message, source.sym_numel())
    running = b.reshape(b.call("aten.cumsum", _flat(b, mask), 0), out.sym_sizes)

    def element(old: Element, is_picked: Element, count: Element) -> Element:
        return b.branch(is_picked, lambda: [b.extract(source, count - 1)], lambda: [old])[0]

    return b.map(out, element, x, mask, running)


@lowering("aten.repeat_interleave.Tensor")
def repeat_positions(
    b: Builder, out: Shape, counts: LoweredTensor, total: Size | None
) -> LoweredTensor:
    b.check(b.equal(_sum(b, b.call("aten.lt.Scalar", counts, 0)), 0), "a repeat is negative")
    if total is not None:
        b.check(b.equal(_sum(b, counts), total), "the repeats do not add up to {}", total)
    return _positions(b, counts, out.sym_sizes[0])


def _lexical_order(b: Builder, rows: LoweredTensor) -> LoweredTensor:
    """Wide rows are ranked by comparing all pairs: IREE cannot sort in a loop over columns."""
    length, columns = rows.sym_sizes

    def is_less(i: Element, j: Element) -> Element:
        def compare(done: Element, rest_is_less: Element) -> list[Element]:
            x, y = (b.extract(rows, row, b.size(columns - 1) - done) for row in (i, j))
            return [(x < y) | b.equal(x, y) & rest_is_less]

        return b.loop(columns, [b.scalar(False)], compare)[0]

    def rank(row: Element) -> Element:
        return b.loop(length, [b.scalar(0)], lambda i, n: [n + b.cast(is_less(i, row), S64)])[0]

    keys = _flat(b, rows) if same(columns, 1) else b.generate(Shape(S64, [length]), rank)
    return b.call("aten.argsort.stable", keys, True)


def _run_starts(b: Builder, rows: LoweredTensor) -> LoweredTensor:
    """Whether each row differs from the one before."""
    before = b.call("aten.roll", rows, [1], [0])
    first = b.generate(Shape(BOOL, rows.sym_sizes[:1]), lambda i: b.equal(i, 0))
    return b.generic([rows, before], first, lambda x, y, found: found | b.not_equal(x, y))


@family_lowering(Unique)
def unique(
    record: Unique, b: Builder, out: Sequence[Shape], x: LoweredTensor, *operands: object
) -> list[LoweredTensor]:
    dim, *wanted = record.options(x.rank, *operands)
    slices = _flat(b, x) if dim is None else b.call("aten.movedim.int", x, dim, 0)
    length, *rest = slices.sym_sizes
    rows = b.reshape(slices, [length, product(rest)])
    order = _lexical_order(b, rows) if record.sort else b.call("aten.arange", length)
    starts = _run_starts(b, b.call("aten.index_select", rows, 0, order))
    count = out[0].sym_sizes[dim or 0]
    firsts = _positions(b, starts, count)
    source = slices if dim is None else x
    results = [b.call("aten.index_select", source, dim or 0, b.call("aten.take", order, firsts))]
    results += [b.empty(each) for each in out[1:]]
    if wanted[0] and b.is_used(1):
        runs = b.call("aten.sub.Scalar", b.call("aten.cumsum", starts, 0), 1)
        if record.sort:
            runs = b.call("aten.take", runs, b.call("aten.argsort", order))
        results[1] = b.reshape(runs, out[1].sym_sizes)
    if wanted[1] and b.is_used(2):
        results[2] = _gaps(b, firsts, length)
    return results


def _gaps(b: Builder, positions: LoweredTensor, end: Size) -> LoweredTensor:
    """The distance from each position to the next, and from the last to `end`."""
    last = positions.sym_sizes[0] - 1

    def gap(here: Element) -> Element:
        following = b.extract(positions, b.minimum(b.index(0) + 1, last))
        return b.where(b.index(0) < last, following, end) - here

    return b.map(positions, gap, positions)
