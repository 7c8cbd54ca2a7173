"""Ops that read or write at positions that come from data. A negative one counts from the end."""

from __future__ import annotations

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.sizes import axis as axis_and_size
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, product
from torchdialect.symbolic.dtypes import S64

_COMBINATIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}


def _from_front(node: Node, indices: Term, size: Size) -> Term:
    indices = indices.to(S64)
    if _none_is_negative(node, indices):
        return indices
    return (indices < 0).op("where.self", indices + size, indices)


def _none_is_negative(node: Node, indices: Term) -> bool:
    known = node.known(indices)
    return known is not None and min(known, default=0) >= 0


@rule("Gather")
def gather(node: Node, x: Term, indices: Term, *, axis: int = 0) -> Term:
    if indices.rank == 0 and node.b.known_elements(indices):
        return x.op("select.int", axis, node.size(indices))
    dim, size = axis_and_size(x, axis)
    if indices.rank == 1 and node.b.known_elements(indices):
        return x.op("index_select", dim, _from_front(node, indices, size))
    return x.op("index.Tensor", [*[None] * dim, indices.to(S64)])


@rule("GatherElements")
def gather_elements(node: Node, x: Term, indices: Term, *, axis: int = 0) -> Term:
    dim, size = axis_and_size(x, axis)
    return x.op("gather", dim, _from_front(node, indices, size))


def _coordinates(indices: Term) -> list[Term]:
    count = indices.sym_sizes[-1]
    if not isinstance(count, int):
        raise ValueError("the last size of its indices must be static")
    return [indices[..., at] for at in range(count)]


@rule("GatherND")
def gather_nd(node: Node, x: Term, indices: Term, *, batch_dims: int = 0) -> Term:
    batches = [
        node.arange(size, S64).along(dim, indices.rank - 1)
        for dim, size in enumerate(x.sym_sizes[:batch_dims])
    ]
    return x.op("index.Tensor", [*batches, *_coordinates(indices)])


@rule("Scatter ScatterElements")
def scatter_elements(
    node: Node, x: Term, indices: Term, updates: Term, *, axis: int = 0, reduction: str = "none"
) -> Term:
    dim, size = axis_and_size(x, axis)
    return _scattered(x, dim, _from_front(node, indices, size), updates, reduction)


def _scattered(x: Term, dim: int, indices: Term, updates: Term, reduction: str) -> Term:
    if reduction == "none":
        return x.op("scatter.src", dim, indices, updates)
    return x.op("scatter_reduce.two", dim, indices, updates, _COMBINATIONS[reduction])


@rule("ScatterND")
def scatter_nd(
    node: Node, x: Term, indices: Term, updates: Term, *, reduction: str = "none"
) -> Term:
    coordinates = _coordinates(indices)
    if coordinates and reduction in ("none", "add"):
        return x.op("index_put", coordinates, updates, reduction == "add")
    # The indexed dimensions as one, along which whole rows are scattered.
    outer, inner = x.sym_sizes[: len(coordinates)], product(x.sym_sizes[len(coordinates) :])
    rows = node.call("zeros", list(indices.sym_sizes[:-1]), S64)
    for coordinate, size in zip(coordinates, outer, strict=True):
        rows = rows * size + _from_front(node, coordinate, size)
    count = rows.sym_numel()
    rows, updates = rows.view(count, 1).expand(count, inner), updates.view(count, inner)
    return _scattered(x.view(product(outer), inner), 0, rows, updates, reduction).view(*x.sym_sizes)


@rule("TensorScatter")
def tensor_scatter(
    node: Node,
    cache: Term,
    update: Term,
    starts: Term | None = None,
    *,
    axis: int = -2,
    mode: str = "linear",
) -> Term:
    dim, size = axis_and_size(cache, axis)
    at = node.arange(update.sym_sizes[dim], S64).along(dim, cache.rank)
    if starts is not None:
        at = at + starts.along(0, cache.rank)
    at = at % size if mode == "circular" else at
    return cache.op("scatter.src", dim, at.expand(*update.sym_sizes), update)


@rule("OneHot")
def one_hot(node: Node, indices: Term, depth: Term, values: Term, *, axis: int = -1) -> Term:
    dim, count = wrap_dim(axis, indices.rank + 1), node.size(depth.to(S64))
    classes = node.arange(count, S64).along(dim, indices.rank + 1)
    indices = _from_front(node, indices, count) if node.opset >= 11 else indices.to(S64)
    return indices.op("unsqueeze", dim).eq(classes).op("where.self", values[1], values[0])


@rule("NonZero")
def nonzero(node: Node, x: Term) -> Term:
    return x.op("nonzero").op("t")


@rule("Compress")
def compress(node: Node, x: Term, condition: Term, *, axis: int | None = None) -> Term:
    if axis is None:
        x = x.view(x.sym_numel())
    return x.op("index_select", axis or 0, condition.op("nonzero")[:, 0])


@rule("Unique")
def unique(node: Node, x: Term, *, axis: int | None = None, sorted: int = 1) -> tuple[Term, ...]:
    if axis is None:
        x = x.view(x.sym_numel())
    dim, size = axis_and_size(x, axis or 0)
    values, inverse, counts = x.op("unique_dim", dim, True, True, True)
    firsts = counts.op("scatter_reduce.two", 0, inverse, node.arange(size, S64), "amin", False)
    if sorted:
        return values, firsts, inverse, counts
    firsts, order = firsts.op("sort")
    inverse = order.op("argsort").op("index_select", 0, inverse)
    return (
        values.op("index_select", dim, order),
        firsts,
        inverse,
        counts.op("index_select", 0, order),
    )
