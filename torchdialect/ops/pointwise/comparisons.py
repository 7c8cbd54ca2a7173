"""Pointwise comparisons and tests."""

from __future__ import annotations

import operator
from math import inf

from torchdialect.ops.pointwise.arithmetic import both
from torchdialect.semantics.formulas import pointwise
from torchdialect.semantics.primitives import Element, imag, real
from torchdialect.semantics.promotion import floating


def is_finite(x: Element) -> Element:
    if x.dtype.kind == "complex":
        return is_finite(real(x)) & is_finite(imag(x))
    return x == x if x.dtype.is_integral else abs(x) < inf


def _is_infinity(x: Element, infinity: float) -> Element:
    return x != x if x.dtype.is_integral else x == infinity


def _is_infinite(x: Element) -> Element:
    if x.dtype.kind == "complex":
        return _is_infinite(real(x)) | _is_infinite(imag(x))
    return _is_infinity(x, inf) | _is_infinity(x, -inf)


def _is_close(a: Element, b: Element, rtol: float, atol: float, equal_nan: Element) -> Element:
    same = (a == b) | (equal_nan & (a != a) & (b != b))
    a, b = a.to(floating(a.dtype)), b.to(floating(a.dtype))
    error = abs(a - b)
    return same | (is_finite(error) & (error <= abs(b * rtol) + atol))


pointwise(both("eq"), operator.eq, gives="bool", with_itself=True)
pointwise(both("ne not_equal"), operator.ne, gives="bool", with_itself=False)
pointwise(both("lt less"), operator.lt, gives="bool", with_itself=False)
pointwise(both("le less_equal"), operator.le, gives="bool", with_itself=True)
pointwise(both("gt greater"), operator.gt, gives="bool", with_itself=False)
pointwise(both("ge greater_equal"), operator.ge, gives="bool", with_itself=True)
pointwise("isnan", lambda x: x != x, gives="bool")
pointwise("isfinite", is_finite, gives="bool")
pointwise("isinf", _is_infinite, gives="bool")
pointwise("isposinf", lambda x: _is_infinity(x, inf), gives="bool", refuses="complex")
pointwise("isneginf", lambda x: _is_infinity(x, -inf), gives="bool", refuses="complex")
pointwise("isclose", _is_close, "input input option option test", gives="bool")
