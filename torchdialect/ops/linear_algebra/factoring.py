"""LU, Cholesky and QR. Each is a loop over the columns, whose trips update all the matrices whole.

The pivots, the signs and `info` are LAPACK's: positions count from 1, and 0 means success.
"""

from __future__ import annotations

from collections.abc import Callable

from torchdialect._numpy import Array, np
from torchdialect.ops.linear_algebra.products import identity_like
from torchdialect.semantics.checks import (
    of_least_rank,
    require_same_dtype,
    require_sizes,
    require_square,
)
from torchdialect.semantics.composing import composite, require_none
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import real_dtype
from torchdialect.semantics.sizes import like
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, minimum
from torchdialect.symbolic.dtypes import F32, F64, S32, S64

SINGULAR = "the matrix is singular"
_INDEFINITE = "the matrix is not positive definite"


def matrix_sizes(x: Shape) -> tuple[Size, ...]:
    """The sizes of matrices of a dtype that PyTorch can factor."""
    if real_dtype(x.dtype) not in (F32, F64):
        raise ShapeError("expected matrices in single or double precision, but got {}", x)
    return of_least_rank(x, 2).sym_sizes


def square_shape(cx: Evaluator, x: Shape, *_: object) -> Shape:
    matrix_sizes(x)
    require_square(cx, x)
    return like(x)


def grid(x: Term) -> tuple[Term, Term]:
    """The row and the column of each element of a matrix."""
    rows, columns = (x.cx.arange(size, S64) for size in of_least_rank(x, 2).sym_sizes[-2:])
    return rows[:, None], columns


def rows_in_order(x: Term, order: Term) -> Term:
    return x.gather(-2, order.expand(*x.sym_sizes))


def _exchanged(rows: Term, k: Size, other: Term) -> Term:
    return rows.eq(k).where(other, rows.eq(other).where(k, rows))


def _first(is_faulty: Term) -> Term:
    """`info`: the position of the first fault in each vector."""
    return is_faulty.constant_pad_nd([1, 0]).to(S32).argmax(-1).to(S32)


def _by_columns(x: Term, step: Callable[[Size, Term], tuple[Term, Term]]) -> tuple[Term, Term]:
    """`x, number = step(k, x)` for each diagonal position. Gives the last `x`, and the numbers.

    They travel in an extra row, as IREE can get a loop over two dynamic tensors wrong.
    """
    cx, (*_, height, width) = x.cx, matrix_sizes(x)
    count, columns = cx.simplify(minimum(height, width)), grid(x)[1]

    def trip(k: Size, both: Term) -> list[Term]:
        following, number = step(k, both.narrow(-2, 0, height))
        numbers = columns.eq(k).where(number, both.narrow(-2, height, 1))
        return [cx.call("cat", [following, numbers], -2)]

    (both,) = cx.loop(count, [x.constant_pad_nd([0, 0, 0, 1])], trip)
    return both.narrow(-2, 0, height), both[..., height, :].narrow(-1, 0, count)


# LU


@composite("linalg_lu_factor_ex _lu_with_info")
def _lu_factor(cx: Composer, x: Term, pivots: bool, checks: bool) -> tuple[Term, Term, Term]:
    cx.require(pivots, "there is no LU factorization without pivoting")
    rows, columns = grid(x)

    def eliminate(k: Size, lu: Term) -> tuple[Term, Term]:
        column = lu.narrow(-1, k, 1)
        is_complex = x.dtype.kind == "complex"
        sizes = column.real().abs() + column.imag().abs() if is_complex else column.abs()
        best = sizes.unless(rows < k, -1).argmax(-2, True)
        lu = rows_in_order(lu, _exchanged(rows, k, best))
        top = lu.narrow(-2, k, 1)
        pivot = top.narrow(-1, k, 1)
        factors = lu.narrow(-1, k, 1) / pivot.unless(pivot.eq(0), 1)
        below = columns.eq(k).where(factors, lu - factors * top)
        return ((rows > k) & (columns >= k)).where(below, lu), best + 1

    lu, chosen = _by_columns(x, eliminate)
    is_zero = lu.diagonal(0, -2, -1).eq(0)
    if checks:
        require_none(is_zero, SINGULAR)
    return lu, chosen.real().to(S32), _first(is_zero)


composite("linalg_lu_factor", lambda cx, x, pivots: _lu_factor(cx, x, pivots, True)[:2])


def row_order(pivots: Term, height: Size) -> Term:
    """As a column: the row that the exchanges bring to each place."""
    cx, (*batch, count) = pivots.cx, of_least_rank(pivots, 1).sym_sizes
    cx.require(pivots.dtype is S32, "pivots must be s32, not {}", pivots)
    rows, others = cx.arange(height, S64)[:, None], pivots.to(S64)[..., None] - 1

    def exchange(k: Size, order: Term) -> list[Term]:
        return [rows_in_order(order, _exchanged(rows, k, others.narrow(-2, k, 1)))]

    return cx.loop(count, [rows.expand(*batch, height, 1)], exchange)[0]


@composite("lu_unpack")
def _lu_unpack(
    cx: Composer, lu: Term, pivots: Term, wants_factors: bool, wants_order: bool
) -> tuple[Term, Term, Term]:
    *batch, height, width = of_least_rank(lu, 2).sym_sizes
    count = cx.simplify(minimum(height, width))
    order = lower = upper = lu.new_zeros([0])
    if wants_order:
        require_sizes(cx, "list of pivots", pivots, *batch, count)
        order = grid(lu)[0].eq(row_order(pivots, height).op("mT")).to(lu.dtype)
    if wants_factors:
        lower, upper = unit_lower(lu.narrow(-1, 0, count)), lu.narrow(-2, 0, count).triu()
    return order, lower, upper


