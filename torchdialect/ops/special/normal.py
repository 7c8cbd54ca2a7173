"""The normal distribution, entropy, and the ops that `torch.special` only names again."""

from __future__ import annotations

from math import inf, pi, sqrt

from torchdialect.semantics.composing import composite
from torchdialect.semantics.formulas import pointwise
from torchdialect.semantics.primitives import (
    Element,
    State,
    erf,
    erfc,
    exp,
    iterate,
    log,
    log1p,
    minimum,
    where,
)
from torchdialect.semantics.primitives import sqrt as root


def normal_cdf(x: Element) -> Element:
    return (1 + erf(x * sqrt(0.5))) / 2


def _erfcx(x: Element) -> Element:
    """`exp(x * x) * erfc(x)`. In the tail, Laplace's continued fraction gives that product."""
    fraction = x
    for n in range(x.dtype.bits // 3, 0, -1):
        fraction = x + n / 2 / fraction
    return where(x > 4, 1 / sqrt(pi) / fraction, exp(x * x) * erfc(x))


def _log_normal_cdf(x: Element) -> Element:
    t = abs(x) * sqrt(0.5)
    tail = _erfcx(t) / 2
    return where(x < 0, log(tail) - t * t, log1p(-tail * exp(-t * t)))


def _normal_quantile(y: Element) -> Element:
    """Newton's method on the logarithm of the smaller tail, which is concave and so converges."""
    target = log(minimum(y, 1 - y))

    def improve(steps: Element, t: Element) -> State:
        tail = _erfcx(t) / 2
        return [steps - 1, t + (log(tail) - t * t - target) * tail * sqrt(pi)]

    _, t = iterate([y.like(6), root(-target)], lambda steps, _: steps > 0, improve)
    distance = where(target == -inf, inf, where(y == 0.5, 0, t * sqrt(2)))
    return where(y < 0.5, -distance, distance)


def _entropy(x: Element) -> Element:
    return where(x < 0, -inf, where(x == 0, 0, -x * log(x)))


pointwise("special_ndtr", normal_cdf, gives="float")
pointwise("special_log_ndtr", _log_normal_cdf, gives="float")
pointwise("special_ndtri", _normal_quantile, gives="float")
pointwise("special_erfcx", _erfcx, gives="float")
pointwise("special_entr", _entropy, gives="float")
pointwise(
    "special_xlog1py special_xlog1py.self_scalar special_xlog1py.other_scalar",
    lambda x, y: where((x == 0) & (y == y), 0, x * log1p(y)),
    gives="float",
)

for _alias, _kind in {
    "softmax": "softmax.int",
    "log_softmax": "log_softmax.int",
    "logsumexp": "logsumexp",
    "sinc": "sinc",
    "xlogy": "xlogy.Tensor",
    "xlogy.self_scalar": "xlogy.Scalar_Self",
    "xlogy.other_scalar": "xlogy.Scalar_Other",
}.items():
    composite(f"special_{_alias}", lambda cx, *operands, kind=_kind: cx.delegate(kind, *operands))
composite("special_round", lambda cx, x, n: x.op("round.decimals", n) if n else x.op("round"))
