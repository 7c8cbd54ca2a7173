"""Linear systems, inverses and determinants, from the factors of a matrix.

The main forms run by numpy's LAPACK, which keeps `--validate` independent of these formulas.
"""

from __future__ import annotations

from math import nan

from torchdialect._numpy import Array, np
from torchdialect.ops.linear_algebra.factoring import (
    SINGULAR,
    grid,
    row_order,
    rows_in_order,
    square_shape,
)
from torchdialect.ops.linear_algebra.products import identity_like
from torchdialect.semantics.checks import of_least_rank, require_same_dtype, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import real_dtype
from torchdialect.semantics.sizes import broadcast_sizes, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, all_of, product
from torchdialect.symbolic.dtypes import S32


def _solution_sizes(cx: Evaluator, a: Shape, b: Shape, left: bool) -> tuple[Size, ...]:
    """Of `x` in `a @ x = b`, or in `x @ a = b`."""
    *batch, _, size = square_shape(cx, a).sym_sizes
    require_same_dtype(a, b)
    own = of_least_rank(b, 2).sym_sizes
    cx.require(own[-2 if left else -1] == size, "{} and {} make no system of equations", a, b)
    return *broadcast_sizes(cx, batch, own[:-2]), *own[-2:]


@composite("linalg_solve_triangular")
def _substitute(
    cx: Composer, a: Term, b: Term, upper: bool, left: bool = True, is_unit: bool = False
) -> Term:
    b = b.expand(*_solution_sizes(cx, a, b, left))
    if not left:
        return _substitute(cx, a.op("mT"), b.op("mT"), not upper, True, is_unit).op("mT")
    size, rows = a.sym_sizes[-1], grid(a)[0]

    def eliminate(done: Size, rest: Term) -> list[Term]:
        k = size - 1 - done if upper else done
        column, found = a.narrow(-1, k, 1), rest.narrow(-2, k, 1)
        if not is_unit:
            found = found / column.narrow(-2, k, 1)
        others = (rows < k if upper else rows > k).where(rest - column * found, rest)
        return [rows.eq(k).where(found, others)]

    return cx.loop(size, [b], eliminate)[0]


@composite("triangular_solve")
def _triangular_solve(
    cx: Composer, b: Term, a: Term, upper: bool, transposed: bool, is_unit: bool
) -> tuple[Term, Term]:
    x = _substitute(cx, a.op("mT") if transposed else a, b, upper != transposed, True, is_unit)
    return x, a.expand(*x.sym_sizes[:-2], *a.sym_sizes[-2:])


@composite("cholesky_solve _cholesky_solve_helper")
def _cholesky_solve(cx: Composer, b: Term, factor: Term, upper: bool) -> Term:
    lower = factor.mH() if upper else factor
    return _substitute(cx, lower.mH(), _substitute(cx, lower, b, upper=False), upper=True)


@composite("cholesky_inverse")
def _cholesky_inverse(cx: Composer, factor: Term, upper: bool) -> Term:
    return _cholesky_solve(cx, identity_like(of_least_rank(factor, 2)), factor, upper)


@composite("linalg_lu_solve")
def _lu_solve(cx: Composer, lu: Term, pivots: Term, b: Term, left: bool, adjoint: bool) -> Term:
    b = b.expand(*_solution_sizes(cx, lu, b, left))
    if not left:
        return _lu_solve(cx, lu, pivots, b.mH(), True, not adjoint).mH()
    require_sizes(cx, "list of pivots", pivots, *lu.sym_sizes[:-1])
    order = row_order(pivots, lu.sym_sizes[-1])
    if adjoint:
        x = _substitute(cx, lu.mH(), _substitute(cx, lu.mH(), b, upper=False), True, is_unit=True)
        return rows_in_order(x, order.argsort(-2))
    halfway = _substitute(cx, lu, rows_in_order(b, order), upper=False, is_unit=True)
    return _substitute(cx, lu, halfway, upper=True)


composite("lu_solve", lambda cx, b, lu, pivots: _lu_solve(cx, lu, pivots, b, True, False))


def _holds_vectors(cx: Evaluator, a: Shape, b: Shape) -> bool:
    if b.rank == 1 or b.rank != a.rank - 1:
        return b.rank == 1
    return bool(cx.simplify(all_of(*(m == n for m, n in zip(a.sym_sizes, b.sym_sizes)))))  # noqa: B905


@composite("_linalg_solve_ex")
def _solve(cx: Composer, a: Term, b: Term, left: bool, checks: bool) -> tuple[Term, ...]:
    """The solution, the factors, the pivots and `info`."""
    sizes = _solve_shape(cx, a, b, left).sym_sizes
    lu, pivots, info = a.linalg_lu_factor_ex(check_errors=checks)
    x = _lu_solve(cx, lu, pivots, b[..., None] if _holds_vectors(cx, a, b) else b, left, False)
    return x.view(*sizes), lu, pivots, info


