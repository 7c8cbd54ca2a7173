"""The other products of vectors and matrices, written with `mul` and `matmul`."""

from __future__ import annotations

from functools import reduce

from torchdialect.semantics.checks import require_rank, require_same_dtype, require_square
from torchdialect.semantics.composing import composite
from torchdialect.semantics.promotion import result_type, widened
from torchdialect.semantics.sizes import axis, broadcast
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import ShapeError, Size, Undecided, maximum
from torchdialect.symbolic.dtypes import S64

composite("ger", lambda cx, x, y: cx.delegate("outer", x, y))
composite("linalg_matmul", lambda cx, x, y: cx.delegate("matmul", x, y))


@composite("trace")
def _trace(cx: Composer, x: Term) -> Term:
    require_rank(x, 2)
    return x.diagonal().sum()


@composite("inner")
def _inner(cx: Composer, x: Term, y: Term) -> Term:
    if not (x.rank and y.rank):
        return x * y
    a, b = x.sym_sizes[-1], y.sym_sizes[-1]
    cx.require(a == b, "the last sizes {} and {} differ", a, b)
    return x.tensordot(y, [-1], [-1])


@composite("linalg_vecdot", widens=True)
def _dot_along(cx: Composer, x: Term, y: Term, dim: int) -> Term:
    require_same_dtype(x, y)
    return (x.conj() * y).sum([dim])


@composite("addr")
def _add_outer(cx: Composer, addend: Term, x: Term, y: Term, beta: Scalar, alpha: Scalar) -> Term:
    require_rank(x, 1)
    require_rank(y, 1)
    dtype = result_type(addend, x, y)
    return addend.to(dtype).addmm(x.to(dtype)[:, None], y.to(dtype)[None], beta=beta, alpha=alpha)


@composite("kron")
def _kronecker(cx: Composer, x: Term, y: Term) -> Term:
    rank = max(x.rank, y.rank)
    left, right = ((1,) * (rank - each.rank) + each.sym_sizes for each in (x, y))
    x = x.view(*(n for size in left for n in (size, 1)))
    y = y.view(*(n for size in right for n in (1, size)))
    return (x * y).view(*(a * b for a, b in zip(left, right, strict=True)))


@composite("linalg_cross", widens=True)
def _cross_along(cx: Composer, x: Term, y: Term, dim: int) -> Term:
    require_same_dtype(x, y)
    cx.require(x.rank == y.rank, "{} and {} differ in rank", x, y)
    for each in (x, y):
        cx.require(axis(each, dim)[1] == 3, "dimension {} of {} is not of size 3", dim, each)
    broadcast(cx, x, y)
    return x.roll([-1], [dim]) * y.roll([1], [dim]) - x.roll([1], [dim]) * y.roll([-1], [dim])


@composite("cross")
def _cross(cx: Composer, x: Term, y: Term, dim: int | None) -> Term:
    if dim is None:
        dim = next((at for at, size in enumerate(x.sym_sizes) if cx.simplify(size == 3)), None)
    if dim is None:
        raise ShapeError("{} has no dimension of size 3", x)
    return x.linalg_cross(y, dim=dim)


@composite("linalg_multi_dot chain_matmul")
def _chain(cx: Composer, parts: list[Term]) -> Term:
    cx.require(len(parts) > 0, "there are no matrices to multiply")
    for at, x in enumerate(parts):
        require_rank(x, *((1, 2) if at in (0, len(parts) - 1) else (2,)))
    return reduce(Term.__matmul__, parts)


def identity_like(x: Term) -> Term:
    """Ones on the diagonal of each matrix."""
    return x.cx.call("eye.m", *x.sym_sizes[-2:], x.dtype).expand(*x.sym_sizes)


@composite("linalg_matrix_power matrix_power")
def _matrix_power(cx: Composer, x: Term, exponent: int) -> Term:
    require_square(cx, x)
    if exponent == 0:
        return identity_like(x)
    result = x = x.linalg_inv() if exponent < 0 else x
    for bit in f"{abs(int(exponent)):b}"[1:]:
        result = result @ result @ x if bit == "1" else result @ result
    return result


_TAYLOR_TERMS = 18  # Enough for f64, where the norm is at most 1.


@composite("linalg_matrix_exp matrix_exp")
def _matrix_exp(cx: Composer, x: Term) -> Term:
    """The Taylor series of `x / 2**s`, squared `s` times."""
    require_square(cx, x)
    cx.require(not x.dtype.is_integral, "{} has no exponential", x)
    if widened(x.dtype) is not x.dtype:
        raise Undecided(f"PyTorch has no usable exponential of matrices in {x.dtype}")
    norms = x.abs().sum([-1], True).constant_pad_nd([0, 0, 0, 1], 1).amax([-2], True)
    halvings = norms.log2().ceil().nan_to_num(0.0, 0.0)
    small, unit = x / 2**halvings, identity_like(x)

    def horner(done: Size, rest: Term) -> list[Term]:
        return [unit + small @ rest / (_TAYLOR_TERMS - done)]

    def square(done: Size, power: Term) -> list[Term]:
        return [(halvings > done).where(power @ power, power)]

    most = halvings.ravel().constant_pad_nd([0, 1]).max().to(S64).item()
    return cx.loop(maximum(most, 0), cx.loop(_TAYLOR_TERMS, [unit], horner), square)[0]


@composite("vander")
def _powers(cx: Composer, x: Term, count: Size | None, increasing: bool) -> Term:
    require_rank(x, 1)
    rising = _rising_powers(x, count, 0)
    return rising if increasing else rising.flip([-1])


def _rising_powers(x: Term, count: Size | None, least: int) -> Term:
    x = x.atleast_1d()
    columns = x.sym_sizes[-1] if count is None else count
    x.cx.require(columns >= least, "cannot make {} columns of powers", columns)
    factors = x[..., None].expand(*x.sym_sizes, columns)
    return factors.unless(x.cx.arange(columns, S64).eq(0), 1).cumprod(-1)


composite("linalg_vander", lambda cx, x, count: _rising_powers(x, count, 2))
