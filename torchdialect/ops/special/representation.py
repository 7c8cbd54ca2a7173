"""What numbers are made of: exponents, neighbouring floats, and common factors."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from torchdialect.semantics import primitives as p
from torchdialect.semantics.arrays import greatest_finite
from torchdialect.semantics.complex_forms import hypot
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Given, Pointwise, pointwise
from torchdialect.semantics.primitives import Backend, Data, Element, State, iterate, where
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import DType, Shape, Undecided
from torchdialect.symbolic.dtypes import BF16, F16, F32, F64, S32

_NOT_FLOATS = "bool int complex"

# The bits of fraction, and the exponent of the least number above 0.
_FORMATS = {F16: (10, -24), BF16: (7, -133), F32: (23, -149), F64: (52, -1074)}


def _split(x: Element) -> tuple[Element, Element]:
    """`frexp`, by exact scalings. A cast to bits would not survive a demotion of f64."""
    size, exponent = abs(x), x.like(1)
    longest = 9 if x.dtype is F64 else 6
    for bit in (longest, *range(longest, -1, -1)):
        step = 2**bit
        is_big, is_small = size >= 2.0**step, size < 2.0 ** (1 - step)
        size = where(is_big, size * 2.0**-step, where(is_small, size * 2.0**step, size))
        exponent = where(is_big, exponent + step, where(is_small, exponent - step, exponent))
    is_ordinary = (x != 0) & (abs(x) < inf)
    return where(is_ordinary, where(x < 0, -size, size) / 2, x), where(is_ordinary, exponent, 0)


class _Exponent(Pointwise):
    def shape(self, cx: Evaluator, *operands: Value) -> Shape:
        return super().shape(cx, *operands).with_dtype(S32)


_FREXP = (
    Pointwise(lambda x: _split(x)[0], refuses=_NOT_FLOATS),
    _Exponent(lambda x: _split(x)[1], refuses=_NOT_FLOATS),
)


@composite("aten.frexp.Tensor")
def _frexp(cx: Composer, x: Term) -> tuple[Term, ...]:
    return tuple(cx.apply("aten.frexp.Tensor", record, (x,)) for record in _FREXP)


def _next_after(x: Element, goal: Element, dtype: DType) -> Element:
    (fraction, least), size = _FORMATS[dtype], abs(x)
    mantissa, grows = _split(size)[0], (x == 0) | ((goal > x) ^ (x < 0))
    gap = size / (2 * mantissa) * 2.0**-fraction
    gap = where(x == 0, 0, where(~grows & (mantissa == 0.5), gap / 2, gap))
    gap = p.maximum(gap, 2.0**least)
    size = where(size == inf, greatest_finite(dtype), where(grows, size + gap, size - gap))
    moved = where((x < 0) | ((x == 0) & (goal < 0)), -size, size)
    return where((x == goal) | (goal != goal), goal, moved)


class _NextAfter(Pointwise):
    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Given], items: Sequence[Data]
    ) -> Element:
        if out.dtype not in _FORMATS:
            raise Undecided(f"the op has no rule for {out.dtype}")
        x, goal = (backend.element(item, out.dtype).to(widened(out.dtype)) for item in items)
        return self.formula(x, goal, out.dtype).to(out.dtype)


def _gcd(a: Element, b: Element) -> Element:
    def step(a: Element, b: Element) -> State:
        return [b, p.remainder(a, where(b == 0, 1, b))]

    return abs(iterate([a, b], lambda _, b: b != 0, step)[0])


def _lcm(a: Element, b: Element) -> Element:
    if a.dtype.bits < 32:  # As in C, the product of narrow integers is cut only at the end.
        a, b = a.to(S32), b.to(S32)
    common = _gcd(a, b)
    return abs(a / where(common == 0, 1, common) * b)


op("nextafter", _NextAfter(_next_after, refuses=_NOT_FLOATS))
pointwise("hypot", hypot, refuses=_NOT_FLOATS)
pointwise("gcd", _gcd, refuses="bool float complex")
pointwise("lcm", _lcm, refuses="bool float complex")
