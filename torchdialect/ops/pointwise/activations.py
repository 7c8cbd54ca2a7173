"""Pointwise transcendental functions, and the activations that are built from them."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, pi, sqrt
from math import log as ln
from typing import Any

from torchdialect.ops.pointwise.arithmetic import clamp, power
from torchdialect.semantics import primitives as p
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Pointwise, pointwise
from torchdialect.semantics.primitives import (
    Element,
    erf,
    exp,
    expm1,
    log,
    log1p,
    maximum,
    tanh,
    where,
)
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import DType, Shape, ShapeError, Undecided
from torchdialect.symbolic.dtypes import C128, F64


def _sigmoid(x: Element) -> Element:
    return 1 / (1 + exp(-x))


def _logit(x: Element, eps: Element | None) -> Element:
    if eps is not None:
        x = where(x < eps, eps, where(x > 1 - eps, 1 - eps, x))
    return log(x / (1 - x))


def _log_add_exp(a: Element, b: Element, log_of_base: float = 1) -> Element:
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
    def promoted(self, operands: Sequence[Any]) -> DType:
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
pointwise("logaddexp", _log_add_exp, "input input", refuses="bool int")
pointwise("logaddexp2", lambda a, b: _log_add_exp(a, b, ln(2)), "input input", refuses="bool int")
op("aten.float_power.Tensor_Tensor", _FloatPower(power))


def _gelu(x: Element, approximate: str) -> Element:
    if approximate == "tanh":
        return 0.5 * x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * (x * x * x))))
    if approximate != "none":
        raise ShapeError("the approximation is '{}', not 'none' or 'tanh'", approximate)
    return 0.5 * x * (1 + erf(x * sqrt(0.5)))


def _elu(x: Element, alpha: Any, scale: Any = 1, input_scale: Any = 1) -> Element:
    return where(x < 0, expm1(x * input_scale) * alpha, x) * scale


def _softplus(x: Element, beta: Element, threshold: Element) -> Element:
    return where(x * beta > threshold, x, log1p(exp(x * beta)) / beta)


def _leaky_relu(x: Element, slope: Element) -> Element:
    return where(x > 0, x, x * slope)


def _rrelu(x: Element, lower: Element, upper: Element, training: bool) -> Element:
    if training:
        raise Undecided("the slopes are random in training")
    return _leaky_relu(x, (lower + upper) / 2)


pointwise("relu", lambda x: maximum(x, 0), refuses="bool")
pointwise("relu6", lambda x: clamp(x, 0, 6), refuses="bool")
pointwise("hardtanh", clamp, "input", refuses="bool")
pointwise("threshold", lambda x, at, value: where(x <= at, value, x), "input", refuses="bool")
pointwise("gelu", _gelu, "input option", refuses="bool int")
pointwise("silu", lambda x: x / (1 + exp(-x)), "input", refuses="bool int")
pointwise("mish", lambda x: x * tanh(log1p(exp(x))), "input", refuses="bool int")
pointwise("elu", _elu, "input", refuses="bool int")
pointwise(
    "selu", lambda x: _elu(x, 1.6732632423543772, 1.0507009873554805), "input", refuses="bool int"
)
pointwise("celu", lambda x, alpha: _elu(x, alpha, 1, 1 / alpha), "input", refuses="bool int")
pointwise("softplus", _softplus, "input", refuses="bool int")
pointwise("leaky_relu", _leaky_relu, "input", refuses="bool int")
pointwise("_prelu_kernel", _leaky_relu, "input input", refuses="bool int")
pointwise("rrelu", _rrelu, "input number number option unused", refuses="bool int")
pointwise("hardsigmoid", lambda x: clamp(x + 3, 0, 6) / 6, "input", refuses="bool int")
pointwise("hardswish", lambda x: x * clamp(x + 3, 0, 6) / 6, "input", refuses="bool int")
pointwise("hardshrink", lambda x, width: where(abs(x) <= width, 0, x), "input", refuses="bool int")
pointwise("softshrink", lambda x, width: x - clamp(x, -width, width), "input", refuses="bool int")
pointwise(
    "log_sigmoid", lambda x: p.minimum(x, 0) - log1p(exp(-abs(x))), "input", refuses="bool int"
)


@composite("aten.prelu")
def _p_relu(cx: Composer, x: Term, slopes: Term) -> Term:
    count, channels = slopes.sym_numel(), x.sym_sizes[1] if x.rank > 1 else 1
    message = "there are {} slopes for {} channels"
    cx.require((count == 1) | (count == channels), message, count, channels)
    sizes = [count] + [1] * (x.rank - 2) if x.rank > 1 else []
    return cx.call("aten._prelu_kernel", x, cx.call("aten.reshape", slopes, sizes))


def _halved(cx: Evaluator, x: Shape, dim: int) -> Shape:
    cx.require(x.rank > 0, "a tensor of rank 0 has no halves")
    sizes, at = list(x.sym_sizes), wrap_dim(dim, x.rank)
    cx.require(sizes[at] % 2 == 0, "the size {} is odd", sizes[at])
    sizes[at] //= 2
    return require_float(x).with_sizes(*sizes)


@composite("aten.glu", shape=_halved, widens=True)
def _glu(cx: Composer, x: Term, dim: int) -> Term:
    half = cx.out.sym_sizes[dim]
    return x.op("narrow", dim, 0, half) * x.op("narrow", dim, half, half).op("sigmoid")
