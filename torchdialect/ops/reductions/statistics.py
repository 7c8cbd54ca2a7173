"""Means, variances, norms and distances, all written over sums."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import TypeAlias

from torchdialect.ops.reductions.basic import PEAK, Dims, axes, reduced, require_elements
from torchdialect.semantics.checks import require_float, require_rank, require_same_dtype
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import complex_dtype, real_dtype
from torchdialect.semantics.promotion import dtype_from, floating, result_type, widened
from torchdialect.semantics.sizes import broadcast, broadcast_sizes
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Shape, ShapeError, Size, Undecided, maximum, product
from torchdialect.symbolic.dtypes import F64, S64

Spread: TypeAlias = Term | tuple[Term, Term]
"""A variance or a standard deviation, perhaps with the mean."""


def _count(x: Shape, dims: Dims) -> Size:
    return product(x.sym_sizes[dim] for dim in axes(x.rank, dims))


def mean(x: Term, dims: Dims) -> Term:
    return x.sum(dims, True) / _count(x, dims)


def _squared(x: Term) -> Term:
    """The square of the magnitude."""
    return _squared(x.real()) + _squared(x.imag()) if x.dtype.kind == "complex" else x * x


def _real_float(x: Shape) -> Shape:
    """For the magnitudes of floats or of complex numbers."""
    return require_float(x.with_dtype(real_dtype(x.dtype)))


def moments(x: Term, dims: Dims, correction: Scalar = 0) -> tuple[Term, Term]:
    """The variance and the mean, with the reduced dimensions kept."""
    center, count = mean(x, dims), _count(x, dims)
    squares = _squared(x - center).sum(dims, True)
    if isinstance(correction, int | float) and correction % 1 == 0:
        return squares / x.cx.simplify(maximum(count - int(correction), 0)), center
    return squares / (squares.scalar(count) - correction).relu(), center


def peak(x: Term, dims: Dims) -> Term:
    """`amax` with the dimensions kept, and -inf where one is empty."""
    return x.cx.apply("aten.amax", PEAK, (x, dims, True))


def _mean_shape(cx: Evaluator, x: Shape, dims: Dims, keep: bool, dtype: int | None) -> Shape:
    out = reduced(x, dims, keep).with_dtype(dtype_from(dtype, x.dtype))
    return out if out.dtype.kind == "complex" else require_float(out)


@composite("aten.mean.dim", shape=_mean_shape, widens=True)
def _mean(cx: Composer, x: Term, dims: Dims, keep: bool, _: object) -> Term:
    return x.to(widened(cx.out.dtype)).sum(dims, keep) / _count(x, dims)


composite("aten.mean", lambda cx, x, dtype: cx.delegate("mean.dim", x, None, dtype=dtype))


def _define_spread(name: str, results: Callable[[Term, Term], Spread]) -> None:
    """The three overloads of an op whose results follow from the variance and the mean."""
    general = f"aten.{name}.correction"

    def shape(
        cx: Evaluator, x: Shape, dims: Dims, _: object, keep: bool
    ) -> Shape | tuple[Shape, Shape]:
        center = reduced(x, dims, keep)
        return (_real_float(center), center) if name.endswith("_mean") else _real_float(center)

    @composite(general, shape=shape, widens=True)
    def formula(cx: Composer, x: Term, dims: Dims, correction: Scalar | None, keep: bool) -> Spread:
        return results(*moments(x, dims, 1 if correction is None else correction))

    @composite(f"aten.{name}.dim")
    def by_flag(cx: Composer, x: Term, dims: Dims, unbiased: bool, keep: bool) -> Spread:
        return cx.delegate(general, x, dims, 1 if unbiased else 0, keep)

    composite(f"aten.{name}", lambda cx, x, unbiased: by_flag(cx, x, None, unbiased, False))


_define_spread("var", lambda variance, _: variance)
_define_spread("std", lambda variance, _: variance.sqrt())
_define_spread("var_mean", lambda variance, center: (variance, center))
_define_spread("std_mean", lambda variance, center: (variance.sqrt(), center))
composite("prims.var", lambda cx, x, dims, less, _: cx.delegate("var.correction", x, dims, less))


def _logsumexp_shape(cx: Evaluator, x: Shape, dims: Dims, keep: bool) -> Shape:
    return require_float(reduced(x, dims, keep).with_dtype(floating(x.dtype)))


@composite("aten.logsumexp", shape=_logsumexp_shape, widens=True)
def _logsumexp(cx: Composer, x: Term, dims: Dims, _keep: bool) -> Term:
    return logsumexp(x.to(widened(cx.out.dtype)), dims)


def logsumexp(x: Term, dims: Dims) -> Term:
    """With the dimensions kept."""
    top = peak(x, dims)
    top = top.unless(top.abs().eq(inf), 0)
    return (x - top).exp().sum(dims, True).log() + top


@composite(
    "aten.count_nonzero aten.count_nonzero.dim_IntList",
    shape=lambda cx, x, dims: reduced(x, dims, False).with_dtype(S64),
    widens=True,
)
def _count_nonzero(cx: Composer, x: Term, dims: Dims) -> Term:
    return x.op("ne.Scalar", 0).sum(dims)


def norm(x: Term, order: Scalar, dims: Dims) -> Term:
    """The `order`-norm, with the dimensions kept."""
    if not isinstance(order, int | float):
        raise Undecided("the order of a norm must be a constant")
    if order == 0:
        return x.op("ne.Scalar", 0).sum(dims, True)
    if order == 2:
        return _squared(x).sum(dims, True).sqrt()
    magnitude = x.abs()
    if order == 1:
        return magnitude.sum(dims, True)
    if order == inf:
        return peak(magnitude, dims).relu()
    if order == -inf:
        return magnitude.op("amin", dims, True)
    return (
        magnitude.op("pow.Tensor_Scalar", order).sum(dims, True).op("pow.Tensor_Scalar", 1 / order)
    )


def _norm_shape(
    cx: Evaluator, x: Shape, order: Scalar, dims: Dims, keep: bool, dtype: int | None
) -> Shape:
    if isinstance(order, int | float) and (order < 0 or order == inf):
        require_elements(cx, x, dims)
    return _real_float(reduced(_real_float(x), dims, keep).with_dtype(dtype_from(dtype, x.dtype)))


@composite("aten.linalg_vector_norm", shape=_norm_shape, widens=True)
def _vector_norm(cx: Composer, x: Term, order: Scalar, dims: Dims, *_: object) -> Term:
    dtype = widened(cx.out.dtype)
    return norm(x.to(complex_dtype(dtype) if x.dtype.kind == "complex" else dtype), order, dims)


@composite("aten.norm.Scalar aten.norm.ScalarOpt_dim aten.norm.ScalarOpt_dim_dtype")
def _norm(cx: Composer, x: Term, order: Scalar | None, *rest: object) -> Term:
    return cx.delegate("linalg_vector_norm", x, 2 if order is None else order, *rest)


composite("aten.frobenius_norm.dim", lambda cx, x, *rest: _norm(cx, x, 2, *rest))


def _cosine_shape(cx: Evaluator, x: Shape, y: Shape, dim: int, _: object) -> Shape:
    return require_float(reduced(Shape(result_type(x, y), broadcast(cx, x, y)), dim, False))


@composite("aten.cosine_similarity", shape=_cosine_shape, widens=True)
def _cosine_similarity(cx: Composer, x: Term, y: Term, dim: int, eps: float) -> Term:
    sizes = broadcast(cx, x, y)
    x, y = (each.to(widened(cx.out.dtype)).expand(*sizes) for each in (x, y))
    x, y = (each / norm(each, 2, dim).op("clamp_min", eps) for each in (x, y))
    return (x * y).sum(dim)


def _require_distance_order(order: Scalar) -> None:
    if isinstance(order, int | float) and not order >= 0:
        raise ShapeError("the order of a distance is {}, which is negative", order)


def _cdist_shape(cx: Evaluator, x: Shape, y: Shape, order: Scalar, _: object) -> Shape:
    if min(x.rank, y.rank) < 2:
        raise ShapeError("distances are between the rows of matrices, not of {} and {}", x, y)
    require_same_dtype(require_float(x), y)
    _require_distance_order(order)
    (*left, rows, a), (*right, columns, b) = x.sym_sizes, y.sym_sizes
    cx.require(a == b, "rows of {} and of {} elements have no distance", a, b)
    return x.with_sizes(*broadcast_sizes(cx, left, right), rows, columns)


@composite("aten._cdist_forward aten.cdist", shape=_cdist_shape, widens=True)
def _cdist(cx: Composer, x: Term, y: Term, order: Scalar, _: object) -> Term:
    return norm(x.op("unsqueeze", -2) - y.op("unsqueeze", -3), order, -1)


def _pdist_shape(cx: Evaluator, x: Shape, order: Scalar) -> Shape:
    require_rank(require_float(x), 2)
    _require_distance_order(order)
    rows = x.sym_sizes[0]
    return x.with_sizes(rows * maximum(rows - 1, 0) // 2)


@composite("aten._pdist_forward aten.pdist", shape=_pdist_shape, widens=True)
def _pdist(cx: Composer, x: Term, order: Scalar) -> Term:
    # Counted from the end, the pairs form a triangle whose r-th row starts at r * (r + 1) / 2.
    pairs, last = cx.out.sym_sizes[0], x.sym_sizes[0] - 1
    back = (1 - x.cx.arange(pairs, F64)) + (pairs - 2)
    row = (((back * 8 + 1).sqrt() - 1) / 2).floor()
    steps_back = row + 1, back - row * (row + 1) / 2
    first, second = (
        x.op("index_select", 0, each.op("rsub.Scalar", last).to(S64)) for each in steps_back
    )
    return norm(first - second, order, 1)
