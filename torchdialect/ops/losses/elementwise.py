"""Losses that compare each element with its target."""

from __future__ import annotations

from collections.abc import Callable
from math import pi

from torchdialect.ops.losses.reducing import reduce_losses, spread_gradient, weighted
from torchdialect.semantics.checks import require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term


def _define(name: str, loss: Callable[..., Term], slope: Callable[..., Term] | None = None) -> None:
    """`loss` and its derivative take the input, the target, and the operands after `reduction`."""

    @composite(name, widens=True)
    def forward(cx: Composer, x: Term, target: Term, reduction: int, *options: float) -> Term:
        return reduce_losses(loss(x, target, *options), reduction)

    if slope is not None:

        @composite(f"{name}_backward", widens=True)
        def backward(
            cx: Composer, gradient: Term, x: Term, target: Term, reduction: int, *options: float
        ) -> Term:
            return spread_gradient(gradient, slope(x, target, *options), reduction)


def _smooth_l1(x: Term, target: Term, beta: float) -> Term:
    x.cx.require(beta >= 0, "beta is {}, which is negative", beta)
    gap = abs(x - target)
    return (gap < beta).op("where.self", gap * gap * 0.5 / beta, gap - 0.5 * beta)


def _smooth_l1_slope(x: Term, target: Term, beta: float) -> Term:
    gap = x - target
    return (abs(gap) < beta).op("where.self", gap / beta, gap.sign())


def _huber(x: Term, target: Term, delta: float) -> Term:
    x.cx.require(delta > 0, "delta is {}, which is not positive", delta)
    return _smooth_l1(x, target, delta) * delta


def _divergence(x: Term, target: Term, is_log: bool) -> Term:
    return target.exp() * (target - x) if is_log else target.xlogy(target) - target * x


_define("l1_loss", lambda x, t: abs(x - t))
_define("mse_loss", lambda x, t: (x - t).square(), lambda x, t: (x - t) * 2)
_define("smooth_l1_loss", _smooth_l1, _smooth_l1_slope)
_define("huber_loss", _huber, lambda x, t, delta: (x - t).clamp(-delta, delta))
_define(
    "soft_margin_loss", lambda x, t: (-x * t).exp().log1p(), lambda x, t: -t * (-x * t).sigmoid()
)
_define("kl_div", _divergence)


@composite("binary_cross_entropy", widens=True)
def _binary(cx: Composer, x: Term, target: Term, weight: Term | None, reduction: int) -> Term:
    require_sizes(cx, "target", target, *x.sym_sizes)
    losses = (target - 1) * (-x).log1p().clamp_min(-100) - target * x.log().clamp_min(-100)
    return reduce_losses(weighted(losses, weight), reduction)


@composite("binary_cross_entropy_backward", widens=True)
def _binary_backward(
    cx: Composer, gradient: Term, x: Term, target: Term, weight: Term | None, reduction: int
) -> Term:
    slopes = (x - target) / ((1 - x) * x).clamp_min(1e-12)
    return spread_gradient(gradient, weighted(slopes, weight), reduction)


@composite("binary_cross_entropy_with_logits", widens=True)
def _binary_with_logits(
    cx: Composer, x: Term, target: Term, weight: Term | None, positive: Term | None, reduction: int
) -> Term:
    logs = weighted(x.log_sigmoid(), None if positive is None else (positive - 1) * target + 1)
    return reduce_losses(weighted((1 - target) * x - logs, weight), reduction)


@composite("poisson_nll_loss", widens=True)
def _poisson(
    cx: Composer, x: Term, target: Term, is_log: bool, full: bool, eps: float, reduction: int
) -> Term:
    losses = x.exp() - target * x if is_log else x - target * (x + eps).log()
    if full:
        stirling = target * target.log() - target + 0.5 * (2 * pi * target).log()
        losses = losses + stirling.unless(target <= 1, 0)
    return reduce_losses(losses, reduction)


@composite("hinge_embedding_loss", widens=True)
def _hinge(cx: Composer, x: Term, target: Term, margin: float, reduction: int) -> Term:
    apart = (margin - x).relu().unless(target.eq(1), 0)
    return reduce_losses(apart + x.unless(target.eq(-1), 0), reduction)


@composite("margin_ranking_loss", widens=True)
def _ranking(cx: Composer, a: Term, b: Term, target: Term, margin: float, reduction: int) -> Term:
    return reduce_losses((-target * (a - b) + margin).relu(), reduction)
