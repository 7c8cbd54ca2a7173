"""Matrix products. `aten.matmul` is the general one, and the rest are written with it."""

from __future__ import annotations

from string import ascii_letters
from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.checks import (
    of_rank,
    require_expands,
    require_rank,
    require_same_dtype,
    require_sizes,
)
from torchdialect.semantics.composing import composite, is_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import result_type
from torchdialect.semantics.record import Rule, op
from torchdialect.semantics.sizes import broadcast_sizes, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import DType, Shape, ShapeError
from torchdialect.symbolic.dtypes import S8, S32, U8

_INNER = "cannot multiply {} by {}: the inner sizes {} and {} differ"


def product_dtype(cx: Evaluator, x: Shape, y: Shape) -> DType | None:
    """That of the operands. ONNX's integer products declare a wider one, and are computed in it."""
    declared = cx.declared_dtype
    if x.scalar_type is None or y.scalar_type is None:
        return x.scalar_type or y.scalar_type
    if declared and {declared.kind, x.dtype.kind, y.dtype.kind} <= {"int", "quantized"}:
        return declared
    require_same_dtype(x, y)
    return x.dtype


def matmul_shape(cx: Evaluator, x: Shape, y: Shape) -> Shape:
    dtype = product_dtype(cx, x, y)
    if not (x.is_ranked and y.is_ranked):
        return Shape(dtype, None)
    left, right = x.sym_sizes, y.sym_sizes
    if not (left and right):
        raise ShapeError("cannot multiply {} by {}: a scalar is not a matrix", left, right)
    # A vector on the left has no rows in the result, and one on the right no columns.
    rows, a = left[-2:-1], left[-1]
    b, *columns = right[-2:]
    cx.require(a == b, _INNER, left, right, a, b)
    batch = broadcast_sizes(cx, left[:-2], right[:-2])
    return Shape(dtype, (*batch, *rows, *columns))


def _of_ranks(left: int, right: int) -> Rule:
    def shape(cx: Evaluator, x: Shape, y: Shape) -> Shape:
        x, y = of_rank(x, left), of_rank(y, right)
        if left == 3:
            a, b = x.sym_sizes[0], y.sym_sizes[0]
            cx.require(a == b, "the batch sizes {} and {} differ", a, b)
            y = y.with_sizes(a, *y.sym_sizes[1:])
        return matmul_shape(cx, x, y)

    return shape


_mm_shape, _bmm_shape, _mv_shape = _of_ranks(2, 2), _of_ranks(3, 3), _of_ranks(2, 1)


def _int_mm_shape(cx: Evaluator, x: Shape, y: Shape) -> Shape:
    if x.dtype not in (S8, U8) or y.dtype is not S8:
        raise ShapeError("expected 8-bit integers, but got {} and {}", x, y)
    return _mm_shape(cx, x.with_dtype(S32), y.with_dtype(S32))


def _product(out: Shape, x: Array, y: Array) -> Array:
    if out.dtype.is_integral:
        x, y = cast_array(x, out.dtype), cast_array(y, out.dtype)
    return np.matmul(x, y)


PRODUCTS: dict[str, Rule] = {
    "aten.matmul": matmul_shape,
    "aten.mm": _mm_shape,
    "aten.bmm": _bmm_shape,
    "aten.mv": _mv_shape,
    "aten.dot": _of_ranks(1, 1),
    "aten._int_mm": _int_mm_shape,
}
"""The ops that compute what `matmul` does, and differ only in the operands that they take."""

for _kind, _shape in PRODUCTS.items():
    op(_kind, _shape, value=_product)


def _plus(product_shape: Rule) -> Rule:
    def shape(cx: Evaluator, addend: Shape, x: Shape, y: Shape, *_: object) -> Shape:
        out: Shape = product_shape(cx, x, y)
        require_same_dtype(out, addend)
        require_expands(cx, "addend", addend, out.sym_sizes)
        return out

    return shape


