"""Pointwise transcendental functions, and the activations that are built from them."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, pi, sqrt
from math import log as ln
from typing import Any

from torchdialect.ops.pointwise.arithmetic import clamp, power
from torchdialect.semantics import primitives as p
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.composing import Term, composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Formula, Pointwise, pointwise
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
from torchdialect.semantics.record import define, op
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.symbolic import DType, Shape, ShapeError, Undecided
from torchdialect.symbolic.dtypes import C128, F64


def function(names: str, formula: Formula, roles: str = "input input") -> None:
    """Ops that give a float for an integer."""
    pointwise(names, formula, roles, gives="float")


def activation(names: str, formula: Formula, roles: str = "input") -> None:
    """Ops that take floats only."""
    pointwise(names, formula, roles, refuses="bool int")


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
    function(_name, getattr(p, _name))
for _name in ("asin", "acos", "atan", "asinh", "acosh", "atanh", "atan2"):
    function(f"{_name} arc{_name[1:]}", getattr(p, _name))
for _name in ("erf", "erfc", "exp2", "expm1", "log1p"):
    function(f"{_name} special_{_name}", getattr(p, _name))
function("sqrt prims.sqrt", p.sqrt)
function("erfinv special_erfinv", _erfinv)
function("sigmoid special_expit", _sigmoid)
function("logit special_logit", _logit, "input")
function("sinc", lambda x: where(x == 0, 1, p.sin(x * pi) / (x * pi)))
function("deg2rad", lambda x: x * (pi / 180))
function("rad2deg", lambda x: x * (180 / pi))
function("ldexp.Tensor", lambda x, n: x * p.exp2(n))
function(
    "xlogy.Tensor xlogy.Scalar_Self xlogy.Scalar_Other",
    lambda x, y: where((x == 0) & (y == y), 0, x * log(y)),
)
activation("logaddexp", _log_add_exp, "input input")
activation("logaddexp2", lambda a, b: _log_add_exp(a, b, ln(2)), "input input")
define("aten.float_power.Tensor_Tensor", _FloatPower(power))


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
activation("gelu", _gelu, "input option")
activation("silu", lambda x: x / (1 + exp(-x)))
activation("mish", lambda x: x * tanh(log1p(exp(x))))
activation("elu", _elu)
activation("selu", lambda x: _elu(x, 1.6732632423543772, 1.0507009873554805))
activation("celu", lambda x, alpha: _elu(x, alpha, 1, 1 / alpha))
activation("softplus", _softplus)
activation("leaky_relu", _leaky_relu)
activation("_prelu_kernel", _leaky_relu, "input input")
activation("rrelu", _rrelu, "input number number option unused")
activation("hardsigmoid", lambda x: clamp(x + 3, 0, 6) / 6)
activation("hardswish", lambda x: x * clamp(x + 3, 0, 6) / 6)
activation("hardshrink", lambda x, width: where(abs(x) <= width, 0, x))
activation("softshrink", lambda x, width: x - clamp(x, -width, width))
activation("log_sigmoid", lambda x: p.minimum(x, 0) - log1p(exp(-abs(x))))


@op("aten.prelu")
class PRelu:
    @staticmethod
    def compose(cx: Evaluator, x: Shape, slopes: Shape) -> Any:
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


@composite("aten.glu", _halved)
def _glu(out: Shape, x: Term, dim: int) -> Term:
    half = out.sym_sizes[dim]
    return x.op("narrow", dim, 0, half) * x.op("narrow", dim, half, half).op("sigmoid")
