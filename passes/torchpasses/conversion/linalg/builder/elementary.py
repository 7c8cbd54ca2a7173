"""The primitives for which MLIR's own op will not do, written in terms of the others.

IREE's CPU code has no libm. It cannot link `trunc`, `log10` or most functions of f64, has no
`ipowi`, and its expansions of `powf`, `atan2` and `asinh` fail on zeros, signs or large operands.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import factorial, inf, nan, pi, prod
from math import log as ln

from torchdialect.semantics import primitives as p
from torchdialect.semantics.primitives import (
    Element,
    Primitive,
    atan,
    copysign,
    cos,
    erf,
    exp,
    expm1,
    floor,
    log,
    log1p,
    maximum,
    minimum,
    remainder,
    roundeven,
    sin,
    sqrt,
    trunc,
    where,
)
from torchdialect.symbolic.dtypes import F64, DType

_powf = Primitive("powf", "float", p.power.python, p.power.numpy, p.power.mlir)
"""`power` as the bare op."""

# Their sum is pi, and the first two have few enough bits for a product with a count to be exact.
_PI_IN_PARTS = (3.1415926218032837, 3.1786509424591713e-08, 1.2246467991473532e-16)
_SINE_SERIES = [(-1) ** n / factorial(2 * n + 1) for n in range(12)]
_ARCTANGENT_SERIES = [(-1) ** n / (2 * n + 1) for n in range(12)]
_ERF_SERIES = [2**n / prod(range(1, 2 * n + 2, 2)) for n in range(104)]


def _odd_series(x: Element, coefficients: Sequence[float]) -> Element:
    square, total = x * x, x.like(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        total = total * square + coefficient
    return total * x


def _negated_if(test: Element, x: Element) -> Element:
    return where(test, -x, x)


def _has_sign_bit(x: Element) -> Element:
    """Without `copysign`, which IREE lacks outside of kernels."""
    return (x < 0) | (1 / x < 0)


def _is_odd(x: Element) -> Element:
    return x - 2 * floor(x / 2) == 1


def _logarithm(x: Element, base: int) -> Element:
    """A power of the base gives its exponent exactly."""
    result = log(x) / ln(base)
    whole, rounding = roundeven(result), 2.0 ** (-52 if x.dtype.bits == 64 else -23)
    return where(abs(result - whole) < abs(whole) * rounding, whole, result)


def _float_power(x: Element, y: Element) -> Element:
    magnitude = where((y == 0) | (abs(x) == 1), 1, _powf(abs(x), y))
    # LLVM would turn `floor(y) != y` into a call of `trunc`.
    is_complex = (x < 0) & (x > -inf) & ((y - floor(y) > 0) | (y != y))
    return where(is_complex, nan, _negated_if(_has_sign_bit(x) & _is_odd(y), magnitude))


def _integer_power(x: Element, exponent: Element) -> Element:
    """By squaring. The exponent is not negative."""
    result = x.like(1)
    for bit in range(x.dtype.bits - x.dtype.signed):
        result = where((exponent >> bit) & 1 != 0, result * x, result)
        x = x * x
    return result


def _atan2(y: Element, x: Element) -> Element:
    angle = where(abs(y) == abs(x), where(y == 0, 0, y.like(pi / 4)), atan(abs(y / x)))
    return copysign(where(_has_sign_bit(x), pi - angle, angle), y)


def _asinh(x: Element) -> Element:
    a = abs(x)
    near = log1p(a + a * a / (1 + sqrt(1 + a * a)))
    return _negated_if(x < 0, where(a > 1e9, log(a) + ln(2), near))


def _acosh(x: Element) -> Element:
    near = log1p(x - 1 + sqrt(x - 1) * sqrt(x + 1))
    return where(x > 1e9, log(x) + ln(2), near)


def _shifted_sine(x: Element, turns: float) -> Element:
    """`sin(x + turns * pi)`, accurate while `x` is under a few hundred million."""
    count = roundeven(x / pi + turns)
    for part in _PI_IN_PARTS:
        x = x - (count - turns) * part
    return _negated_if(_is_odd(count), _odd_series(x, _SINE_SERIES))


def _atan(x: Element) -> Element:
    is_steep = abs(x) > 1
    slope = where(is_steep, 1 / abs(x), abs(x))
    for _ in range(2):  # Halve the angle.
        slope = slope / (1 + sqrt(1 + slope * slope))
    angle = 4 * _odd_series(slope, _ARCTANGENT_SERIES)
    return _negated_if(x < 0, where(is_steep, pi / 2 - angle, angle))


def _tanh(x: Element) -> Element:
    grown = expm1(2 * minimum(abs(x), 20))
    return _negated_if(x < 0, grown / (grown + 2))


def _erf(x: Element) -> Element:
    a = minimum(abs(x), 6)
    magnitude = minimum(2 / pi**0.5 * exp(-a * a) * _odd_series(a, _ERF_SERIES), 1)
    return _negated_if(x < 0, where(a == 6, 1, magnitude))


def _erfc(x: Element) -> Element:
    """In the tail, where `1 - erf(x)` has no digits left, by Laplace's continued fraction."""
    fraction = x
    for n in range(x.dtype.bits, 0, -1):
        fraction = x + n / 2 / fraction
    return where(x > 1.5, exp(-x * x) / pi**0.5 / fraction, 1 - erf(x))