def _addbmm_product(cx: Evaluator, x: Shape, y: Shape) -> Shape:
    out: Shape = _bmm_shape(cx, x, y)
    return out.with_sizes(*out.sym_sizes[1:])


def _scaled(x: Term, factor: Scalar) -> Term:
    if is_constant(factor, 1):
        return x
    return x * (int(factor) if x.dtype.is_integral and isinstance(factor, float) else factor)


@composite("aten.addmm", shape=_plus(_mm_shape), widens=True)
@composite("aten.addmv", shape=_plus(_mv_shape), widens=True)
@composite("aten.baddbmm", shape=_plus(_bmm_shape), widens=True)
@composite("aten.addbmm", shape=_plus(_addbmm_product), widens=True)
def _add_product(cx: Composer, addend: Term, x: Term, y: Term, beta: Scalar, alpha: Scalar) -> Term:
    product = x @ y
    product = _scaled(product.sum(0) if product.rank > cx.out.rank else product, alpha)
    if is_constant(beta, 0):  # Then not even a NaN in the addend counts.
        return product
    addend = _scaled(addend, beta)
    if not isinstance(beta, int | float):
        addend = addend.unless(addend.scalar(beta).eq(0), 0)
    return product + addend


def _linear_shape(cx: Evaluator, x: Shape, weight: Shape, bias: Shape | None) -> Shape:
    if not (x.is_ranked and weight.is_ranked):
        return Shape(product_dtype(cx, x, weight), None)
    require_rank(weight, 1, 2)
    out = matmul_shape(cx, x, weight.with_sizes(*weight.sym_sizes[::-1]))
    if bias is not None:
        require_expands(cx, "bias", bias, out.sym_sizes)
    return out


@composite("aten.linear", shape=_linear_shape, widens=True)
def _linear(cx: Composer, x: Term, weight: Term, bias: Term | None) -> Term:
    product = x @ weight.t()
    return product if bias is None else product + bias


def _outer_shape(cx: Evaluator, x: Shape, y: Shape) -> Shape:
    x, y = of_rank(x, 1), of_rank(y, 1)
    return Shape(result_type(x, y), (*x.sym_sizes, *y.sym_sizes))


@composite("aten.outer", shape=_outer_shape, widens=True)
def _outer(cx: Composer, x: Term, y: Term) -> Term:
    return x.along(0, 2) * y


def _bilinear_shape(cx: Evaluator, x: Shape, y: Shape, weight: Shape, bias: Shape | None) -> Shape:
    require_same_dtype(x, y, weight, bias)
    features, left, right = of_rank(weight, 3).sym_sizes
    batch = x.sym_sizes[:-1]
    require_sizes(cx, "first input", x, *batch, left)
    require_sizes(cx, "second input", y, *batch, right)
    require_sizes(cx, "bias", bias, features)
    return x.with_sizes(*batch, features)


@composite("aten.bilinear", shape=_bilinear_shape, widens=True)
def _bilinear(cx: Composer, x: Term, y: Term, weight: Term, bias: Term | None) -> Term:
    product: Term = cx.call("einsum", "...i,oij,...j->...o", [x, weight, y])
    return product if bias is None else product + bias


@composite("aten._trilinear", widens=True)
def _trilinear(cx: Composer, a: Term, b: Term, c: Term, *lists: Any) -> Term:
    """The product of three tensors, each given new dimensions of size 1, summed over some."""
    *added, summed, _unrolled = lists
    rank = a.rank + len(added[0])
    letters = ascii_letters[:rank]
    *inputs, output = (
        "".join(letter for dim, letter in enumerate(letters) if dim not in wrap_dims(dims, rank))
        for dims in (*added, summed)
    )
    # PyTorch gives no elements along a dimension of the result that all three lack.
    lacking = "".join(letter for letter in output if letter not in "".join(inputs))
    a = a.expand(*[0] * len(lacking), *a.sym_sizes)
    return cx.call("einsum", f"{lacking}{','.join(inputs)}->{output}", [a, b, c])
