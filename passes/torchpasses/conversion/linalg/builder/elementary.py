"""The primitives for which MLIR's own op will not do, written in terms of the others.

IREE's CPU code has no libm. It cannot link `trunc`, `log10` or most functions of f64, has no
`ipowi`, and its expansions of `powf`, `atan2` and `asinh` fail on zeros, signs or large operands.
By default it also demotes f64, so each form for f64 must be right in f32 too.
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
    where,
)
from torchdialect.symbolic.dtypes import F64, DType
from torchpasses.conversion.linalg.builder.periodic import long_remainder, reduced_angle

_powf = Primitive("powf", "float", p.power.python, p.power.numpy, p.power.mlir)
"""`power` as the bare op."""

_SINE_SERIES = [(-1) ** n / factorial(2 * n + 1) for n in range(12)]
_ARCTANGENT_SERIES = [(-1) ** n / (2 * n + 1) for n in range(12)]
# In powers of x/4: those of x itself would need coefficients that f32 cannot hold.
_ERF_SERIES = [4 * 32**n / prod(range(1, 2 * n + 2, 2)) for n in range(104)]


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


def _atanh(x: Element) -> Element:
    return _negated_if(x < 0, log1p(2 * abs(x) / (1 - abs(x))) / 2)


def _half_exp(x: Element) -> Element:
    """`exp(|x|) / 2`, also where `exp(|x|)` overflows."""
    root = exp(abs(x) / 2)
    return root / 2 * root


def _sinh(x: Element) -> Element:
    grown, half = expm1(abs(x)), _half_exp(x)
    near = (grown + grown / (grown + 1)) / 2
    return _negated_if(x < 0, where(abs(x) < 1, near, half - 0.25 / half))


def _expm1(x: Element) -> Element:
    """Near 0, Kahan's quotient makes up for what `exp` rounds away. `_log1p` does likewise."""
    power = exp(x)
    return where(power == 1, x, (power - 1) * where(abs(x) < 1, x / log(power), 1))


def _log1p(x: Element) -> Element:
    total = 1 + x
    return where(total == 1, x, log(total) * where(abs(x) < 1, x / (total - 1), 1))


def _small_sine(x: Element) -> Element:
    return maximum(minimum(_odd_series(x, _SINE_SERIES), 1), -1)


def _sin(x: Element) -> Element:
    reduced = _negated_if(x < 0, reduced_angle(abs(x), is_cosine=False))
    return _small_sine(where(abs(x) < 1, x, reduced))


def _cos(x: Element) -> Element:
    sine = _small_sine(where(abs(x) < 1, x / 2, reduced_angle(abs(x), is_cosine=True)))
    return where(abs(x) < 1, 1 - 2 * sine * sine, sine)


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
    magnitude = minimum(2 / pi**0.5 * exp(-a * a) * _odd_series(a / 4, _ERF_SERIES), 1)
    return _negated_if(x < 0, where(a == 6, 1, magnitude))


def _erfc(x: Element) -> Element:
    """In the tail, where `1 - erf(x)` has no digits left, by Laplace's continued fraction."""
    fraction = x
    for n in range(x.dtype.bits, 0, -1):
        fraction = x + n / 2 / fraction
    return where(x > 1.5, exp(-x * x) / pi**0.5 / fraction, 1 - erf(x))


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
    p.atanh: _atanh,
    p.sinh: _sinh,
    p.cosh: lambda x: _half_exp(x) + 0.25 / _half_exp(x),
    p.erfc: _erfc,
}
_ON_F64: _Forms = _ON_FLOATS | {
    p.ceil: lambda x: -floor(-x),
    p.remainder: long_remainder,
    p.expm1: _expm1,
    p.log1p: _log1p,
    p.sin: _sin,
    p.cos: _cos,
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
