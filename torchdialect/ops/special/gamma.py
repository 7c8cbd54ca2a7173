"""The gamma function and its relatives, from Stirling's series and the Euler-Maclaurin formula."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import factorial, inf, nan, pi
from math import log as ln

from torchdialect.ops.special.normal import normal_cdf
from torchdialect.semantics import primitives as p
from torchdialect.semantics.formulas import pointwise
from torchdialect.semantics.primitives import Element, State, exp, iterate, log, log1p, where
from torchdialect.symbolic import ShapeError, Undecided

_BERNOULLI = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6, -3617 / 510)
_FAR = 10
"""From here on, the asymptotic series with those numbers is as exact as f64."""


def _bernoulli(x: Element) -> list[tuple[int, float]]:
    """The even indices with their numbers, as many as the dtype needs."""
    return [(2 * k + 2, number) for k, number in enumerate(_BERNOULLI[: x.dtype.bits // 8])]


def _in_inverse_squares(x: Element, coefficients: Sequence[float]) -> Element:
    square, total = 1 / (x * x), x.like(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        total = total * square + coefficient
    return total


def _stirling_rest(x: Element) -> Element:
    return _in_inverse_squares(x, [number / (n * (n - 1)) for n, number in _bernoulli(x)]) / x


def _lgamma_past_one(t: Element) -> Element:
    """Of `1 + t`, as its difference from that of 1. Every term vanishes with `t`."""
    excess = t
    for k in range(2, _FAR):
        excess = excess + t / k * (1 + excess)
    rest = _stirling_rest(t + _FAR) - _stirling_rest(t.like(_FAR))
    return (_FAR - 0.5) * log1p(t / _FAR) + t * (log(t + _FAR) - 1) + rest - log1p(excess)


def _lgamma_of_positive(x: Element) -> Element:
    t = where(x < 0.5, x, where(x < 1.5, x - 1, x - 2))
    near = _lgamma_past_one(t) + where(x < 0.5, -log(x), where(x < 1.5, 0, log1p(t)))
    far = (x - 0.5) * (log(x) - 1) + (ln(2 * pi) - 1) / 2 + _stirling_rest(x)
    return where(x < _FAR, near, far)


def _lgamma(x: Element) -> Element:
    a, past_pole = abs(x), abs(x - p.roundeven(x))
    direct = _lgamma_of_positive(a)
    reflected = ln(pi) - log(p.sin(pi * past_pole)) - log(a) - direct
    return where(x > 0, direct, where((past_pole == 0) | (a == inf), inf, reflected))


def _digamma(x: Element) -> Element:
    a, past_pole = where(x < 0, 1 - x, x), x - p.roundeven(x)
    far = a + _FAR
    series = _in_inverse_squares(far, [number / n for n, number in _bernoulli(x)])
    total = log(far) - 0.5 / far - series / (far * far)
    for k in range(_FAR - 1, 0, -1):
        total = total - 1 / (a + k)
    total = total - 1 / a
    return where(x < 0, where(past_pole == 0, nan, total - pi / p.tan(pi * past_pole)), total)


def _sum(count: Element, term: Callable[[Element], Element]) -> Element:
    start = [count.like(0)] * 2
    return iterate(start, lambda k, _: k < count, lambda k, total: [k + 1, total + term(k)])[1]


def _zeta(s: Element, q: Element) -> Element:
    """Hurwitz's: the first terms one by one, and the tail by its integral."""
    is_pole = (q <= 0) & ~(q - p.floor(q) > 0)
    count = where(is_pole, 0, _FAR + p.ceil(p.maximum(-q, 0)))
    head, far = _sum(count, lambda k: (q + k) ** -s), q + count
    power = far**-s
    total, derivative = head + power * far / (s - 1) + power / 2, power * s / far
    for n, number in _bernoulli(q):
        total = total + derivative * (number / factorial(n))
        derivative = derivative * ((s + (n - 1)) / far) * ((s + n) / far)
    total = where(is_pole, inf, where((s == inf) & (head != 0), head, total))
    return where(s == 1, inf, where(s < 1, nan, total))


def _polygamma(order: int | Element, x: Element) -> Element:
    if not isinstance(order, int):
        raise Undecided("the order of a polygamma function must be a constant")
    if order < 0:
        raise ShapeError("the order of a polygamma function is {}, which is negative", order)
    if order == 0:
        return _digamma(x)
    if order == 1:  # PyTorch reflects this one, and so is finite at the poles left of 0.
        series, sine = _zeta(x.like(2), where(x < 0.5, 1 - x, x)), p.sin(x * pi)
        return where(x < 0.5, pi * pi / (sine * sine) - series, where(x == inf, 0, series))
    scale = float(factorial(order)) if order <= 170 else inf
    return _zeta(x.like(order + 1), x) * (scale if order % 2 else -scale)


def _multivariate_lgamma(x: Element, count: int | Element) -> Element:
    if not isinstance(count, int):
        raise Undecided("the number of dimensions must be a constant")
    if count < 1:
        raise ShapeError("the number of dimensions is {}, but must be positive", count)
    return _sum(x.like(count), lambda k: _lgamma(x - k / 2)) + count * (count - 1) * ln(pi) / 4


_NEARLY_NORMAL = 1e6


def _incomplete_gamma(a: Element, x: Element, upper: bool) -> Element:
    """The smaller share, by a series left of the peak and a continued fraction right of it."""

    def inward(n: Element, series: Element, fraction: Element) -> State:
        return [n - 1, 1 + series * x / (a + n), x - a + (2 * n - 1) - n * (n - a) / fraction]

    depth = where(a < _NEARLY_NORMAL, p.floor(9 * p.sqrt(a)) + 2 * a.dtype.bits, 0)
    start = [depth, a.like(1), x - a + 2 * depth + 1]
    _, series, fraction = iterate(start, lambda n, *_: n > 0, inward)

    excess = (x - a) / a
    log_ratio = where(abs(excess) < 0.5, log1p(excess), log(x / a))
    far = a * (log_ratio - excess) - _stirling_rest(a) + log(a / (2 * pi)) / 2
    weight = exp(where(a < _FAR, a * log(x) - x - _lgamma_of_positive(a), far))
    is_left = x < a + 1
    share = where(is_left, weight * series / a, weight / fraction)
    share = where(is_left ^ upper, share, 1 - share)

    # The cube root of a gamma variable is all but normal.
    score = 3 * p.sqrt(a) * (p.expm1(log_ratio / 3) + 1 / (9 * a))
    share = where(a < _NEARLY_NORMAL, share, normal_cdf(-score if upper else score))
    is_all, is_none = (a == 0) | (x == inf), (x == 0) | (a == inf)
    share = where(is_all | is_none, a.like(is_all ^ upper), share)
    is_undefined = (a < 0) | (x < 0) | (is_all & is_none) | ((a == 0) & (x != x))
    return where(is_undefined, nan, share)


pointwise("lgamma special_gammaln", _lgamma, gives="float")
pointwise("digamma special_digamma special_psi", _digamma, gives="float")
pointwise("polygamma special_polygamma", _polygamma, "option input", gives="float")
pointwise("mvlgamma special_multigammaln", _multivariate_lgamma, "input option", gives="float")
pointwise("special_zeta special_zeta.self_scalar special_zeta.other_scalar", _zeta, gives="float")
pointwise(
    "igamma special_gammainc", lambda a, x: _incomplete_gamma(a, x, False), refuses="bool int"
)
pointwise(
    "igammac special_gammaincc", lambda a, x: _incomplete_gamma(a, x, True), refuses="bool int"
)
