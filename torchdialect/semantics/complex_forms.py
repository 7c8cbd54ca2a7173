"""The primitives on complex numbers, as formulas over their two parts."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from math import log as ln

from torchdialect.semantics import primitives as p
from torchdialect.semantics.primitives import (
    Element,
    Primitive,
    atan2,
    copysign,
    cos,
    exp,
    from_parts,
    imag,
    log,
    log1p,
    real,
    real_dtype,
    sin,
    sqrt,
    where,
)
from torchdialect.symbolic.dtypes import BOOL, DType

Form = Callable[..., Element]


def parts(z: Element) -> tuple[Element, Element]:
    return real(z), imag(z)


def by_parts(function: Form, *numbers: Element) -> Element:
    """A function of the real parts, and the same of the imaginary ones."""
    return from_parts(function(*map(real, numbers)), function(*map(imag, numbers)))


def conjugate(z: Element) -> Element:
    return from_parts(real(z), -imag(z))


def converted(x: Element, dtype: DType) -> Element:
    """`Tensor.to`, from or to a complex dtype."""
    part = real_dtype(dtype)
    if x.dtype.kind != "complex":
        return from_parts(x.to(part), 0)
    if dtype.kind == "complex":
        return by_parts(lambda each: each.to(part), x)
    return x != 0 if dtype is BOOL else real(x).to(dtype)


def hypot(a: Element, b: Element) -> Element:
    """Without a square that could overflow. An infinity wins over a NaN."""
    a, b = abs(a), abs(b)
    long = p.maximum(a, b)
    ratio = where(long == 0, 0, p.minimum(a, b) / long)
    return where((a == inf) | (b == inf), inf, long * sqrt(1 + ratio * ratio))


def _multiply(z: Element, w: Element) -> Element:
    (a, b), (c, d) = parts(z), parts(w)
    return from_parts(a * c - b * d, a * d + b * c)


def _divide(z: Element, w: Element) -> Element:
    """Both are first divided by the greater part of `w`, so that nothing overflows."""
    (a, b), (c, d) = parts(z), parts(w)
    is_flat = abs(c) >= abs(d)
    u, v = where(is_flat, 1, c / d), where(is_flat, d / c, 1)
    size = where(is_flat, c + d * v, c * u + d)
    quotient = from_parts((a * u + b * v) / size, (b * u - a * v) / size)
    return where(w == 0, by_parts(lambda part: part / 0, z), quotient)


def _times(size: Element, factor: Element) -> Element:
    """A factor of 0 is exact, and so wins over a size that has overflowed."""
    return where(factor == 0, factor * copysign(1, size), size * factor)


def _exp(z: Element) -> Element:
    a, b = parts(z)
    return from_parts(exp(a) * cos(b), _times(exp(a), sin(b)))


def _expm1(z: Element) -> Element:
    a, b = parts(z)
    half = sin(b / 2)
    return from_parts(p.expm1(a) * cos(b) - 2 * half * half, imag(exp(z)))


def _log1p(z: Element) -> Element:
    a, b = parts(z)
    size = where(abs(z) < 0.5, log1p(a * (2 + a) + b * b) / 2, log(hypot(1 + a, b)))
    return from_parts(size, atan2(b, 1 + a))


def _sqrt(z: Element) -> Element:
    a, b = parts(z)
    long = sqrt(abs(a) / 2 + abs(z) / 2)
    short = where(long == 0, 0, where(abs(b) == inf, inf, abs(b) / (2 * long)))
    return from_parts(where(a < 0, short, long), copysign(where(a < 0, long, short), b))


def _power(z: Element, w: Element) -> Element:
    return where(w == 0, 1, where((z == 0) & (real(w) > 0), 0, exp(w * log(z))))


def _sinh(z: Element) -> Element:
    a, b = parts(z)
    return from_parts(p.sinh(a) * cos(b), _times(p.cosh(a), sin(b)))


def _cosh(z: Element) -> Element:
    a, b = parts(z)
    return from_parts(p.cosh(a) * cos(b), _times(p.sinh(a), sin(b)))


def _tanh(z: Element) -> Element:
    a, b = p.tanh(real(z)), p.tan(imag(z))
    return from_parts(a, b) / from_parts(1, a * b)


def _roots_beside_one(z: Element) -> tuple[Element, Element]:
    """Of `1 - z` and `1 + z`. The sign of a zero imaginary part picks the side of a branch cut."""
    a, b = parts(z)
    return sqrt(from_parts(1 - a, -b)), sqrt(from_parts(1 + a, b))


def _asin(z: Element) -> Element:
    below, above = _roots_beside_one(z)
    angle = atan2(real(z), real(below * above))
    return from_parts(angle, p.asinh(imag(conjugate(below) * above)))


def _acos(z: Element) -> Element:
    below, above = _roots_beside_one(z)
    return from_parts(2 * atan2(real(below), real(above)), -imag(_asin(z)))


def _acosh(z: Element) -> Element:
    a, b = parts(_acos(z))
    return from_parts(abs(b), copysign(a, imag(z)))


def _times_i(z: Element) -> Element:
    return from_parts(-imag(z), real(z))


def _turned(function: Form) -> Form:
    """`function(i z) / i`, which makes a circular function of a hyperbolic one, and back."""
    return lambda z: -_times_i(function(_times_i(z)))


_FORMS: dict[Primitive, Form] = {
    p.add: lambda z, w: by_parts(p.add, z, w),
    p.subtract: lambda z, w: by_parts(p.subtract, z, w),
    p.negative: lambda z: by_parts(p.negative, z),
    p.multiply: _multiply,
    p.divide: _divide,
    p.absolute: lambda z: hypot(*parts(z)),
    p.equal: lambda z, w: (real(z) == real(w)) & (imag(z) == imag(w)),
    p.not_equal: lambda z, w: ~(z == w),
    p.where: lambda test, z, w: by_parts(lambda a, b: where(test, a, b), z, w),
    p.power: _power,
    p.sqrt: _sqrt,
    p.rsqrt: lambda z: 1 / sqrt(z),
    p.exp: _exp,
    p.exp2: lambda z: exp(by_parts(lambda part: part * ln(2), z)),
    p.expm1: _expm1,
    p.log: lambda z: from_parts(log(abs(z)), atan2(imag(z), real(z))),
    p.log2: lambda z: by_parts(lambda part: part / ln(2), log(z)),
    p.log10: lambda z: by_parts(lambda part: part / ln(10), log(z)),
    p.log1p: _log1p,
    p.sinh: _sinh,
    p.cosh: _cosh,
    p.tanh: _tanh,
    p.sin: _turned(p.sinh),
    p.cos: lambda z: p.cosh(_times_i(z)),
    p.tan: _turned(p.tanh),
    p.asin: _asin,
    p.acos: _acos,
    p.atan: _turned(p.atanh),
    p.asinh: _turned(p.asin),
    p.acosh: _acosh,
    p.atanh: lambda z: by_parts(lambda a, b: (a - b) / 2, log1p(z), log1p(-z)),
}

for _primitive, _form in _FORMS.items():
    _primitive.define_on_complex(_form)
