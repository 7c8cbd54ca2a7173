"""Pointwise sums, products, quotients and powers."""

from __future__ import annotations

import operator
from collections.abc import Sequence

from torchdialect.semantics import primitives as p
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import SMALL, Evaluator
from torchdialect.semantics.formulas import Formula, Given, Pointwise, pointwise
from torchdialect.semantics.primitives import Data, Element, require, where
from torchdialect.semantics.promotion import floating, widened
from torchdialect.semantics.record import Rule, op
from torchdialect.semantics.values import Value, elements
from torchdialect.symbolic import DType, Expr, Shape, ShapeError, Truth, all_of


def both(names: str) -> str:
    """The overloads that take a tensor and a scalar as the second operand."""
    return " ".join(f"{name}.Tensor {name}.Scalar" for name in names.split())


def _equals(operand: Value, number: int) -> Truth:
    if not isinstance(operand, Shape):
        return operand == number
    is_small = operand.is_static and operand.sym_numel() <= SMALL
    return is_small and all_of(*(item == number for item in elements(operand)))


def _integers_and(number: int) -> Rule:
    """The `noop` of an op that keeps only integers: -0.0 + 0 is 0.0, and 2.5 // 1 is 2."""
    return lambda _cx, x, other, *_: x.dtype.is_integral and _equals(other, number)


def _is_by_one(_cx: Evaluator, x: Shape, other: Value, mode: str | None = None) -> Truth:
    keeps = x.dtype.is_integral or (x.dtype.is_float and mode is None)
    return keeps and _equals(other, 1)


def _as(name: str) -> Rule:
    return lambda call, a, b: call(name, a, b)


def _scaled_ints(name: str) -> Rule:
    return lambda call, a, b, alpha: call(name, a, call("mul.int", b, alpha))


def _floored_ints(call: Rule, a: object, b: object, mode: str | None = None) -> object:
    return call("floordiv.int", a, b) if mode == "floor" else None


def _scaled(x: Element, alpha: Element) -> Element:
    if x.dtype.is_integral and isinstance(alpha.literal, float) and alpha.literal % 1:
        raise ShapeError("integers cannot be scaled by {}", alpha.literal)
    return x if alpha.literal == 1 else x * alpha


def divisor(b: Element) -> Element:
    if b.dtype.is_integral:
        require(b != 0, "integer division by zero")
    return b


def _floor_divide(a: Element, b: Element) -> Element:
    if a.dtype.is_integral:
        return a // divisor(b)
    # floor(a / b) would be 10 for 1 // 0.1, though 0.1 is a little over a tenth.
    rest = p.remainder(a, b)
    whole = (a - rest) / b
    whole = p.roundeven(where((rest != 0) & ((rest < 0) ^ (b < 0)), whole - 1, whole))
    return where(b == 0, a / b, p.copysign(whole, a / b))


def _divide(a: Element, b: Element, mode: str | None = None) -> Element:
    if mode == "floor":
        return _floor_divide(a, b)
    quotient = a / divisor(b)
    return p.trunc(quotient) if mode and not a.dtype.is_integral else quotient


class _Dividing(Pointwise):
    """A scalar divisor is checked by the shape rule, so that the lowering checks it too."""

    def shape(self, cx: Evaluator, *operands: Value) -> Shape:
        out = super().shape(cx, *operands)
        x, by = operands[:2]
        if not (isinstance(x, Shape) and isinstance(by, int | Expr)):
            return out
        if out.is_ranked and out.dtype is x.scalar_type:
            if out.dtype.kind == "int" and out.dtype.bits < 64:
                by %= 2**out.dtype.bits  # It is converted first, and 256 is 0 as a byte.
            is_harmless = not out.dtype.is_integral or (by != 0) | (out.sym_numel() == 0)
            cx.require(is_harmless, "integer division by zero")
        return out


