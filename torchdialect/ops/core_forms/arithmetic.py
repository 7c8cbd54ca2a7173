"""Products, reductions and division."""

from __future__ import annotations

from math import inf

import torchdialect.ops.linear_algebra
import torchdialect.ops.pointwise  # noqa: F401  Their records are extended here.
from torchdialect.ops.reductions.basic import PEAK, Dims, axes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Shape, product
from torchdialect.symbolic.dtypes import S64


@composite("matmul mv dot _int_mm", extends=True)
def _matmul(cx: Composer, x: Term, y: Term) -> Term:
    x, y = x.to(cx.out.dtype), y.to(cx.out.dtype)
    if y.rank <= 2:
        rows = x.view(product(x.sym_sizes[:-1]), x.sym_sizes[-1])
        return rows.op("mm", y if y.rank == 2 else y[:, None])
    batch = cx.out.sym_sizes[: -min(x.rank, 2)]

    def stacked(each: Term) -> Term:
        matrix = each.sym_sizes[-2:]
        return each.expand(*batch, *matrix).view(product(batch), *matrix)

    return stacked(x if x.rank > 1 else x[None]).op("bmm", stacked(y))


@composite("floor_divide", extends=True)
def _floor_divide(cx: Composer, x: Term, by: Term | Scalar) -> Term:
    return cx.delegate(f"div.{'Tensor' if isinstance(by, Term) else 'Scalar'}_mode", x, by, "floor")


@composite("all.dims", extends=True)
def _all(cx: Composer, x: Term, dims: Dims, keep: bool) -> Term:
    return x.logical_not().op("any.dims", dims, keep).logical_not()


@composite("prod.dim_int", extends=True)
def _product(cx: Composer, x: Term, dims: Dims, *_: object) -> Term:
    """The record takes several dimensions, and the core op one."""
    for dim in axes(x.rank, dims):
        x = x.op("prod.dim_int", dim, True, cx.out.dtype)
    return x


@composite("cumprod", extends=True)
def _running_product(cx: Composer, x: Term, dim: int, _: object) -> Term:
    """A product for each position, over a copy of the dimension with ones after that position."""
    x = x.to(cx.out.dtype)
    if not x.rank:
        return x
    at = wrap_dim(dim, x.rank)
    places = cx.arange(x.sym_sizes[at], S64)
    is_later = places.along(at, x.rank + 1) > places.along(at + 1, x.rank + 1)
    return x.unsqueeze(at + 1).unless(is_later, 1).op("prod.dim_int", at, False, x.dtype)


def _peak(cx: Evaluator, x: Shape, dims: Dims, keep: bool) -> Value:
    """`amax` refuses an empty dimension, so one that may be empty gets an element more."""
    over, widths = axes(x.rank, dims), []
    for dim in reversed(range(x.rank)):
        widths += [0, int(dim in over and not cx.proves(x.sym_sizes[dim] > 0))]
    if any(widths):
        x = cx.call("aten.constant_pad_nd", x, widths, -inf)
    return cx.call("aten.amax", x, list(over), keep)


PEAK.update(compose=_peak)
