"""Arithmetic, comparisons, logic and activations."""

from __future__ import annotations

from functools import reduce

from torchdialect.importers.onnx.node import Node, NodeRule, rule
from torchdialect.semantics.terms import Term
from torchdialect.symbolic.dtypes import F32, F64

_SAME_NAME = (
    "Abs Ceil Erf Exp Expm1 Floor HardSwish IsNaN Log Log1p Mish Neg Reciprocal Relu Round Sigmoid"
    " Softplus Sqrt Sin Cos Tan Sinh Cosh Tanh Asin Acos Atan Asinh Acosh Atanh"
)
_SAME_IN_ATEN = {
    **{name: name.lower() for name in _SAME_NAME.split()},
    "Add": "add.Tensor",
    "Sub": "sub.Tensor",
    "Mul": "mul.Tensor",
    "Equal": "eq.Tensor",
    "Less": "lt.Tensor",
    "LessOrEqual": "le.Tensor",
    "Greater": "gt.Tensor",
    "GreaterOrEqual": "ge.Tensor",
    "And": "logical_and",
    "Or": "logical_or",
    "Xor": "logical_xor",
    "Not": "logical_not",
    "BitwiseAnd": "bitwise_and.Tensor",
    "BitwiseOr": "bitwise_or.Tensor",
    "BitwiseXor": "bitwise_xor.Tensor",
    "BitwiseNot": "bitwise_not",
    "Where": "where.self",
}


def _calling(kind: str) -> NodeRule:
    return lambda node, *inputs: node.call(kind, *inputs)


for name, kind in _SAME_IN_ATEN.items():
    rule(name, _calling(kind))

rule("Identity", lambda node, x=None: x)
rule("Sum", lambda node, *inputs: reduce(Term.__add__, inputs))
rule("Mean", lambda node, *inputs: reduce(Term.__add__, inputs) / len(inputs))
rule("Max", lambda node, *inputs: reduce(lambda a, b: a.maximum(b), inputs))
rule("Min", lambda node, *inputs: reduce(lambda a, b: a.minimum(b), inputs))
rule(
    "Div", lambda node, a, b: a.op("div.Tensor_mode", b, "trunc") if a.dtype.is_integral else a / b
)
rule("Mod", lambda node, a, b, *, fmod=0: a.op("fmod.Tensor", b) if fmod else a % b)
rule(
    "Sign",
    lambda node, x: x.isnan().op("where.self", x, x.sign()) if x.dtype.is_float else x.sign(),
)


@rule("Pow")
def power(node: Node, x: Term, exponent: Term) -> Term:
    """The result has the dtype of the base."""
    is_one_number = exponent.rank <= x.rank and node.proves(exponent.sym_numel() == 1)
    if x.dtype.is_float and is_one_number and (known := node.known(exponent)):
        return x ** known[0]
    if x.dtype.is_float or exponent.dtype.is_integral:
        return (x**exponent).to(x.dtype)
    return (x.to(F64) ** exponent.to(F64)).to(x.dtype)


@rule("IsInf")
def is_inf(node: Node, x: Term, *, detect_negative: int = 1, detect_positive: int = 1) -> Term:
    x = x.to(F32) if x.dtype.bits < 16 else x
    if detect_negative and detect_positive:
        return x.isinf()
    if detect_negative or detect_positive:
        return x.eq(float("inf") if detect_positive else float("-inf"))
    return x < x


@rule("BitShift")
def bit_shift(node: Node, x: Term, amount: Term, *, direction: str) -> Term:
    return x.op(f"bitwise_{direction.lower()}_shift.Tensor", amount)


@rule("Clip")
def clip(
    node: Node, x: Term, min: Term | float | None = None, max: Term | float | None = None
) -> Term:
    if min is None and max is None:
        return x
    known = [[None] if bound is None else node.known(bound) for bound in (min, max)]
    if known[0] and known[1] and x.dtype.signed:
        return x.op("clamp", known[0][0], known[1][0])
    return x.op(
        "clamp.Tensor", *(bound.view() if isinstance(bound, Term) else None for bound in (min, max))
    )


rule("LeakyRelu", lambda node, x, *, alpha=0.01: x.leaky_relu(alpha))
rule("PRelu", lambda node, x, slope: (x < 0).op("where.self", x * slope, x))
rule("ThresholdedRelu", lambda node, x, *, alpha=1.0: x.unless(~(x > alpha), 0))
rule("Elu", lambda node, x, *, alpha=1.0: x.elu(alpha))
rule("Selu", lambda node, x, *, alpha=1.6732632, gamma=1.050701: x.elu(alpha, gamma))
rule("Celu", lambda node, x, *, alpha=1.0: x.celu(alpha))
rule("Gelu", lambda node, x, *, approximate="none": x.op("gelu", approximate), since=20)
rule("HardSigmoid", lambda node, x, *, alpha=0.2, beta=0.5: (x * alpha + beta).op("clamp", 0, 1))
rule("Softsign", lambda node, x: x / (abs(x) + 1))
rule("Swish", lambda node, x, *, alpha=1.0: x.silu() if alpha == 1 else x * (x * alpha).sigmoid())
