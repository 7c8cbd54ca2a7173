"""Losses on a score for each class. The classes are dimension 1, or the only one."""

from __future__ import annotations

from functools import partial

from torchdialect.ops.losses.reducing import MEAN, NONE, reduce_losses, weighted
from torchdialect.semantics.checks import (
    of_least_rank,
    require_float,
    require_indices,
    require_rank,
    require_sizes,
)
from torchdialect.semantics.composing import composite, is_constant
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import S64


def _class_dim(x: Term, weight: Term | None) -> int:
    require_float(x)
    dim = min(of_least_rank(x, 1).rank - 1, 1)
    require_sizes(x.cx, "weight", weight, x.sym_sizes[dim])
    return dim


class _Labels:
    """The class that each sample should have. Its tensors have a size of 1 for the classes."""

    def __init__(self, x: Term, target: Term, weight: Term | None, ignored: Size) -> None:
        self.dim = dim = _class_dim(x, weight)
        self.sizes = [*x.sym_sizes[:dim], *x.sym_sizes[dim + 1 :]]
        require_indices(target)
        if x.rank == target.rank == 1:
            target = target.view()
        require_sizes(x.cx, "target", target, *self.sizes)
        target = target.to(S64).unsqueeze(dim)
        self.is_ignored = target.eq(ignored)
        self.classes = target.unless(self.is_ignored, 0)
        own = x.new_ones([]) if weight is None else weight.op("index.Tensor", [self.classes])
        self.weights = own.unless(self.is_ignored, 0)

    def losses(self, logs: Term) -> Term:
        return (-logs.gather(self.dim, self.classes) * self.weights).unless(self.is_ignored, 0)

    def reduce(self, losses: Term, reduction: int) -> Term:
        return reduce_losses(losses.view(*self.sizes), reduction, self.weights)


def _likelihood(
    ranks: tuple[int, ...],
    cx: Composer,
    x: Term,
    target: Term,
    weight: Term | None,
    reduction: int,
    ignored: Size,
) -> tuple[Term, Term]:
    """The loss and the total weight, which PyTorch leaves at 0 if it does not reduce a batch."""
    require_rank(x, *ranks or [x.rank])
    labels = _Labels(x, target, weight, ignored)
    total = x.scalar(0) if reduction == NONE and x.rank > 1 else labels.weights.sum()
    return labels.reduce(labels.losses(x), reduction), total


composite("nll_loss_forward", partial(_likelihood, (1, 2)), widens=True)
composite("nll_loss2d_forward", partial(_likelihood, (4,)), widens=True)
composite("nll_loss", lambda cx, *each: cx.call("nll_loss_forward", *each)[0])
composite("nll_loss2d", lambda cx, *each: cx.call("nll_loss2d_forward", *each)[0])
composite("nll_loss_nd", lambda *each: _likelihood((), *each)[0], widens=True)


@composite("nll_loss_backward nll_loss2d_backward", widens=True)
def _likelihood_backward(
    cx: Composer,
    gradient: Term,
    x: Term,
    target: Term,
    weight: Term | None,
    reduction: int,
    ignored: Size,
    total: Term,
) -> Term:
    labels = _Labels(x, target, weight, ignored)
    if reduction == NONE and x.rank > 1:
        require_sizes(cx, "gradient", gradient, *labels.sizes)
        gradient = gradient.unsqueeze(1)
    elif reduction == MEAN:
        gradient = gradient / total
    classes = cx.arange(x.sym_sizes[labels.dim], S64).along(labels.dim, x.rank)
    return (-gradient * labels.weights).unless(classes.ne(labels.classes) | labels.is_ignored, 0)


@composite("cross_entropy_loss", widens=True)
def _cross_entropy(
    cx: Composer,
    x: Term,
    target: Term,
    weight: Term | None,
    reduction: int,
    ignored: Size,
    smoothing: float,
) -> Term:
    dim = _class_dim(x, weight)
    logs, count = x.log_softmax(dim), x.sym_sizes[dim]
    costs = -weighted(logs, None if weight is None else weight.along(dim, x.rank))
    share = x.scalar(smoothing)
    if target.dtype.is_float:  # It has a probability for each class.
        require_sizes(cx, "target", target, *x.sym_sizes)
        return reduce_losses((costs * (target * (1 - share) + share / count)).sum(dim), reduction)
    labels = _Labels(x, target, weight, ignored)
    losses = labels.losses(logs)
    if not is_constant(smoothing, 0):
        uniform = costs.sum(dim, True).unless(labels.is_ignored, 0)
        losses = losses * (1 - share) + uniform * (share / count)
    return labels.reduce(losses, reduction)


def _as_rows(x: Term) -> Term:
    require_rank(x, 0, 1, 2)
    return x.atleast_2d()


@composite("multi_margin_loss", widens=True)
def _margin(
    cx: Composer,
    x: Term,
    target: Term,
    p: float,
    margin: float,
    weight: Term | None,
    reduction: int,
) -> Term:
    cx.require(p in (1, 2), "the power {} is neither 1 nor 2", p)
    x = _as_rows(x)
    rows, count = x.sym_sizes
    require_sizes(cx, "weight", weight, count)
    own = target.view(rows, 1)
    excess = (margin - x.gather(1, own) + x).relu().unless(cx.arange(count, S64).eq(own), 0) ** p
    excess = weighted(excess, None if weight is None else weight.op("index.Tensor", [own]))
    return reduce_losses((excess.sum(1) / count).view(*target.sym_sizes), reduction)


@composite("multilabel_margin_loss_forward", widens=True)
def _multilabel(cx: Composer, x: Term, target: Term, reduction: int) -> tuple[Term, Term]:
    """A row of `target` lists classes up to its first negative. Also gives which are listed."""
    scores = _as_rows(x)
    listed, count = target.view(*scores.sym_sizes), scores.sym_sizes[1]
    is_over = ((listed < 0).cumsum(1) > 0)[:, :, None]
    listed = listed[:, :, None].unless(is_over, 0)
    is_listed = (listed.eq(cx.arange(count, S64)) & ~is_over).any(1, True)
    excess = (1 - scores[:, :, None].gather(1, listed) + scores[:, None]).relu()
    losses = excess.unless(is_over | is_listed, 0).sum([1, 2]) / count
    loss = reduce_losses(losses.view(*x.sym_sizes[:-1]), reduction)
    return loss, is_listed.to(x.dtype).view(*target.sym_sizes)


@composite("multilabel_margin_loss")
def _multilabel_alone(cx: Composer, *operands: Value) -> Term:
    return cx.call("multilabel_margin_loss_forward", *operands)[0]