class _Division(_Dividing):
    """True division gives a float, unless an integer type is declared for it, as ONNX does."""

    def common_dtype(self, operands: Sequence[Given], result: DType | None) -> DType:
        mode = operands[2] if len(operands) > 2 else None
        if mode not in (None, "floor", "trunc"):
            raise ShapeError("the rounding mode is '{}', not 'floor' or 'trunc'", mode)
        common = super().common_dtype(operands, result)
        return common if mode or (result and result.kind == "int") else floating(common)

    def element(
        self, backend: p.Backend, out: Shape, operands: Sequence[Given], items: Sequence[Data]
    ) -> Element:
        _, by, *mode = operands
        if mode == ["trunc"] and out.dtype.is_float and isinstance(by, Shape) and by.rank:
            # PyTorch rounds a quotient of halves to half precision before it truncates.
            quotient = super().element(backend, out, operands[:2], items[:2])
            return p.trunc(backend.element(quotient, widened(out.dtype))).to(out.dtype)
        return super().element(backend, out, operands, items)


def power(x: Element, exponent: Element) -> Element:
    n = exponent.literal
    most_factors = 16 if x.dtype.is_integral else 3
    if n is not None and n in range(1, most_factors + 1):
        result = x
        for _ in range(int(n) - 1):
            result = result * x
        return result
    if not (x.dtype.is_integral and x.dtype.signed):
        return x**exponent
    # Only 1 and -1 have an integer reciprocal.
    whole = x ** where(exponent < 0, exponent & 1, exponent)
    return where((exponent < 0) & (abs(x) != 1), 0, whole)


_SHORT_POWERS: dict[float | None, Formula] = {
    0.5: p.sqrt,
    -0.5: p.rsqrt,
    -1: lambda x: 1 / x,
    -2: lambda x: 1 / (x * x),
}


def power_by_scalar(x: Element, exponent: Element) -> Element:
    if x.dtype.is_integral:
        require(exponent >= 0, "integers cannot be raised to a negative power")
    elif exponent.literal in _SHORT_POWERS:
        return _SHORT_POWERS[exponent.literal](x)
    return power(x, exponent)


pointwise(
    both("add"),
    lambda a, b, alpha: a + _scaled(b, alpha),
    noop=_integers_and(0),
    on_ints=_scaled_ints("add.int"),
)
pointwise(
    both("sub subtract"),
    lambda a, b, alpha: a - _scaled(b, alpha),
    refuses="bool",
    noop=_integers_and(0),
    on_ints=_scaled_ints("sub.int"),
)
pointwise(
    both("rsub"),
    lambda a, b, alpha: b - _scaled(a, alpha),
    refuses="bool",
    on_ints=lambda call, a, b, alpha: call("sub.int", b, call("mul.int", a, alpha)),
)
pointwise(
    both("mul multiply"), operator.mul, "input scale", noop=_is_by_one, on_ints=_as("mul.int")
)
op(
    both("div divide true_divide") + " div.Tensor_mode div.Scalar_mode",
    _Division(_divide, "input scale option", refuses="bool", noop=_is_by_one),
    on_ints=_floored_ints,
)
op(
    "floor_divide floor_divide.Scalar",
    _Dividing(_floor_divide, "input scale", refuses="bool complex", noop=_integers_and(1)),
    on_ints=_as("floordiv.int"),
)
op(
    both("remainder") + " remainder.Scalar_Tensor",
    _Dividing(lambda a, b: a % divisor(b), refuses="bool"),
    on_ints=_as("remainder.int"),
)
op(both("fmod"), _Dividing(lambda a, b: p.remainder(a, divisor(b)), refuses="bool"))
pointwise("pow.Tensor_Tensor pow.Scalar", power, refuses="bool")
pointwise("pow.Tensor_Scalar", power_by_scalar, refuses="bool", noop=lambda _, x, n: n == 1)
composite("aten.square", lambda cx, x: cx.call("aten.pow.Tensor_Scalar", x, 2))
pointwise("neg negative", operator.neg, refuses="bool")
pointwise("reciprocal", lambda x: 1 / x, gives="float")
pointwise("addcmul", lambda x, a, b, k: x + k * a * b, "input input input", refuses="bool")
pointwise("addcdiv", lambda x, a, b, k: x + k * a / b, "input input input", refuses="bool int")


def _lerp(a: Element, b: Element, weight: Element) -> Element:
    """From the nearer end, so that both ends are exact."""
    return where(abs(weight) < 0.5, a + weight * (b - a), b - (b - a) * (1 - weight))


pointwise("lerp.Scalar", _lerp, refuses="bool int")
pointwise("lerp.Tensor", _lerp, "input input input", refuses="bool int")
