"""Activations."""

from __future__ import annotations

from math import pi, sqrt

from torchdialect.ops.pointwise.choices import clamp
from torchdialect.semantics import primitives as p
from torchdialect.semantics.checks import require_float
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import pointwise
from torchdialect.semantics.primitives import (
    Element,
    Operand,
    erf,
    exp,
    expm1,
    log1p,
    maximum,
    tanh,
    where,
)
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError


def _gelu(x: Element, approximate: str) -> Element:
    if approximate == "tanh":
        return 0.5 * x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * (x * x * x))))
    if approximate != "none":
        raise ShapeError("the approximation is '{}', not 'none' or 'tanh'", approximate)
    return 0.5 * x * (1 + erf(x * sqrt(0.5)))


def _elu(x: Element, alpha: Operand, scale: Operand = 1, input_scale: Operand = 1) -> Element:
    return where(x < 0, expm1(x * input_scale) * alpha, x) * scale


def _softplus(x: Element, beta: Element, threshold: Element) -> Element:
    return where(x * beta > threshold, x, log1p(exp(x * beta)) / beta)


def _leaky_relu(x: Element, slope: Element) -> Element:
    return where(x > 0, x, x * slope)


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
    return x.narrow(dim, 0, half) * x.narrow(dim, half, half).sigmoid()
