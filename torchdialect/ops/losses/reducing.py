"""The `reduction` operand of a loss."""

from __future__ import annotations

from torchdialect.semantics.terms import Term
from torchdialect.symbolic import ShapeError

NONE, MEAN, SUM = range(3)


def reduce_losses(losses: Term, reduction: int, weights: Term | None = None) -> Term:
    """With `weights`, a mean divides by their sum and not by the number of losses."""
    if reduction == NONE:
        return losses
    if reduction == SUM:
        return losses.sum()
    if reduction != MEAN:
        raise ShapeError("{} is not a kind of reduction", reduction)
    return losses.mean() if weights is None else losses.sum() / weights.sum()


def spread_gradient(gradient: Term, slopes: Term, reduction: int) -> Term:
    """The gradient of an operand, from that of the reduced loss and each element's derivative."""
    return slopes * (gradient / slopes.sym_numel() if reduction == MEAN else gradient)


def weighted(x: Term, weight: Term | None) -> Term:
    return x if weight is None else x * weight
