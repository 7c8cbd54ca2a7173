"""Pointwise arithmetic, comparisons and choices. `activations.py` has the transcendental ones."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from math import inf
from typing import Any

from torchdialect.semantics import primitives as p
from torchdialect.semantics.arrays import greatest_finite
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import SMALL, Evaluator
from torchdialect.semantics.formulas import Pointwise, pointwise
from torchdialect.semantics.primitives import Element, maximum, minimum, require, where
from torchdialect.semantics.promotion import floating, widened
from torchdialect.semantics.record import Rule, op
from torchdialect.semantics.values import elements
from torchdialect.symbolic import DType, Expr, Shape, ShapeError, Truth, all_of
from torchdialect.symbolic.dtypes import C32, C64, C128, F16, F32, F64


def both(names: str) -> str:
    """The overloads that take a tensor and a scalar as the second operand."""
    return " ".join(f"{name}.Tensor {name}.Scalar" for name in names.split())


def _equals(operand: Any, number: int) -> Truth:
    if not isinstance(operand, Shape):
        return operand == number
    is_small = operand.is_static and operand.sym_numel() <= SMALL
    return is_small and all_of(*(item == number for item in elements(operand)))


def _integers_and(number: int) -> Rule:
    """The `noop` of an op that keeps only integers: -0.0 + 0 is 0.0, and 2.5 // 1 is 2."""
    return lambda _cx, x, other, *_: x.dtype.is_integral and _equals(other, number)


def _is_by_one(_cx: Evaluator, x: Shape, other: Any, mode: str | None = None) -> Truth:
    keeps = x.dtype.is_integral or (x.dtype.is_float and mode is None)
    return keeps and _equals(other, 1)


def _on_integers(_cx: Evaluator, x: Shape) -> bool:
    return x.dtype.is_integral


# Arithmetic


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

    def shape(self, cx: Evaluator, x: Any, by: Any, *rest: Any) -> Shape:
        out = super().shape(cx, x, by, *rest)
        if isinstance(by, int | Expr) and out.is_ranked and out.dtype is x.scalar_type:
            is_harmless = not out.dtype.is_integral or (by != 0) | (out.sym_numel() == 0)
            cx.require(is_harmless, "integer division by zero")
        return out


class _Division(_Dividing):
    """True division gives a float, unless an integer type is declared for it, as ONNX does."""

    def common_dtype(self, operands: Sequence[Any], result: DType | None) -> DType:
        mode = operands[2] if len(operands) > 2 else None
        if mode not in (None, "floor", "trunc"):
            raise ShapeError("the rounding mode is '{}', not 'floor' or 'trunc'", mode)
        common = super().common_dtype(operands, result)
        return common if mode or (result and result.kind == "int") else floating(common)

    def element(
        self, backend: p.Backend, out: Shape, operands: Sequence[Any], items: Sequence[Any]
    ) -> Element:
        _, by, *mode = operands
        if mode == ["trunc"] and out.dtype.is_float and isinstance(by, Shape) and by.rank:
            # PyTorch rounds a quotient of halves to half precision before it truncates.
            quotient = super().element(backend, out, operands[:2], items[:2])
            return p.trunc(backend.element(quotient, widened(out.dtype))).to(out.dtype)
        return super().element(backend, out, operands, items)


def power(x: Element, exponent: Element) -> Element:
    n = exponent.literal
    if n in (1, 2, 3) or (x.dtype.is_integral and n in range(4, 17)):
        result = x
        for _ in range(int(n) - 1):
            result = result * x
        return result
    if not (x.dtype.is_integral and x.dtype.signed):
        return x**exponent
    # Only 1 and -1 have an integer reciprocal.
    whole = x ** where(exponent < 0, exponent & 1, exponent)
    return where((exponent < 0) & (abs(x) != 1), 0, whole)


_SHORT_POWERS = {0.5: p.sqrt, -0.5: p.rsqrt, -1: lambda x: 1 / x, -2: lambda x: 1 / (x * x)}