def _solve_shape(cx: Evaluator, a: Shape, b: Shape, left: bool) -> Shape:
    if not _holds_vectors(cx, a, b):
        return b.with_sizes(*_solution_sizes(cx, a, b, left))
    cx.require(left, "a vector can only be on the right of the matrix")
    return b.with_sizes(*_solution_sizes(cx, a, b.with_sizes(*b.sym_sizes, 1), True)[:-1])


def _solve_value(out: Shape, a: Array, b: Array, left: bool = True) -> Array:
    if not left:
        return _solve_value(out, a.mT, b.mT).mT
    holds_vectors = b.ndim == 1 or b.shape == a.shape[:-1]
    try:
        x = np.linalg.solve(a, b[..., None] if holds_vectors else b)
    except np.linalg.LinAlgError:
        raise ShapeError(SINGULAR) from None
    return x[..., 0] if holds_vectors else x


@composite("linalg_solve", shape=_solve_shape, value=_solve_value)
def _checked_solve(cx: Composer, a: Term, b: Term, left: bool) -> Term:
    return _solve(cx, a, b, left, True)[0]


@composite("linalg_solve_ex")
def _solve_with_info(cx: Composer, a: Term, b: Term, left: bool, checks: bool) -> tuple[Term, Term]:
    x, *_, info = _solve(cx, a, b, left, checks)
    return x, info


@composite("linalg_inv_ex")
def _invert(cx: Composer, a: Term, checks: bool) -> tuple[Term, Term]:
    return _solve_with_info(cx, a, identity_like(of_least_rank(a, 2)), True, checks)


def _inverse_value(out: Shape, a: Array) -> Array:
    return _solve_value(out, a, np.broadcast_to(np.eye(a.shape[-1]), a.shape))


@composite("linalg_inv inverse", shape=square_shape, value=_inverse_value)
def _checked_invert(cx: Composer, a: Term) -> Term:
    return _invert(cx, a, True)[0]


@composite("linalg_tensorinv")
def _invert_tensor(cx: Composer, a: Term, split: int) -> Term:
    cx.require(split > 0, "cannot invert over the first {} dimensions", split)
    first, last = a.sym_sizes[:split], a.sym_sizes[split:]
    return a.view(product(first), product(last)).linalg_inv().view(*last, *first)


@composite("linalg_tensorsolve")
def _solve_tensor(cx: Composer, a: Term, b: Term, dims: list[int] | None) -> Term:
    moved = wrap_dims(dims or [], a.rank)
    a = a.permute([*(dim for dim in range(a.rank) if dim not in moved), *moved])
    first, last = a.sym_sizes[: b.rank], a.sym_sizes[b.rank :]
    return a.view(product(first), product(last)).linalg_solve(b.ravel()).view(*last)


# Determinants


def _signed_diagonal(cx: Composer, a: Term) -> tuple[Term, Term, Term]:
    """Numbers whose product is the determinant, then the factors and the pivots.

    PyTorch factors the transpose of a real matrix, which is how LAPACK sees it.
    """
    size = square_shape(cx, a).sym_sizes[-1]
    lu, pivots, _ = (a if a.dtype.kind == "complex" else a.op("mT")).linalg_lu_factor_ex()
    diagonal = lu.diagonal(0, -2, -1)
    return pivots.eq(cx.arange(size, S32) + 1).where(diagonal, -diagonal), lu, pivots


@composite("_linalg_det")
def _determinant(cx: Composer, a: Term) -> tuple[Term, ...]:
    diagonal, *factors = _signed_diagonal(cx, a)
    return diagonal.prod(-1), *factors


@composite("_linalg_slogdet")
def _sign_and_log(cx: Composer, a: Term) -> tuple[Term, ...]:
    diagonal, *factors = _signed_diagonal(cx, a)
    return diagonal.sgn().prod(-1), diagonal.abs().log().sum([-1]), *factors


def _determinant_shape(cx: Evaluator, a: Shape) -> Shape:
    return a.with_sizes(*square_shape(cx, a).sym_sizes[:-2])


def _sign_and_log_shape(cx: Evaluator, a: Shape) -> tuple[Shape, Shape]:
    sign = _determinant_shape(cx, a)
    return sign, sign.with_dtype(real_dtype(a.dtype))


composite(
    "linalg_det det",
    lambda cx, a: _determinant(cx, a)[0],
    shape=_determinant_shape,
    value=lambda out, a: np.linalg.det(a),
)
composite(
    "linalg_slogdet slogdet",
    lambda cx, a: _sign_and_log(cx, a)[:2],
    shape=_sign_and_log_shape,
    value=lambda out, a: np.linalg.slogdet(a),
)


@composite("logdet")
def _log_determinant(cx: Composer, a: Term) -> Term:
    sign, log = a.slogdet()
    return sign.log() + log if a.dtype.kind == "complex" else log.unless(sign < 0, nan)
