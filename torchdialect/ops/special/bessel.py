"""Bessel functions of orders 0 and 1: power series near 0, and other forms further out."""

from __future__ import annotations

from functools import partial
from math import exp as exponential
from math import inf, pi

from torchdialect.semantics import primitives as p
from torchdialect.semantics.formulas import pointwise
from torchdialect.semantics.primitives import Element, exp, from_parts, log, sqrt, where

_EULER = 0.5772156649015329


def _harmonic(n: int) -> float:
    return sum(1 / k for k in range(1, n + 1))


def _series(order: int, x: Element, sign: int, terms: int) -> tuple[Element, Element]:
    """I for a positive sign, or J, and the series with a logarithm that K or Y is made of."""
    quarter, first, weighted = x * x * (sign / 4), x.like(0), x.like(0)
    for k in range(terms, -1, -1):
        ratio = quarter * (1 / ((k + 1) * (k + 1 + order)))
        first = 1 + first * ratio
        weighted = (_harmonic(k) + _harmonic(k + order)) / 2 + weighted * ratio
    second = (log(x / 2) + _EULER) * first - weighted
    return (first * x / 2, second * x / 2) if order else (first, second)


def _with_parity(order: int, x: Element, value: Element) -> Element:
    return where(x < 0, -value, value) if order else value


def scaled_i(order: int, x: Element) -> Element:
    """`exp(-|x|) I(x)`."""
    a, (reach, terms) = abs(x), (20, 36) if x.dtype.bits == 64 else (9, 16)
    asymptotic = a.like(1)
    for k in range(terms, 0, -1):
        asymptotic = 1 + asymptotic / a * (((2 * k - 1) ** 2 - 4 * order) / (8 * k))
    near = _series(order, a, 1, terms)[0] * exp(-a)
    return _with_parity(order, x, where(a < reach, near, asymptotic / sqrt(2 * pi * a)))


def _i(order: int, x: Element) -> Element:
    return scaled_i(order, x) * exp(abs(x))


def _far_scaled_k(order: int, z: Element) -> Element:
    """`exp(z) K(z)`: the integral of `exp(-u*u) (1 + u*u/z)**order / sqrt(2z + u*u)`.

    The trapezoid rule converges geometrically, since the poles are at least 2 off the real axis.
    """
    step, nodes = (0.3, 21) if p.real_dtype(z.dtype).bits == 64 else (0.5, 9)
    total, inverse = z.like(0), 1 / z
    for k in range(nodes):
        square = (k * step) ** 2
        term = p.rsqrt(z + z + square) * (exponential(-square) * step * (2 if k else 1))
        total = total + (term * (1 + inverse * square) if order else term)
    return total


def _k(order: int, scaled: bool, x: Element) -> Element:
    second = _series(order, x, 1, x.dtype.bits // 5)[1]
    near, far = second + 1 / x if order else -second, _far_scaled_k(order, x)
    near, far = (near * exp(x), far) if scaled else (near, far * exp(-x))
    return where(x == 0, inf, where(x < 2, near, far))


def _hankel(order: int, x: Element) -> tuple[Element, Element]:
    """J and Y of a number that is not negative. Far out, they are K on the imaginary axis."""
    first, second = _series(order, x, -1, x.dtype.bits // 4 + 2)
    wave = _far_scaled_k(order, from_parts(0, -x)) * from_parts(p.cos(x), p.sin(x))
    j, y = (-p.real(wave), -p.imag(wave)) if order else (p.imag(wave), -p.real(wave))
    y = where(x < 4, second - 1 / x if order else second, y)
    return where(x < 4, first, j * (2 / pi)), y * (2 / pi)


def _j(order: int, x: Element) -> Element:
    return _with_parity(order, x, _hankel(order, abs(x))[0])


def _y(order: int, x: Element) -> Element:
    return where(x == 0, -inf, _hankel(order, x)[1])


for _n in (0, 1):
    _names = f"special_i{_n} special_modified_bessel_i{_n}" + ("" if _n else " i0")
    pointwise(_names, partial(_i, _n), gives="float")
    pointwise(f"special_i{_n}e", partial(scaled_i, _n), gives="float")
    pointwise(f"special_bessel_j{_n}", partial(_j, _n), gives="float")
    pointwise(f"special_bessel_y{_n}", partial(_y, _n), gives="float")
    pointwise(f"special_modified_bessel_k{_n}", partial(_k, _n, False), gives="float")
    pointwise(f"special_scaled_modified_bessel_k{_n}", partial(_k, _n, True), gives="float")

pointwise(
    "special_spherical_bessel_j0",
    lambda x: where(x == 0, 1, where(abs(x) == inf, 0, p.sin(x) / x)),
    gives="float",
)