def _power_by_scalar(x: Element, exponent: Element) -> Element:
    if x.dtype.is_integral:
        require(exponent >= 0, "integers cannot be raised to a negative power")
    elif exponent.literal in _SHORT_POWERS:
        return _SHORT_POWERS[exponent.literal](x)
    return power(x, exponent)


pointwise(both("add"), lambda a, b, alpha: a + _scaled(b, alpha), noop=_integers_and(0))
pointwise(
    both("sub subtract"),
    lambda a, b, alpha: a - _scaled(b, alpha),
    refuses="bool",
    noop=_integers_and(0),
)
pointwise(both("rsub"), lambda a, b, alpha: b - _scaled(a, alpha), refuses="bool")
pointwise(both("mul multiply"), operator.mul, "input scale", noop=_is_by_one)
op(
    both("div divide true_divide") + " div.Tensor_mode div.Scalar_mode",
    _Division(_divide, "input scale option", refuses="bool", noop=_is_by_one),
)
op(
    "floor_divide floor_divide.Scalar",
    _Dividing(_floor_divide, "input scale", refuses="bool complex", noop=_integers_and(1)),
)
op(
    both("remainder") + " remainder.Scalar_Tensor",
    _Dividing(lambda a, b: a % divisor(b), refuses="bool"),
)
op(both("fmod"), _Dividing(lambda a, b: p.remainder(a, divisor(b)), refuses="bool"))
pointwise("pow.Tensor_Tensor pow.Scalar", power, refuses="bool")
pointwise("pow.Tensor_Scalar", _power_by_scalar, refuses="bool", noop=lambda _, x, n: n == 1)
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


# Signs and rounding


class _Magnitude(Pointwise):
    def result_dtype(self, common: DType) -> DType:
        return {C32: F16, C64: F32, C128: F64}.get(common, common)


def _sign(x: Element) -> Element:
    return x if x.dtype.kind == "bool" else x.like(x > 0) - x.like(x < 0)


def _signbit(x: Element) -> Element:
    return (x if x.dtype.is_integral else p.copysign(1, x)) < 0


def _rounding(names: str, function: Any) -> None:
    def formula(x: Element) -> Element:
        return x if x.dtype.is_integral else function(x)

    pointwise(names, formula, refuses="bool complex", noop=_on_integers)


def _round_to(x: Element, decimals: int) -> Element:
    unit = 10.0 ** min(abs(int(decimals)), 308)
    return p.roundeven(x * unit) / unit if decimals >= 0 else p.roundeven(x / unit) * unit


op("abs absolute", _Magnitude(abs, refuses="bool"))
pointwise("sign sgn", _sign)
pointwise("signbit", _signbit, gives="bool")
pointwise(both("copysign"), p.copysign, gives="float")
pointwise("heaviside", lambda x, at_zero: where(x == 0, at_zero, x.like(x > 0)))
_rounding("floor", p.floor)
_rounding("ceil", p.ceil)
_rounding("trunc fix", p.trunc)
_rounding("round", p.roundeven)
pointwise("round.decimals", _round_to, "input option", refuses="bool int")
pointwise("frac", lambda x: x - p.trunc(x), refuses="bool int")


# Comparisons and tests


def is_finite(x: Element) -> Element:
    return x == x if x.dtype.is_integral else abs(x) < inf


def _is_infinity(x: Element, infinity: float) -> Element:
    return x != x if x.dtype.is_integral else x == infinity


def _is_close(a: Element, b: Element, rtol: Any, atol: Any, equal_nan: Element) -> Element:
    same = (a == b) | (equal_nan & (a != a) & (b != b))
    a, b = a.to(floating(a.dtype)), b.to(floating(a.dtype))
    error = abs(a - b)
    return same | (is_finite(error) & (error <= abs(b * rtol) + atol))


