"""Reductions, running totals, softmax and ranking."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf

from torchdialect.importers.onnx.node import Node, NodeRule, Numbers, rule
from torchdialect.importers.onnx.rules.slicing import padded
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import axis as axis_and_size
from torchdialect.semantics.sizes import wrap_dim, wrap_dims
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, product
from torchdialect.symbolic.dtypes import F64, S64


def _reduction(formula: Callable[[Term, list[int], bool], Term]) -> NodeRule:
    """`formula(x, dims, keep)` is given at least one dimension."""

    def convert(
        node: Node,
        x: Term,
        axes: Numbers | None = None,
        *,
        keepdims: int = 1,
        noop_with_empty_axes: int = 0,
    ) -> Term:
        is_empty = axes is None or (isinstance(axes, Term) and node.proves(axes.sym_numel() == 0))
        dims = [] if axes is None or is_empty else node.constants(axes, "axes")
        if not (dims or noop_with_empty_axes):
            dims = list(range(x.rank))
        if not dims:  # The rest of the formula still applies.
            return formula(x[None], [0], False).to(x.dtype)
        return formula(x, sorted({wrap_dim(dim, x.rank) for dim in dims}), bool(keepdims)).to(
            x.dtype
        )

    return convert


def _count(x: Term, dims: list[int]) -> Size:
    return product([x.sym_sizes[dim] for dim in dims])


def _as_float(x: Term) -> Term:
    return x.to(widened(x.dtype) if x.dtype.is_float else F64)


def _mean(x: Term, dims: list[int], keep: bool) -> Term:
    if x.dtype.is_float:
        return x.op("mean.dim", dims, keep)
    return x.sum(dims, keep).op("div.Scalar_mode", _count(x, dims), "trunc")


def _product(x: Term, dims: list[int], keep: bool) -> Term:
    for dim in reversed(dims):
        x = x.op("prod.dim_int", dim, keep)
    return x


def _extreme(kind: str, x: Term, dims: list[int], keep: bool) -> Term:
    """PyTorch has none for no elements. ONNX gives the other end of the dtype."""
    if x.cx.proves(_count(x, dims) == 0):
        low, high = (-inf, inf) if x.dtype.is_float else x.dtype.range
        x = padded(x, dict.fromkeys(dims, (0, 1)), low if kind == "amax" else high)
    return x.op(kind, dims, keep)


rule("ReduceSum", _reduction(Term.sum))
rule("ReduceMean", _reduction(_mean))
rule("ReduceProd", _reduction(_product))
rule("ReduceMax", _reduction(partial(_extreme, "amax")))
rule("ReduceMin", _reduction(partial(_extreme, "amin")))
rule("ReduceSumSquare", _reduction(lambda x, *over: (x * x).sum(*over)))
rule("ReduceL1", _reduction(lambda x, *over: abs(x).sum(*over)))
rule("ReduceL2", _reduction(lambda x, *over: _as_float(x).square().sum(*over).sqrt()))
rule("ReduceLogSum", _reduction(lambda x, *over: _as_float(x).sum(*over).log()))
rule("ReduceLogSumExp", _reduction(lambda x, *over: _as_float(x).op("logsumexp", *over)))


def _position(
    kind: str, node: Node, x: Term, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0
) -> Term:
    dim, size = axis_and_size(x, axis)
    if select_last_index:
        return size - 1 - x.op("flip", [dim]).op(kind, dim, bool(keepdims))
    return x.op(kind, dim, bool(keepdims))


rule("ArgMax", partial(_position, "argmax"))
rule("ArgMin", partial(_position, "argmin"))


def _running(
    kind: str,
    neutral: int,
    node: Node,
    x: Term,
    axis: Term,
    *,
    exclusive: int = 0,
    reverse: int = 0,
) -> Term:
    dims = wrap_dims(node.constants(axis, "axis"), x.rank)
    (dim,) = dims
    x = x.op("flip", dims) if reverse else x
    if exclusive:
        x = padded(x, {dim: (1, 0)}, neutral).op("slice.Tensor", dim, 0, -1)
    x = x.op(kind, dim).to(x.dtype)
    return x.op("flip", dims) if reverse else x


rule("CumSum", partial(_running, "cumsum", 0))
rule("CumProd", partial(_running, "cumprod", 1))


def _normalizing(formula: Callable[[Term, int], Term]) -> NodeRule:
    def convert(node: Node, x: Term, *, axis: int | None = None) -> Term:
        if node.opset >= 13:
            return formula(x, wrap_dim(-1 if axis is None else axis, x.rank))
        dim = wrap_dim(1 if axis is None else axis, x.rank)  # It and all after it count as one.
        rows = x.view(*x.sym_sizes[:dim], product(x.sym_sizes[dim:]))
        return formula(rows, dim).view(*x.sym_sizes)

    return convert


def _hardmax(x: Term, dim: int) -> Term:
    positions = x.cx.arange(x.sym_sizes[dim], S64).along(dim, x.rank)
    return x.op("argmax", dim, True).eq(positions).to(x.dtype)


rule("Softmax", _normalizing(lambda x, dim: x.op("softmax.int", dim)))
rule("LogSoftmax", _normalizing(lambda x, dim: x.op("log_softmax.int", dim)))
rule("Hardmax", _normalizing(_hardmax))


@rule("TopK")
def top_k(
    node: Node, x: Term, k: Numbers, *, axis: int = -1, largest: int = 1, sorted: int = 1
) -> tuple[Term, Term]:
    return x.op("topk", node.size(k), axis, bool(largest), True)