def _leading_half(x: Element) -> Element:
    """The first 26 bits, by Veltkamp's split. A product of two halves is exact."""
    scaled = x * 2.0**27 + x
    return scaled - (scaled - x)


def _remainder(a: Element, b: Element) -> Element:
    """Long division by 25 bits at a time, which is exact while the quotient is under 2**150."""
    rest, size = abs(a), abs(b)
    high = _leading_half(size)
    for _ in range(7):
        digits = _leading_half(trunc(rest / size))
        rest = rest - digits * high - digits * (size - high)
    rest = where(rest < 0, rest + size, rest)
    return where(abs(a) < size, a, _negated_if(a < 0, rest))


def _modulo(a: Element, b: Element) -> Element:
    rest = remainder(a, b)
    return where((rest != 0) & ((rest < 0) ^ (b < 0)), rest + b, rest)


_Forms = dict[Primitive, Callable[..., Element]]

_ON_INTEGERS: _Forms = {
    p.power: _integer_power,
    p.negative: lambda x: 0 - x,
    p.absolute: lambda x: maximum(x, -x) if x.dtype.signed else x,
}
_ON_FLOATS: _Forms = {
    p.power: _float_power,
    p.modulo: _modulo,
    p.trunc: lambda x: _negated_if(x < 0, floor(where(x < 0, -x, x))),
    p.log2: lambda x: _logarithm(x, 2),
    p.log10: lambda x: _logarithm(x, 10),
    p.atan2: _atan2,
    p.asinh: _asinh,
    p.acosh: _acosh,
    p.erfc: _erfc,
}
_ON_F64: _Forms = _ON_FLOATS | {
    p.ceil: lambda x: -floor(-x),
    p.remainder: _remainder,
    p.sin: lambda x: _shifted_sine(x, 0),
    p.cos: lambda x: _shifted_sine(x, 0.5),
    p.tan: lambda x: sin(x) / cos(x),
    p.atan: _atan,
    p.asin: lambda x: atan(x / sqrt((1 - x) * (1 + x))),
    p.acos: lambda x: 2 * atan(sqrt((1 - x) / (1 + x))),
    p.tanh: _tanh,
    p.erf: _erf,
}


def form_of(primitive: Primitive, dtype: DType) -> Callable[..., Element] | None:
    if dtype.is_float:
        return (_ON_F64 if dtype is F64 else _ON_FLOATS).get(primitive)
    return _ON_INTEGERS.get(primitive) if dtype.kind == "int" else None
