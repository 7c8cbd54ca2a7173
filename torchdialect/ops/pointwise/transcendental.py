"""Pointwise transcendental functions."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, pi, sqrt
from math import log as ln

from torchdialect.ops.pointwise.arithmetic import power, power_by_scalar
from torchdialect.semantics import primitives as p
from torchdialect.semantics.formulas import Given, Pointwise, pointwise
from torchdialect.semantics.primitives import (
    Element,
    erf,
    exp,
    log,
    log1p,
    maximum,
    where,
)
from torchdialect.semantics.record import op
from torchdialect.symbolic import DType
from torchdialect.symbolic.dtypes import C128, F64


def _sigmoid(x: Element) -> Element:
    return 1 / (1 + exp(-x))


def _logit(x: Element, eps: Element | None) -> Element:
    if eps is not None:
        x = where(x < eps, eps, where(x > 1 - eps, 1 - eps, x))
    return log(x / (1 - x))


def log_add_exp(a: Element, b: Element, log_of_base: float = 1) -> Element:
    gap = where(a == b, 0, abs(a - b))  # Equal infinities have no difference.
    return maximum(a, b) + log1p(exp(-gap * log_of_base)) / log_of_base


def _erfinv(y: Element) -> Element:
    """Winitzki's estimate, then Newton's method."""
    tail = log1p(-y) + log1p(y)
    shift = 2 / (pi * 0.147) + tail / 2
    x = p.copysign(p.sqrt(abs(p.sqrt(shift * shift - tail / 0.147) - shift)), y)
    for _ in range(3):
        x = x - (erf(x) - y) * (sqrt(pi) / 2) * exp(x * x)
    return where(abs(y) == 1, y * inf, x)


class _FloatPower(Pointwise):
    def promoted(self, operands: Sequence[Given]) -> DType:
        return C128 if super().promoted(operands).kind == "complex" else F64


for _name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "log", "log2", "log10", "rsqrt", "exp"):
    pointwise(_name, getattr(p, _name), gives="float")
for _name in ("asin", "acos", "atan", "asinh", "acosh", "atanh", "atan2"):
    pointwise(f"{_name} arc{_name[1:]}", getattr(p, _name), gives="float")
for _name in ("erf", "erfc", "exp2", "expm1", "log1p"):
    pointwise(f"{_name} special_{_name}", getattr(p, _name), gives="float")
pointwise("sqrt prims.sqrt", p.sqrt, gives="float")
pointwise("erfinv special_erfinv", _erfinv, gives="float")
pointwise("sigmoid special_expit", _sigmoid, gives="float")
pointwise("logit special_logit", _logit, "input", gives="float")
pointwise("sinc", lambda x: where(x == 0, 1, p.sin(x * pi) / (x * pi)), gives="float")
pointwise("deg2rad", lambda x: x * (pi / 180), gives="float")
pointwise("rad2deg", lambda x: x * (180 / pi), gives="float")
pointwise("ldexp.Tensor", lambda x, n: x * p.exp2(n), gives="float")
pointwise(
    "xlogy.Tensor xlogy.Scalar_Self xlogy.Scalar_Other",
    lambda x, y: where((x == 0) & (y == y), 0, x * log(y)),
    gives="float",
)
pointwise("logaddexp", log_add_exp, "input input", refuses="bool int")
pointwise("logaddexp2", lambda a, b: log_add_exp(a, b, ln(2)), "input input", refuses="bool int")
op("float_power.Tensor_Tensor float_power.Scalar", _FloatPower(power))
op("float_power.Tensor_Scalar", _FloatPower(power_by_scalar))
