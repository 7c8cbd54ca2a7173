"""Sums and moments in which not all elements count alike: NaN is skipped, or weights apply."""

from __future__ import annotations

from torchdialect.ops.reductions.basic import Dims
from torchdialect.semantics.checks import require_indices, require_rank, require_sizes
from torchdialect.semantics.composing import composite, require_none
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import BOOL


@composite("nansum")
def _sum_of_numbers(cx: Composer, x: Term, dims: Dims, keep: bool, dtype: int | None) -> Term:
    return cx.call("sum.dim_IntList", x.unless(x.isnan(), 0), dims, keep, dtype)


@composite("nanmean")
def _mean_of_numbers(cx: Composer, x: Term, dims: Dims, keep: bool, dtype: int | None) -> Term:
    cx.require(not x.dtype.is_integral, "expected a floating-point tensor, but got {}", x)
    return _sum_of_numbers(cx, x, dims, keep, dtype) / (~x.isnan()).sum(dims, keep)


def _covariances(
    cx: Composer, x: Term, correction: Size, counts: Term | None, weights: Term | None
) -> Term:
    require_rank(x, 0, 1, 2)
    cx.require(x.dtype is not BOOL, "{} has no covariance", x)
    x = x.atleast_2d().true_divide(1)
    shares = x.real().new_ones([x.sym_sizes[1]])
    if counts is not None:
        require_indices(counts)
    for each in (counts, weights):
        if each is not None:
            require_sizes(cx, "list of weights", each.atleast_1d(), x.sym_sizes[1])
            require_none(each < 0, "a weight is negative")
            shares = shares * each
    total = shares.sum()
    lost = correction if weights is None else (shares * weights).sum() / total * correction
    centered = x - (x * shares).sum([1], True) / total
    return centered @ (centered * shares).mH() / (total - lost).relu()


composite("cov", lambda cx, *operands: _covariances(cx, *operands).squeeze(), widens=True)


@composite("corrcoef", widens=True)
def _correlations(cx: Composer, x: Term) -> Term:
    covariances = _covariances(cx, x, 1, None, None)
    spreads = covariances.diagonal().sqrt()
    ratios = (covariances / spreads[:, None] / spreads).squeeze()
    return ratios if x.dtype.kind == "complex" else ratios.clamp(-1, 1)