pointwise(both("eq"), operator.eq, gives="bool")
pointwise(both("ne not_equal"), operator.ne, gives="bool")
pointwise(both("lt less"), operator.lt, gives="bool")
pointwise(both("le less_equal"), operator.le, gives="bool")
pointwise(both("gt greater"), operator.gt, gives="bool")
pointwise(both("ge greater_equal"), operator.ge, gives="bool")
pointwise("isnan", lambda x: x != x, gives="bool")
pointwise("isfinite", is_finite, gives="bool")
pointwise("isinf", lambda x: _is_infinity(x, inf) | _is_infinity(x, -inf), gives="bool")
pointwise("isposinf", lambda x: _is_infinity(x, inf), gives="bool")
pointwise("isneginf", lambda x: _is_infinity(x, -inf), gives="bool")
pointwise("isclose", _is_close, "input input option option test", gives="bool")


# Bits


def _is_short_shift(by: Element) -> Element:
    return (by >= 0) & (by < by.dtype.bits)


def shift_left(x: Element, by: Element) -> Element:
    """Any other amount shifts every bit out."""
    is_short = _is_short_shift(by)
    return where(is_short, x << where(is_short, by, 0), 0)


def shift_right(x: Element, by: Element) -> Element:
    is_short = _is_short_shift(by)
    shifted = x >> where(is_short, by, x.dtype.bits - 1)
    return shifted if x.dtype.signed else where(is_short, shifted, 0)


def _bitwise(name: str, formula: Any) -> None:
    names = both(f"bitwise_{name} __{name}__") + f" bitwise_{name}.Scalar_Tensor"
    pointwise(names, formula, refuses="float complex")
    pointwise(f"logical_{name}", formula, "test test")


def _shift(side: str, formula: Any) -> None:
    name = f"bitwise_{side}_shift"
    names = f"{both(f'__{side[0]}shift__')} {name}.Tensor {name}.Tensor_Scalar {name}.Scalar_Tensor"
    pointwise(names, formula, refuses="bool float complex")


_bitwise("and", operator.and_)
_bitwise("or", operator.or_)
_bitwise("xor", operator.xor)
pointwise("bitwise_not", operator.invert, refuses="float complex")
pointwise("logical_not", operator.invert, "test")
_shift("left", shift_left)
_shift("right", shift_right)


# Choices


def clamp(x: Element, low: p.Operand | None = None, high: p.Operand | None = None) -> Element:
    if low is None and high is None:
        raise ShapeError("neither bound is given")
    x = x if low is None else maximum(x, low)
    return x if high is None else minimum(x, high)


def _ignoring_nan(choose: Any) -> Any:
    return lambda a, b: where(a != a, b, where(b != b, a, choose(a, b)))


class _NanToNum(Pointwise):
    """The defaults depend on the dtype of the result, not on the one that is computed in."""

    def element(
        self, backend: p.Backend, out: Shape, operands: Sequence[Any], items: Sequence[Any]
    ) -> Element:
        greatest = greatest_finite(out.dtype)
        defaults = zip(items, (None, 0.0, greatest, -greatest), strict=True)
        filled = [default if item is None else item for item, default in defaults]
        return super().element(backend, out, operands, filled)


def _nan_to_num(x: Element, nan: Any, high: Any, low: Any) -> Element:
    if x.dtype.is_integral:
        return x
    return where(x != x, nan, where(x == inf, high, where(x == -inf, low, x)))


pointwise("maximum max.other clamp_min clamp_min.Tensor", maximum)
pointwise("minimum min.other clamp_max clamp_max.Tensor", minimum)
pointwise("fmax", _ignoring_nan(maximum))
pointwise("fmin", _ignoring_nan(minimum))
pointwise("clamp clamp.Tensor clip clip.Tensor", clamp, "input input input")
pointwise("where.self where.Scalar where.ScalarSelf where.ScalarOther", where, "test input input")
pointwise(both("masked_fill"), lambda x, mask, value: where(mask, value, x), "input test")
op("aten.nan_to_num", _NanToNum(_nan_to_num, "input option option option"))
