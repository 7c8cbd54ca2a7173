"""Products of dequantized tensors, as sums over their integers that are scaled afterwards."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from torchdialect.ops.linear_algebra.matmuls import PRODUCTS
from torchdialect.ops.nn import convolutions  # noqa: F401
from torchdialect.ops.quantization.affine import Affine, Parameter, as_tensor
from torchdialect.semantics.composing import is_constant
from torchdialect.semantics.record import extend
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType, Shape, Size, Undecided, product, same
from torchdialect.symbolic.dtypes import F32, S8, S16, S32, S64, U8

Widening: TypeAlias = Callable[..., Term]
"""`widening(kind, dtype, *operands)` is an op with that dtype declared for its result."""

_MOST_TERMS = 2**31 // 255**2


def integer_matmul(widening: Widening, x: Affine, y: Affine) -> Term:
    """The result keeps a dimension of 1 for each operand that is a vector."""
    x, y = _signed(x, [-1]), _signed(y, [-min(y.ints.rank, 2)])
    x = x if x.ints.rank > 1 else x._replace(ints=x.ints[None])
    y = y if y.ints.rank > 1 else y._replace(ints=y.ints[:, None])
    inner = y.ints.sym_sizes[-2]
    dtype = _accumulator(x.ints, x.ints.sym_sizes[-1], inner)
    return _scaled_sum(
        x,
        y,
        lambda right: widening("matmul", dtype, x.ints, right),
        lambda right: right.op("sum.dim_IntList", [-2], True, dtype),
        Shape(S8, [inner, 1]),
    )


def integer_convolution(
    widening: Widening, x: Affine, w: Affine, bias: Term | None, *rest: Any
) -> Term:
    *_, transposed, _, groups = rest
    rank, features = w.ints.rank, int(transposed)
    varying = None if transposed and not same(groups, 1) else features
    x = _signed(x, list(range(-rank, 0)))
    w = _signed(w, [dim - rank for dim in range(rank) if dim != varying])
    w = Affine(w.ints, *(_along_channels(each, rank) for each in w[1:]))
    sizes = w.ints.sym_sizes
    dtype = _accumulator(x.ints, product([sizes[1 - features], *sizes[2:]]))

    def convolved(image: Term, filters: Term) -> Term:
        return widening("convolution", dtype, image, filters, None, *rest)

    def sums(filters: Term) -> Term:
        """Not the same everywhere, since the padding has no zero point."""
        channels = x.ints.sym_sizes[1] if transposed else groups
        ones = filters.cx.call("ones", [1, channels, *x.ints.sym_sizes[2:]], S8)
        return convolved(
            ones, filters if transposed else filters.op("sum.dim_IntList", [1], True, dtype)
        )

    y = _scaled_sum(x, w, lambda filters: convolved(x.ints, filters), sums, w.ints)
    return y if bias is None else y + bias.along(1, rank)


def _along_channels(parameter: Parameter, rank: int) -> Parameter:
    if not isinstance(parameter, Term) or not parameter.rank:
        return parameter
    return parameter.view(parameter.sym_numel(), *[1] * (rank - 2))


def _signed(x: Affine, summed: list[int]) -> Affine:
    """With `s8` integers. The parameters must not vary along the dimensions that are summed."""
    for each in x[1:]:
        sizes = each.sym_sizes if isinstance(each, Term) else ()
        if not all(same(sizes[dim], 1) for dim in summed if -dim <= len(sizes)):
            raise Undecided("a parameter varies within a sum")
    if isinstance(x.zero, Term) and (
        x.zero.dtype.is_float or (x.zero.rank and x.zero.dtype.bits < 16)
    ):
        raise Undecided("the zero point is a fraction, or subtracting it may wrap around")
    if x.ints.dtype is U8:
        zero = x.zero.to(S32) if isinstance(x.zero, Term) else x.zero
        return Affine((x.ints.to(S16) - 128).to(S8), x.scale, zero - 128)
    if x.ints.dtype is not S8:
        raise Undecided("the integers are not bytes")
    return x


def _accumulator(x: Term, *counts: Size) -> DType:
    """One that cannot overflow. `counts` are equal, and any may be the one that is known."""
    return S32 if any(x.cx.proves(count <= _MOST_TERMS) for count in counts) else S64


def _scaled_sum(
    x: Affine,
    y: Affine,
    times_x: Callable[[Term], Term],
    times_ones: Callable[[Term], Term],
    ones: Shape,
) -> Term:
    """The product is linear in each side, so each zero point comes out as a product with ones."""
    cx = x.ints.cx

    def less(total: Term, zero: Parameter, part: Callable[[], Term]) -> Term:
        return total if is_constant(zero, 0) else total - part() * as_tensor(cx, zero, total.dtype)

    def times(right: Term) -> Term:
        return less(times_x(right), x.zero, lambda: times_ones(right))

    total = less(times(y.ints), y.zero, lambda: times(cx.call("ones", list(ones.sym_sizes), S8)))
    return total.to(F32) * (as_tensor(cx, x.scale, F32) * as_tensor(cx, y.scale, F32))


extend(" ".join(PRODUCTS), in_integers=integer_matmul)
extend("convolution", in_integers=integer_convolution)
