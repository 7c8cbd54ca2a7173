"""Reductions into bins that the data picks: counts, histograms and segments."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import inf, nan
from operator import add, and_

from torchdialect._numpy import Array, np
from torchdialect.semantics.checks import (
    of_least_rank,
    require_float,
    require_indices,
    require_rank,
    require_same_dtype,
    require_sizes,
)
from torchdialect.semantics.composing import compose_rule, composite, require_none
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import axis, with_axis
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Shape, ShapeError, Size, maximum, product
from torchdialect.symbolic.dtypes import F32, F64, S64

_NEGATIVE = "cannot count a negative number"


def _totals(bins: Term, weights: Term, count: Size) -> Term:
    """The sum of the weights in each bin."""
    return weights.new_zeros([count]).scatter_add(0, bins, weights)


def _counts_shape(cx: Evaluator, x: Shape, weights: Shape | None, least: Size) -> Shape:
    require_rank(x, 1)
    require_indices(x)
    require_sizes(cx, "list of weights", weights, *x.sym_sizes)
    cx.require(least >= 0, "a size of {} is negative", least)
    dtype = S64 if weights is None else F32 if weights.dtype is F32 else F64
    return Shape(dtype, [cx.fresh_size()])


def _counts_value(out: Shape, x: Array, weights: Array | None, least: int) -> Array:
    if (x < 0).any():
        raise ShapeError(_NEGATIVE)
    return np.bincount(x, weights, least)


def _counts(cx: Composer, x: Term, weights: Term | None, least: Size) -> Term:
    dtype, x = _counts_shape(cx, x, weights, least).dtype, x.to(S64)
    require_none(x < 0, _NEGATIVE)
    count = maximum((x + 1).constant_pad_nd([0, 1], least).max().item(), 0)
    return _totals(x, (x.ones_like() if weights is None else weights).to(dtype), count)


op("bincount", _counts_shape, value=_counts_value, compose=compose_rule(_counts, None, False))


def _span(x: Term, given: Sequence[Scalar], margin: float) -> tuple[Term, Term]:
    """The ends of the bins: those given, or those of the data. Equal ends are moved apart."""
    if given:
        low, high = map(x.scalar, given)
    else:
        is_empty = x.scalar(x.sym_numel()).eq(0)
        low = x.constant_pad_nd([0, 1], inf).min().unless(is_empty, 0)
        high = x.constant_pad_nd([0, 1], -inf).max().unless(is_empty, 1)
    require_none(~((low <= high) & low.isfinite() & high.isfinite()), "the range is not finite")
    widening = low.eq(high).to(x.dtype) * margin
    return low - widening, high + widening


def _require_bins(cx: Evaluator, count: Size) -> Size:
    cx.require(count > 0, "cannot make {} bins", count)
    return count


@composite("histc", shape=lambda cx, x, n, *_: require_float(x).with_sizes(_require_bins(cx, n)))
def _even_histogram(cx: Composer, x: Term, count: Size, least: Scalar, most: Scalar) -> Term:
    x = x.ravel()
    low, high = _span(x, [] if least == most else [least, most], 1)
    is_outside = ~((x >= low) & (x <= high))
    bins = ((x - low) * count / (high - low)).unless(is_outside, 0).to(S64).clamp_max(count - 1)
    return _totals(bins, (~is_outside).to(S64), count)


@composite("histogramdd histogramdd.int_bins histogramdd.TensorList_bins")
def _histogram(
    cx: Composer,
    x: Term,
    bins: Sequence[Term | Size] | Size,
    span: list[float] | None,
    weights: Term | None,
    is_density: bool,
) -> tuple[Term, list[Term]]:
    *batch, rank = require_float(of_least_rank(x, 2)).sym_sizes
    listed = bins if isinstance(bins, Sequence) else [bins] * int(rank)
    cx.require(
        len(listed) > 0 and rank == len(listed), "{} coordinates need as many lists of bins", rank
    )
    cx.require(span is None or len(span) == 2 * len(listed), "{} is not a range for each", span)
    require_sizes(cx, "tensor of weights", weights, *batch)
    require_same_dtype(x, weights)
    columns = [x[..., dim].ravel() for dim in range(len(listed))]
    edges = [
        _edges(columns[dim], each, (span or [])[2 * dim :][:2]) for dim, each in enumerate(listed)
    ]
    counts = [_require_bins(cx, each.sym_sizes[0] - 1) for each in edges]
    places, inside, volumes = [], [], x.scalar(1)
    for dim, (values, own) in enumerate(zip(columns, edges, strict=True)):
        places.append(own[1:-1].searchsorted(values, right=True) * product(counts[dim + 1 :]))
        inside.append((values >= own[0]) & (values <= own[-1]))
        volumes = volumes[..., None] * own.diff()
    weights = columns[0].ones_like() if weights is None else weights.ravel()
    counted = weights.unless(~reduce(and_, inside), 0)
    totals = _totals(reduce(add, places), counted, product(counts)).view(*counts)
    return totals / totals.sum() / volumes if is_density else totals, edges


def _edges(x: Term, bins: Term | Size, span: Sequence[Scalar]) -> Term:
    if not isinstance(bins, Term):
        return x.cx.call("linspace.Tensor_Tensor", *_span(x, span, 0.5), bins + 1, x.dtype)
    require_rank(bins, 1)
    require_same_dtype(x, bins)
    return bins


@composite("histogram.bin_ct")
def _flat_histogram(
    cx: Composer,
    x: Term,
    bins: Term | Size,
    span: list[float] | None,
    weights: Term | None,
    is_density: bool,
) -> tuple[Term, Term]:
    require_sizes(cx, "tensor of weights", weights, *x.sym_sizes)
    weights = None if weights is None else weights.ravel()
    totals, (edges,) = _histogram(cx, x.ravel()[:, None], [bins], span, weights, is_density)
    return totals, edges


composite(
    "histogram.bins_tensor",
    lambda cx, x, edges, *rest: _flat_histogram(cx, x, edges, None, *rest),
)

_SEGMENTS = {
    "sum": ("sum", 0),
    "mean": ("sum", 0),
    "prod": ("prod", 1),
    "max": ("amax", -inf),
    "min": ("amin", inf),
}
"""How `scatter_reduce` joins the elements, and what it starts from."""


@composite("segment_reduce", widens=True)
def _segment_reduce(
    cx: Composer,
    x: Term,
    name: str,
    lengths: Term | None,
    _indices: Term | None,
    offsets: Term | None,
    dim: int,
    is_unchecked: bool,
    initial: Scalar | None,
) -> Term:
    cx.require(name in _SEGMENTS, "'{}' is not one of {}", name, list(_SEGMENTS))
    at, size = axis(require_float(x), dim)
    if offsets is None:
        if lengths is None:
            raise ShapeError("the segments need lengths or offsets")
        offsets = lengths.cumsum(-1).constant_pad_nd([1, 0])
        if not is_unchecked:
            is_wrong = (lengths < 0).any(-1) | offsets[..., -1].ne(size)
            require_none(is_wrong, "the lengths do not add up to the size of the data")
    outer, count = x.sym_sizes[:at], of_least_rank(offsets, 1).sym_sizes[-1] - 1
    require_indices(offsets)
    require_sizes(cx, "list of segments", offsets, *outer, count + 1)

    def spread(each: Term) -> Term:
        return each.view(*each.sym_sizes, *[1] * (x.rank - at - 1))

    # One more bin at each end takes what is in no segment.
    bins = offsets.searchsorted(cx.arange(size, S64).expand(*outer, size), right=True)
    join, neutral = _SEGMENTS[name]
    sizes = list(with_axis(x, at, count + 2).sym_sizes)
    start = x.new_full(sizes, neutral if initial is None else initial)
    totals = start.scatter_reduce(at, spread(bins).expand(*x.sym_sizes), x, join).narrow(
        at, 1, count
    )
    if name != "mean":
        return totals
    counts = spread(offsets.diff())
    means = totals / counts.clamp_min(1)
    return means.unless(counts.eq(0), nan) if initial is None else means
