"""Continuous distributions, each a function of uniform numbers."""

from __future__ import annotations

from math import inf, pi
from typing import Any

from torchdialect.ops.creation.shapes import as_operand, like_operand, of_sizes, skipping
from torchdialect.ops.random.generator import drawable, fractions, require_within
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import real_dtype
from torchdialect.semantics.record import Rule
from torchdialect.semantics.sizes import broadcast
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Shape


def exponentials(cx: Composer, like: Shape) -> Term:
    return -(-fractions(cx, like)).log1p()


def _standard_normal(cx: Composer, *_: object) -> Term:
    """By Box and Muller. Each part of a complex number has half of the variance."""
    like = cx.out.with_dtype(real_dtype(cx.out.dtype))
    squares, angles = exponentials(cx, like), fractions(cx, like) * (2 * pi)
    if like.dtype is not cx.out.dtype:
        return squares.sqrt().polar(angles)
    return (squares * 2).sqrt() * angles.cos()


def _of_floats(shape: Rule) -> Rule:
    return lambda cx, *operands: drawable(shape(cx, *operands))


def _drawn(cx: Composer, kind: str) -> Term:
    return cx.call(kind, list(cx.out.sym_sizes), cx.out.dtype)


composite("randn", _standard_normal, shape=_of_floats(of_sizes))
for _name in ("rand", "randn"):
    for _suffix, _shape in (
        (".generator", skipping(1, of_sizes)),
        ("_like", like_operand),
        ("_like.generator", skipping(1, like_operand)),
    ):
        composite(
            _name + _suffix, lambda cx, *_, kind=_name: _drawn(cx, kind), shape=_of_floats(_shape)
        )

_as_floats = _of_floats(as_operand)


@composite("aten.uniform", shape=_as_floats)
def _uniform(cx: Composer, _x: Value, low: Scalar, high: Scalar, *_: object) -> Term:
    if isinstance(low, int | float):
        require_within("upper bound", high, low, inf)
    share = fractions(cx, cx.out)
    if share.dtype.kind == "complex":
        return share * (share.scalar(high) - low) + share.scalar(1 + 1j) * low
    y = (share * (share.scalar(high) - low) + low).to(cx.out.dtype)
    return y.unless(y.eq(y.scalar(high)), low)  # Rounding must not reach the open end.


def _normal(cx: Composer, mean: Term | Scalar, deviation: Term | Scalar, *_: object) -> Term:
    require_within("standard deviation", deviation, 0, inf)
    return _drawn(cx, "randn") * deviation + mean


def _normal_shape(cx: Evaluator, *operands: Value) -> Shape:
    tensors = [x for x in operands if isinstance(x, Shape)]
    return as_operand(cx, tensors[0].with_sizes(*broadcast(cx, *tensors)))


def _sized(at: int, code: int) -> Rule:
    """The shape rule of an op that has its sizes and its dtype as these operands."""

    def shape(cx: Evaluator, *operands: Any) -> Shape:
        return drawable(of_sizes(cx, operands[at], operands[code]))

    return shape


composite(
    "normal.Tensor_Tensor normal.Tensor_float normal.float_Tensor",
    _normal,
    shape=_of_floats(_normal_shape),
)
composite("normal.float_float", _normal, shape=_sized(2, 4))
composite("normal_functional", lambda cx, _x, *rest: _normal(cx, *rest), shape=_as_floats)
composite("prims.normal", lambda cx, _sizes, *rest: _normal(cx, *rest), shape=_sized(0, 3))
composite("prims.uniform", _uniform, shape=_sized(0, 3))
composite("log_normal", lambda cx, _x, *rest: _normal(cx, *rest).exp(), shape=_as_floats)


@composite("aten.exponential", shape=_as_floats)
def _exponential(cx: Composer, x: Term, rate: Scalar, _generator: None) -> Term:
    require_within("rate", rate, 0, inf)
    return exponentials(cx, x) / rate


@composite("aten.cauchy", shape=_as_floats)
def _cauchy(cx: Composer, x: Term, median: Scalar, spread: Scalar, _generator: None) -> Term:
    require_within("spread", spread, 0, inf)
    return ((fractions(cx, x) - 0.5) * pi).tan() * spread + median
