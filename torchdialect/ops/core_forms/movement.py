"""Ops that move elements."""

from __future__ import annotations

from functools import partial
from itertools import zip_longest

from torchdialect.ops.core_forms.extending import family, sizing_itself
from torchdialect.ops.movement.permuting import Permutation
from torchdialect.semantics.composing import composite
from torchdialect.semantics.record import RECORDS, Record
from torchdialect.semantics.sizes import broadcast, from_end, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Size, maximum
from torchdialect.symbolic.dtypes import S64


def _permuted(record: Permutation, cx: Composer, x: Term, *operands: Value) -> Term:
    return x.op("permute", record.order(x.rank, *operands))


def _split(record: Record, cx: Composer, x: Term, how: Value, dim: int) -> list[Term]:
    lengths = [part.sym_sizes[dim] for part in cx.shapes(record, [x, how, dim])]
    return x.op("split_with_sizes", lengths, dim)


for _kind, _record in family(Permutation):
    composite(_kind, partial(_permuted, _record), extends=True)
for _kind in ("split.Tensor", "chunk", "tensor_split.sections"):
    composite(_kind, partial(_split, RECORDS[f"aten.{_kind}"]), extends=True)
composite(
    "expand expand_as", lambda cx, x, *_: x.op("expand", list(cx.out.sym_sizes)), extends=True
)


@composite("narrow", extends=True)
def _narrow(cx: Composer, x: Term, dim: int, start: Size, length: Size) -> Term:
    start = from_end(cx, start, x.sym_sizes[dim])
    return x.op("slice.Tensor", dim, start, start + length)


@composite("roll", extends=True)
def _roll(cx: Composer, x: Term, shifts: list[Size], dims: list[int]) -> Term:
    x = x if dims else x.view(x.sym_numel())
    for shift, dim in zip_longest(shifts, dims, fillvalue=0):
        size = x.sym_sizes[dim]
        cut = cx.simplify(size - shift % cx.simplify(maximum(size, 1)))
        parts = [x.op("slice.Tensor", dim, cut), x.op("slice.Tensor", dim, 0, cut)]
        x = cx.call("cat", parts, dim)
    return x


@composite("diagonal_scatter", extends=True)
def _scatter_diagonal(cx: Composer, x: Term, source: Term, offset: Size, *dims: int) -> Term:
    """In a flattened matrix a diagonal is a slice."""
    square = wrap_dims(dims, x.rank)
    matrices = x.movedim(square, [-2, -1])
    *batch, rows, columns = matrices.sym_sizes
    start, step = maximum(offset, 0) + maximum(-offset, 0) * columns, columns + 1
    bounds = start, start + source.sym_sizes[-1] * step, step
    flat = matrices.view(*batch, rows * columns).slice_scatter(source.to(x.dtype), -1, *bounds)
    return flat.view(*matrices.sym_sizes).movedim([-2, -1], square)


@composite("replication_pad1d", extends=True)
def _replicate(cx: Composer, x: Term, widths: list[Size]) -> Term:
    return x[..., None, :].op("replication_pad2d", [*widths, 0, 0])


@composite("scatter.reduce", extends=True)
def _scatter(
    cx: Composer, x: Term, dim: int, index: Term, source: Term | Scalar, how: str, *rest: bool
) -> Term:
    if not isinstance(source, Term):
        source = cx.call("full", list(index.sym_sizes), source, x.dtype)
    how = {"add": "sum", "multiply": "prod"}.get(how, how)
    return x.op("scatter_reduce.two", dim, index, source, how, *rest)


@sizing_itself("one_hot")
def _one_hot(cx: Composer, x: Term, classes: Size) -> Term:
    count = x.op("max").item() + 1 if classes == -1 else classes
    return x[..., None].eq(cx.arange(count, S64))


@sizing_itself("masked_select")
def _masked_select(cx: Composer, x: Term, mask: Term) -> Term:
    sizes = broadcast(cx, x, mask) or (1,)
    return x.expand(*sizes).op("index.Tensor", [mask.expand(*sizes)])


@sizing_itself("repeat_interleave.Tensor")
def _repeat_positions(cx: Composer, counts: Term, total: Size | None) -> Term:
    """A position belongs to the run after all those that have ended by then."""
    ends = counts.cumsum(0)
    total = counts.sum().item() if total is None else total
    marks = cx.call("zeros", [total + 1], S64).scatter_add(0, ends, ends.ones_like())
    return marks[:-1].cumsum(0)
