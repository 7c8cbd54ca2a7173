"""Removing transposes and views. No element changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.ops.movement.permuting import Permutation
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.record import Record
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, product, same
from torchpasses.transforms.optimize.constants import derived_weight, own_weight
from torchpasses.transforms.optimize.graph import MAX_DEPTH, Graph, Rule, expect


def is_permutation(record: Record | None) -> bool:
    return isinstance(record, Permutation)


def is_reshape(record: Record) -> bool:
    return record.reshapes


def order_of(g: Graph, op: Operation) -> list[int]:
    record = record_of(op)
    assert isinstance(record, Permutation)
    return record.order(g.shape(op.operands[0]).rank, *map(g.option, op.operands[1:]))


def _permuted(x: Term, order: list[int]) -> Term:
    return x if order == sorted(order) else x.op("permute", order)


def transpose_weight(g: Graph, op: Operation) -> None:
    """permute(literal) -> literal."""
    source, order = own_weight(g, op.operands[0]), order_of(g, op)
    sizes = [source.sizes[dim] for dim in order]
    weight = derived_weight(g, op.operands[0], "transposed", sizes, lambda x: x.transpose(order))
    g.replace(op.results[0], weight)


def merge_transposes(g: Graph, op: Operation) -> None:
    """permute(permute(x)) -> permute(x), or x."""
    inner = g.source_or_stop(op.operands[0], is_permutation)
    first = order_of(g, inner)
    order = [first[dim] for dim in order_of(g, op)]
    g.replace(op.results[0], _permuted(g.term(inner.operands[0]), order))


def merge_transposes_around_view(g: Graph, op: Operation) -> None:
    """permute(view(permute(x))) needs one permute, if the view only merges or only splits."""
    outer = op.operands[0]
    middle = g.source_or_stop(outer, is_reshape).operands[0]
    inner = g.source_or_stop(middle, is_permutation)
    expect(g.only_user(outer) and g.only_user(middle))
    x, first, second = g.term(inner.operands[0]), order_of(g, inner), order_of(g, op)
    if groups := _groups(g, g.sizes(middle), g.sizes(outer)):
        y = _permuted(x, [first[dim] for at in second for dim in groups[at]])
        g.replace(op.results[0], g.viewed(y, g.sizes(op.results[0])))
        return
    groups = _groups(g, g.sizes(outer), g.sizes(middle))
    expect(groups)
    parts = [dim for at in range(x.rank) for dim in groups[first.index(at)]]
    x = g.viewed(x, [g.sizes(outer)[dim] for dim in parts])
    g.replace(op.results[0], _permuted(x, list(map(parts.index, second))))


def _groups(g: Graph, fine: Sequence[Size], coarse: Sequence[Size]) -> list[range]:
    """The dimensions of `fine` that each of `coarse` merges. Empty if they are not merged so."""
    groups, start = [], 0
    for at, size in enumerate(coarse, 1):
        ends = [len(fine)] if at == len(coarse) else range(start, len(fine) + 1)
        end = next((n for n in ends if g.same([product(fine[start:n])], [size])), None)
        if end is None:
            return []
        groups.append(range(start, end))
        start = end
    return groups


def cancel_transposes(g: Graph, op: Operation) -> None:
    """permute(f(permute(x))) -> f(x), for a pointwise `f` and orders that undo each other."""
    order = order_of(g, op)

    def undone(value: SSAValue) -> SSAValue | None:
        inner = g.source(value, is_permutation)
        first = order_of(g, inner) if inner else []
        undoes = len(first) == len(order) and [first[dim] for dim in order] == sorted(order)
        return inner.operands[0] if inner and undoes else None

    def vector(x: Term) -> Term:
        sizes = (1,) * (len(order) - x.rank) + tuple(x.sym_sizes)
        expect(sum(not same(size, 1) for size in sizes) <= 1)
        return g.viewed(x, [sizes[dim] for dim in order])

    _cancel_around_pointwise(g, op, undone, vector)


def cancel_views(g: Graph, op: Operation) -> None:
    """view(f(view(x))) -> f(x), for a pointwise `f` or none, if the result has the sizes of `x`."""
    sizes, middle = g.sizes(op.results[0]), g.sizes(op.operands[0])
    expect(sizes and middle)  # A tensor of rank 0 promotes otherwise.

    def undone(value: SSAValue) -> SSAValue | None:
        has_all = g.same(g.sizes(value), middle)
        while has_all and (inner := g.source(value, is_reshape)):
            value = inner.operands[0]
            if g.same(g.sizes(value), sizes):
                return value
        return None

    def vector(x: Term) -> Term:
        expect(x.rank == 1 and g.same(sizes[-1:], middle[-1:]))
        return x

    _cancel_around_pointwise(g, op, undone, vector)


def _cancel_around_pointwise(
    g: Graph,
    op: Operation,
    undone: Callable[[SSAValue], SSAValue | None],
    vector: Callable[[Term], Term],
) -> None:
    """Compute the pointwise ops before `op` as its result lies.

    `undone` gives the tensor that `op` would make of a value, if there is one already. `vector`
    lays out any other operand, if that is free.
    """

    def cancels(value: SSAValue, depth: int) -> bool:
        if not isinstance(value.type, ir.TensorType):
            return False
        inner = g.inner(value, lambda record: isinstance(record, Pointwise)) if depth else None
        operands = dict.fromkeys(inner.operands) if inner else ()
        return undone(value) is not None or any(cancels(each, depth - 1) for each in operands)

    def moved(value: SSAValue, depth: int) -> Term | SSAValue:
        if not isinstance(value.type, ir.TensorType) or not g.shape(value).rank:
            return value
        if (source := undone(value)) is not None:
            return g.term(source)
        if not cancels(value, depth):
            return vector(g.term(value))
        inner = g.source_or_stop(value)
        operands = {each: moved(each, depth - 1) for each in dict.fromkeys(inner.operands)}
        return g.again(inner, [operands[each] for each in inner.operands])

    expect(cancels(op.operands[0], MAX_DEPTH))
    g.replace(op.results[0], g.b.term(moved(op.operands[0], MAX_DEPTH)))


RULES = (
    Rule("transposed a weight", is_permutation, transpose_weight),
    Rule("merged transposes", is_permutation, merge_transposes),
    Rule("merged transposes", is_permutation, merge_transposes_around_view),
    Rule("cancelled transposes", is_permutation, cancel_transposes),
    Rule("cancelled views", is_reshape, cancel_views),
)
