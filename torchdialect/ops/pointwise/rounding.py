"""Pointwise signs and rounding."""

from __future__ import annotations

from torchdialect.ops.pointwise.arithmetic import both
from torchdialect.semantics import primitives as p
from torchdialect.semantics.complex_forms import by_parts
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Formula, pointwise
from torchdialect.semantics.primitives import Element, where
from torchdialect.symbolic import Shape


def _on_integers(_cx: Evaluator, x: Shape) -> bool:
    return x.dtype.is_integral


def _sign(x: Element) -> Element:
    if x.dtype.kind == "complex":
        return where(x == 0, 0, by_parts(lambda part: part / abs(x), x))
    return x if x.dtype.kind == "bool" else x.like(x > 0) - x.like(x < 0)


def _signbit(x: Element) -> Element:
    return (x if x.dtype.is_integral else p.copysign(1, x)) < 0


def _rounding(names: str, function: Formula) -> None:
    def formula(x: Element) -> Element:
        return x if x.dtype.is_integral else function(x)

    pointwise(names, formula, refuses="bool complex", noop=_on_integers)


def _round_to(x: Element, decimals: int) -> Element:
    unit = 10.0 ** min(abs(int(decimals)), 308)
    return p.roundeven(x * unit) / unit if decimals >= 0 else p.roundeven(x / unit) * unit


pointwise("abs absolute", abs, gives="real", refuses="bool")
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
