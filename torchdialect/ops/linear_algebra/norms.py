"""The norms of matrices that need no singular values, and what follows from norms."""

from __future__ import annotations

from math import inf

from torchdialect.ops.reductions.basic import Dims, axes, reduced
from torchdialect.ops.reductions.statistics import norm
from torchdialect.semantics.checks import of_least_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.sizes import wrap_dim, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import ShapeError, Undecided


@composite("linalg_matrix_norm linalg_matrix_norm.str_ord")
def _matrix_norm(
    cx: Composer, x: Term, order: Scalar | str, dims: list[int], keep: bool, dtype: int | None
) -> Term:
    cx.require(len(dims) == 2, "a matrix has two dimensions, not {}", dims)
    rows, columns = wrap_dims(dims, of_least_rank(x, 2).rank)
    if not isinstance(order, int | float | str) or order in (2, -2, "nuc"):
        raise Undecided("there is no rule for a norm that may need singular values")
    if order == "fro":
        return cx.call("linalg_vector_norm", x, 2, dims, keep, dtype)
    if isinstance(order, str) or abs(order) not in (1, inf):
        raise ShapeError("matrices have no norm of order {}", order)
    summed, compared = (rows, columns) if abs(order) == 1 else (columns, rows)
    sums = cx.call("linalg_vector_norm", x, 1, [summed], True, dtype)
    if order > 0:  # The norm of an empty matrix is 0.
        return norm(sums, inf, [compared]).view(*reduced(x, dims, keep).sym_sizes)
    return sums.amin([compared], True).view(*reduced(x, dims, keep).sym_sizes)


@composite("linalg_norm linalg_norm.ord_str")
def _norm(
    cx: Composer, x: Term, order: Scalar | str | None, dims: Dims, keep: bool, dtype: int | None
) -> Term:
    if isinstance(order, str) or (order is not None and len(axes(x.rank, dims)) > 1):
        return _matrix_norm(cx, x, order, dims or list(range(x.rank)), keep, dtype)  # type: ignore[arg-type]
    return cx.delegate("linalg_vector_norm", x, 2 if order is None else order, dims, keep, dtype)


@composite("linalg_cond linalg_cond.p_str")
def _condition(cx: Composer, x: Term, order: Scalar | str | None) -> Term:
    size = _matrix_norm(cx, x, 2 if order is None else order, [-2, -1], False, None)
    inverse, info = x.linalg_inv_ex()
    return (size * inverse.linalg_matrix_norm(order)).unless(info > 0, inf)


composite("dist", lambda cx, x, y, order: cx.call("linalg_vector_norm", x - y, order), widens=True)


@composite("renorm", widens=True)
def _renorm(cx: Composer, x: Term, order: float, dim: int, limit: float) -> Term:
    cx.require(order > 0 and limit >= 0, "cannot limit a {}-norm to {}", order, limit)
    at = wrap_dim(dim, of_least_rank(x, 2).rank)
    norms = x.linalg_vector_norm(order, [d for d in range(x.rank) if d != at], True)
    return x * (norms > limit).where(limit / (norms + 1e-7), 1.0)
