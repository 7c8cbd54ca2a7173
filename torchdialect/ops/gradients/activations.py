"""Gradients of activations. Each takes that of the result, then the input `x` or the result `y`."""

from __future__ import annotations

from math import pi, sqrt

from torchdialect.semantics.composing import composite
from torchdialect.semantics.formulas import Formula, pointwise
from torchdialect.semantics.primitives import Element, erf, exp, log1p, tanh, where
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import ShapeError


def _sigmoid(x: Element) -> Element:
    return 1 / (1 + exp(-x))


def _gelu(g: Element, x: Element, approximate: str) -> Element:
    if approximate == "tanh":
        t = tanh(sqrt(2 / pi) * (x + 0.044715 * (x * x * x)))
        inner = sqrt(2 / pi) * (1 + 3 * 0.044715 * (x * x))
        return g * (0.5 * (1 + t) + 0.5 * x * (1 - t * t) * inner)
    if approximate != "none":
        raise ShapeError("the approximation is '{}', not 'none' or 'tanh'", approximate)
    return g * (0.5 * (1 + erf(x * sqrt(0.5))) + x * exp(-0.5 * x * x) / sqrt(2 * pi))


def _elu(
    g: Element, alpha: Element, scale: Element, input_scale: Element, is_result: bool, x: Element
) -> Element:
    slope = x + alpha * scale if is_result else alpha * scale * exp(x * input_scale)
    return g * where(x <= 0, input_scale * slope, scale)


def _mish(g: Element, x: Element) -> Element:
    t = tanh(log1p(exp(x)))
    return g * (t + x * _sigmoid(x) * (1 - t * t))


def _softplus(g: Element, x: Element, beta: Element, threshold: Element) -> Element:
    return where(x * beta > threshold, g, g * _sigmoid(x * beta))


def _logit(g: Element, x: Element, eps: Element | None) -> Element:
    slope = g / abs(x * (1 - x))  # It is not negative where it counts, but may be -0.
    if eps is None:
        return where((x < 0) | (x > 1), float("nan"), slope)
    return where((x < eps) | (x > 1 - eps), 0, slope)


def _define(names: str, formula: Formula, roles: str = "input input") -> None:
    kinds = " ".join(f"{name}_backward" for name in names.split())
    pointwise(kinds, formula, roles, refuses="bool int")


pointwise("threshold_backward", lambda g, x, at: where(x <= at, 0, g), refuses="bool")
_define("sigmoid", lambda g, y: g * (1 - y) * y)
_define("tanh", lambda g, y: g * (1 - y * y))
_define("silu", lambda g, x: g * _sigmoid(x) * (1 + x * (1 - _sigmoid(x))))
_define("gelu", _gelu, "input input option")
_define("elu", _elu, "input number number number option input")
_define("mish", _mish)
_define("softplus", _softplus)
_define("logit", _logit)
_define("leaky_relu", lambda g, x, slope: where(x > 0, g, g * slope), "input input number unused")
_define("hardtanh", lambda g, x, low, high: where((x <= low) | (x >= high), 0, g))
_define("hardsigmoid", lambda g, x: where(abs(x) < 3, g / 6, 0))
_define("hardswish", lambda g, x: where(x <= -3, 0, where(x < 3, g * (x / 3 + 0.5), g)))
_define("hardshrink softshrink", lambda g, x, width: where(abs(x) <= width, 0, g))

composite("native_dropout_backward", lambda cx, g, mask, scale: g * mask * scale, widens=True)
composite("log_sigmoid_forward", lambda cx, x: (x.log_sigmoid(), (-abs(x)).exp()))
composite("log_sigmoid_backward", lambda cx, g, x, _: g * (-x).sigmoid(), widens=True)


@composite("_prelu_kernel_backward")
def _p_relu(cx: Composer, g: Term, x: Term, slope: Term) -> tuple[Term, Term]:
    return (x > 0).op("where.self", g, g * slope), (g * x).unless(x > 0, 0)


@composite("rrelu_with_noise_backward")
def _rrelu(
    cx: Composer, g: Term, x: Term, noise: Term, low: float, high: float, training: bool, _: bool
) -> Term:
    return g * noise if training else g.leaky_relu_backward(x, (low + high) / 2, False)


@composite("glu_backward", widens=True)
def _glu(cx: Composer, g: Term, x: Term, dim: int) -> Term:
    half = g.sym_sizes[dim]
    cx.require(x.sym_sizes[dim] == 2 * half, "{} is not half of {}", g.sym_sizes, x.sym_sizes)
    value, gate = x.narrow(dim, 0, half), x.narrow(dim, half, half).sigmoid()
    return cx.call("cat", [g * gate, (g * value).sigmoid_backward(gate)], dim)
