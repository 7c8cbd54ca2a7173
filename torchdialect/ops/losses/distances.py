"""Losses on how far apart vectors are."""

from __future__ import annotations

from torchdialect.ops.losses.reducing import reduce_losses
from torchdialect.semantics.checks import require_rank
from torchdialect.semantics.composing import composite
from torchdialect.semantics.terms import Composer, Term


@composite("pairwise_distance", widens=True)
def _distance(cx: Composer, a: Term, b: Term, p: float, eps: float, keep: bool) -> Term:
    return (a - b + eps).linalg_vector_norm(p, [-1], keep)


@composite("triplet_margin_loss", widens=True)
def _triplet(
    cx: Composer,
    anchor: Term,
    positive: Term,
    negative: Term,
    margin: float,
    p: float,
    eps: float,
    swap: bool,
    reduction: int,
) -> Term:
    require_rank(positive, anchor.rank)
    require_rank(negative, anchor.rank)
    near, far = (anchor.pairwise_distance(other, p, eps) for other in (positive, negative))
    if swap:
        far = far.minimum(positive.pairwise_distance(negative, p, eps))
    return reduce_losses((near + margin - far).relu(), reduction)


@composite("cosine_embedding_loss", widens=True)
def _cosine(cx: Composer, a: Term, b: Term, target: Term, margin: float, reduction: int) -> Term:
    require_rank(target, 0, 1)
    require_rank(a, target.rank + 1)
    require_rank(b, target.rank + 1)
    cosine = (a * b).sum(-1) / (((a * a).sum(-1) + 1e-12) * ((b * b).sum(-1) + 1e-12)).sqrt()
    alike = (1 - cosine).unless(target.ne(1), 0)
    return reduce_losses(alike + (cosine - margin).relu().unless(target.ne(-1), 0), reduction)