def unit_lower(x: Term) -> Term:
    return x.tril(-1) + identity_like(x)


@composite("linalg_lu")
def _lu(cx: Composer, x: Term, pivots: bool) -> tuple[Term, Term, Term]:
    return _lu_unpack(cx, *_lu_factor(cx, x, pivots, False)[:2], True, True)


# Cholesky


@composite("linalg_cholesky_ex")
def _cholesky(cx: Composer, x: Term, upper: bool, checks: bool) -> tuple[Term, Term]:
    size, columns = square_shape(cx, x).sym_sizes[-1], grid(x)[1]

    def eliminate(k: Size, rest: Term) -> list[Term]:
        column = rest.narrow(-1, k, 1)
        column = column / column.narrow(-2, k, 1).real().sqrt()
        right = columns.eq(k).where(column, rest - column * column.mH())
        return [(columns >= k).where(right, rest)]

    lower = cx.loop(size, [x.mH() if upper else x], eliminate)[0].tril()
    is_faulty = ~(lower.diagonal(0, -2, -1).real() > 0)
    if checks:
        require_none(is_faulty, _INDEFINITE)
    return lower.mH() if upper else lower, _first(is_faulty)


def _cholesky_value(out: Shape, x: Array, upper: bool) -> Array:
    try:
        return np.linalg.cholesky(x, upper=upper)
    except np.linalg.LinAlgError:
        raise ShapeError(_INDEFINITE) from None


@composite("linalg_cholesky cholesky", shape=square_shape, value=_cholesky_value)
def _checked_cholesky(cx: Composer, x: Term, upper: bool) -> Term:
    return _cholesky(cx, x, upper, True)[0]


# QR. Q is the product of reflections `1 - tau * v * v.H`, with each `v` below a diagonal element.


def _reflected(x: Term, v: Term, tau: Term) -> Term:
    return x - tau * v * (v.conj() * x).sum([-2], True)


def _length(column: Term) -> Term:
    """Scaled first, since the squares may leave the range of the dtype."""
    scale = column.abs().amax([-2], True)
    return scale * (column / scale).linalg_vector_norm(2, [-2], True)


@composite("geqrf")
def _householder(cx: Composer, x: Term) -> tuple[Term, Term]:
    rows, columns = grid(x)

    def reflect(k: Size, rest: Term) -> tuple[Term, Term]:
        column = rest.narrow(-1, k, 1).unless(rows < k, 0)
        head, tail = column.narrow(-2, k, 1), column.unless(rows.eq(k), 0)
        is_done = tail.eq(0).all(-2, True) & head.isreal()
        length = _length(column)
        diagonal = is_done.where(head, -length.copysign(head.real()))
        tau = ((diagonal - head) / diagonal).unless(is_done, 0)
        v = (tail / (head - diagonal)).unless(is_done, 0).unless(rows.eq(k), 1)
        own = rows.eq(k).where(diagonal, v)
        changed = columns.eq(k).where(own, _reflected(rest, v, tau.conj()))
        return ((rows >= k) & (columns >= k)).where(changed, rest), tau

    return _by_columns(x, reflect)


@composite("ormqr")
def _times_q(cx: Composer, packed: Term, taus: Term, x: Term, left: bool, adjoint: bool) -> Term:
    if not left:
        return _times_q(cx, packed, taus, x.mH(), True, not adjoint).mH()
    *batch, height, width = matrix_sizes(packed)
    count = of_least_rank(taus, 1).sym_sizes[-1]
    require_same_dtype(packed, taus, x)
    require_sizes(cx, "list of factors", taus, *batch, count)
    require_sizes(cx, "other matrix", x, *batch, height, of_least_rank(x, 2).sym_sizes[-1])
    cx.require((count <= height) & (count <= width), "{} has no {} reflections", packed, count)
    vectors, taus = unit_lower(packed), (taus.conj() if adjoint else taus)[..., None]

    def reflect(done: Size, x: Term) -> list[Term]:
        k = done if adjoint else count - 1 - done
        return [_reflected(x, vectors.narrow(-1, k, 1), taus.narrow(-2, k, 1))]

    return cx.loop(count, [x], reflect)[0]


@composite("linalg_householder_product orgqr")
def _householder_product(cx: Composer, packed: Term, taus: Term) -> Term:
    *_, height, width = matrix_sizes(packed)
    cx.require(height >= width, "{} has more columns than rows", packed)
    return _times_q(cx, packed, taus, identity_like(packed), True, False)


@composite("linalg_qr")
def _qr(cx: Composer, x: Term, mode: str) -> tuple[Term, Term]:
    cx.require(mode in ("reduced", "complete", "r"), "there is no mode '{}'", mode)
    packed, taus = _householder(cx, x)
    count = x.sym_sizes[-2] if mode == "complete" else taus.sym_sizes[-1]
    unit = identity_like(x.new_empty([*x.sym_sizes[:-1], count]))
    q = x.new_zeros([0]) if mode == "r" else _times_q(cx, packed, taus, unit, True, False)
    return q, packed.narrow(-2, 0, count).triu()


composite("qr", lambda cx, x, some: _qr(cx, x, "reduced" if some else "complete"))
