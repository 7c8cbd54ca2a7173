"""Losses over classes."""

from __future__ import annotations

from typing import Any

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Term
from torchdialect.symbolic.dtypes import S32, S64


@rule("NegativeLogLikelihoodLoss")
def likelihood(
    node: Node,
    logs: Term,
    target: Term,
    weight: Term | None = None,
    *,
    ignore_index: int = S32.range[0],
    reduction: str = "mean",
) -> Term:
    code = ("none", "mean", "sum").index(reduction)
    weight = None if weight is None else weight.to(logs.dtype)
    return logs.op("nll_loss_nd", target.to(S64), weight, code, ignore_index)


@rule("SoftmaxCrossEntropyLoss")
def cross_entropy(node: Node, scores: Term, *rest: Term, **how: Any) -> tuple[Term, Term]:
    logs = scores.to(widened(scores.dtype)).log_softmax(1)
    return likelihood(node, logs, *rest, **how).to(scores.dtype), logs.to(scores.dtype)
