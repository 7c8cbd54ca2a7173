"""Gradients of softmax and of attention."""

from __future__ import annotations

from typing import Any

from torchdialect.ops.nn.attention import attention_scores, flash_shape, scaled, shared_heads
from torchdialect.semantics.checks import require_float, require_sizes
from torchdialect.semantics.composing import composite, is_constant
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Undecided
from torchdialect.symbolic.dtypes import F16, F32


def _softmax_shape(cx: Evaluator, g: Shape, y: Shape, dim: int, dtype: int) -> Shape:
    wrap_dim(dim, y.rank)
    require_sizes(cx, "gradient", g, *y.sym_sizes)
    was_widened = g.dtype is F32 and dtype == F16.code  # By `half_to_float`.
    return require_float(g).with_dtype(F16 if was_widened else g.dtype)


@composite("_softmax_backward_data", shape=_softmax_shape, widens=True)
def _softmax(cx: Composer, g: Term, y: Term, dim: int, _dtype: int) -> Term:
    return y * (g - (g * y).sum(dim, True))


@composite("_log_softmax_backward_data", shape=_softmax_shape, widens=True)
def _log_softmax(cx: Composer, g: Term, y: Term, dim: int, _dtype: int) -> Term:
    return g - y.exp() * g.sum(dim, True)


def _summed_heads(gradient: Term, like: Term) -> Term:
    """The gradient of keys or values, from that of their copy for each head of the queries."""
    *batch, own, length, features = like.sym_sizes
    copies = gradient.cx.simplify(gradient.sym_sizes[-3] // own)
    return gradient.view(*batch, own, copies, length, features).sum(-3)


def _attention_shape(cx: Evaluator, g: Shape, *operands: Any) -> tuple[Shape, ...]:
    query, key, value, y, logs, dropout, is_causal, mask, scale = operands
    out, each = flash_shape(cx, query, key, value, dropout, is_causal, mask, scale)
    require_sizes(cx, "gradient", g, *out.sym_sizes)
    require_sizes(cx, "result", y, *out.sym_sizes)
    require_sizes(cx, "logarithm of the sums", logs, *each.sym_sizes)
    return require_float(query), require_float(key), require_float(value)


@composite(
    "_scaled_dot_product_flash_attention_for_cpu_backward", shape=_attention_shape, widens=True
)
def _attention(
    cx: Composer,
    g: Term,
    query: Term,
    key: Term,
    value: Term,
    y: Term,
    logs: Term,
    dropout: float,
    is_causal: bool,
    mask: Term | None,
    scale: float | None,
) -> tuple[Term, ...]:
    if not is_constant(dropout, 0):
        raise Undecided("this form of attention has no dropout")
    keys, values = (shared_heads(x, query.sym_sizes[-3]) for x in (key, value))
    weights = (attention_scores(query, keys, mask, is_causal, scale) - logs[..., None]).exp()
    of_scores = scaled(weights * (g @ values.mT() - (g * y).sum(-1, True)), query, scale)
    of_key, of_value = of_scores.mT() @ query, weights.mT() @ g
    return of_scores @ keys, _summed_heads(of_key, key), _summed_heads(of_value, value)
