"""The classical orthogonal polynomials, by their three-term recurrences."""

from __future__ import annotations

from torchdialect.semantics.formulas import Formula, pointwise
from torchdialect.semantics.primitives import Element, State, iterate, where
from torchdialect.symbolic.dtypes import S64


def _define(name: str, first: Formula, following: Formula, shifted: bool = False) -> None:
    """`first(x)` has degree 1, and `following(x, k, this, last)` degree `k + 1`."""

    def formula(x: Element, n: Element) -> Element:
        x = x + x - 1 if shifted else x
        degree = where((n > -1) & (n < 2.0**63), n, -1).to(S64)

        def step(k: Element, this: Element, last: Element) -> State:
            return [k + 1, following(x, k.to(x.dtype), this, last), this]

        start = [degree.like(1), first(x), x.like(1)]
        _, value, _ = iterate(start, lambda k, this, _: (k < degree) & (this == this), step)
        return where(degree < 0, 0, where(degree == 0, 1, value))

    kind = f"special_{'shifted_' * shifted}{name}"
    pointwise(f"{kind} {kind}.x_scalar {kind}.n_scalar", formula, gives="float")


def _chebyshev(x: Element, _k: Element, this: Element, last: Element) -> Element:
    return (x + x) * this - last


for _shifted in (False, True):
    _define("chebyshev_polynomial_t", lambda x: x, _chebyshev, _shifted)
    _define("chebyshev_polynomial_u", lambda x: x + x, _chebyshev, _shifted)
    _define("chebyshev_polynomial_v", lambda x: x + x - 1, _chebyshev, _shifted)
    _define("chebyshev_polynomial_w", lambda x: x + x + 1, _chebyshev, _shifted)
_define("hermite_polynomial_h", lambda x: x + x, lambda x, k, this, last: 2 * (x * this - k * last))
_define("hermite_polynomial_he", lambda x: x, lambda x, k, this, last: x * this - k * last)
_define(
    "laguerre_polynomial_l",
    lambda x: 1 - x,
    lambda x, k, this, last: ((2 * k + (1 - x)) * this - k * last) / (k + 1),
)
_define(
    "legendre_polynomial_p",
    lambda x: x,
    lambda x, k, this, last: ((2 * k + 1) * x * this - k * last) / (k + 1),
)
