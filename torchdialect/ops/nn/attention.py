"""Softmax, and attention over it."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from operator import matmul
from typing import Any

from torchdialect.ops.linear_algebra.matmuls import matmul_shape
from torchdialect.ops.reductions.statistics import logsumexp, peak
from torchdialect.semantics.checks import require_expands, require_float, require_same_dtype
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import dtype_from, widened
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Shape, ShapeError, Size, maximum
from torchdialect.symbolic.dtypes import BOOL, F32, S64


def _softmax_shape(cx: Evaluator, x: Shape, dim: int, dtype: int | None) -> Shape:
    if x.is_ranked:
        wrap_dim(dim, x.rank)
    return require_float(x.with_dtype(dtype_from(dtype, x.dtype)))


def _half_to_float_shape(cx: Evaluator, x: Shape, dim: int, half_to_float: bool) -> Shape:
    return _softmax_shape(cx, x, dim, F32.code if half_to_float else None)


def _as_asked(x: Term, out: Shape, dtype: int | None) -> Term:
    """The operand of a softmax. A `dtype`, unlike `half_to_float`, converts it before all else."""
    if dtype is not None and not isinstance(dtype, bool):
        x = x.to(out.dtype)
    return x.to(widened(out.dtype))


@composite("aten.softmax.int", shape=_softmax_shape, widens=True)
@composite("aten._softmax", shape=_half_to_float_shape, widens=True)
def _softmax(cx: Composer, x: Term, dim: int, dtype: int | None) -> Term:
    x = _as_asked(x, cx.out, dtype)
    powers = (x - peak(x, dim)).exp()
    return powers / powers.sum(dim, True)


@composite("aten.log_softmax.int", shape=_softmax_shape, widens=True)
@composite("aten._log_softmax", shape=_half_to_float_shape, widens=True)
def _log_softmax(cx: Composer, x: Term, dim: int, dtype: int | None) -> Term:
    x = _as_asked(x, cx.out, dtype)
    shifted = x - peak(x, dim)
    return shifted - shifted.exp().sum(dim, True).log()


@composite("aten._safe_softmax", shape=_softmax_shape, widens=True)
def _safe_softmax(cx: Composer, x: Term, dim: int, dtype: int | None) -> Term:
    return masked_softmax(_as_asked(x, cx.out, dtype), dim)


def masked_softmax(x: Term, dim: int) -> Term:
    """A row in which everything is masked gives zeros, not NaNs."""
    top = peak(x, dim)
    powers = (x - top.unless(top.eq(-inf), 0)).exp()
    # The greatest power is 1, so only the sum of a masked row is less.
    return powers / powers.sum(dim, True).op("clamp_min", 1)


def _with_heads(cx: Evaluator, x: Shape, query: Shape) -> Shape:
    """Keys or values as the queries see them, when several of their heads share one."""
    if min(x.rank, query.rank) < 3:
        raise ShapeError("grouped-query attention needs heads, but got {} and {}", query, x)
    *batch, own, length, features = x.sym_sizes
    heads = query.sym_sizes[-3]
    cx.require(own > 0, "there are no heads in {}", x.sym_sizes)
    cx.require(heads % own == 0, "{} heads of queries cannot share {} heads", heads, own)
    return x.with_sizes(*batch, heads, length, features)


def attention_shape(
    cx: Evaluator, query: Shape, key: Shape, value: Shape, mask: Shape | None, *options: Scalar
) -> Shape:
    _dropout, _is_causal, _scale, grouped = options
    require_same_dtype(require_float(query), key, value)
    if not all(x.is_ranked for x in (query, key, value)):
        return Shape(query.dtype, None)
    if min(query.rank, key.rank, value.rank) < 2:
        raise ShapeError("attention needs matrices, but got {}, {} and {}", query, key, value)
    if grouped:
        key, value = _with_heads(cx, key, query), _with_heads(cx, value, query)
    *batch, length, features = key.sym_sizes
    scores = matmul_shape(cx, query, key.with_sizes(*batch, features, length))
    if mask is not None:
        if mask.dtype not in (BOOL, F32, query.dtype):
            raise ShapeError("a mask of {} does not fit queries of {}", mask.dtype, query.dtype)
        require_expands(cx, "mask", mask, scores.sym_sizes)
    return matmul_shape(cx, scores, value)


def shared_heads(x: Term, heads: Size) -> Term:
    *batch, own, length, features = x.sym_sizes
    copies = x.op("unsqueeze", -3).expand(
        *batch, own, x.cx.simplify(heads // own), length, features
    )
    return copies.view(*batch, heads, length, features)


def _grouped_product(x: Term, y: Term) -> Term:
    """`x @ y`, where the heads of `x` that share one of `y` become its rows, so none is copied."""
    (*batch, heads, length, inner), own = x.sym_sizes, y.sym_sizes[-3]
    if not (isinstance(heads, int) and isinstance(own, int) and 0 < own < heads):
        return x @ shared_heads(y, heads)
    rows = x.view(*batch, own, heads // own * length, inner) @ y
    return rows.view(*rows.sym_sizes[:-3], heads, length, rows.sym_sizes[-1])


def scaled(scores: Term, query: Term, scale: Scalar | None) -> Term:
    if scale is not None:
        return scores * scale
    # With no features the scores are zeros at any scale.
    features = query.cx.simplify(maximum(query.sym_sizes[-1], 1))
    return scores * (
        features**-0.5 if isinstance(features, int) else query.scalar(features).rsqrt()
    )


def attention_scores(
    query: Term,
    key: Term,
    mask: Term | None,
    is_causal: Scalar,
    scale: Scalar | None,
    times: Callable[[Term, Term], Term] = matmul,
) -> Term:
    scores = scaled(times(query, key.transpose(-2, -1)), query, scale)
    if is_causal:
        rows, columns = (query.cx.arange(size, S64) for size in scores.sym_sizes[-2:])
        scores = scores + _as_bias(rows.along(0, 2) >= columns, scores)
    return scores if mask is None else scores + _as_bias(mask, scores)


def _as_bias(mask: Term, scores: Term) -> Term:
    if mask.dtype is not BOOL:
        return mask
    return mask.op("where.self", scores.scalar(0), scores.scalar(-inf))


def _attend(
    query: Term, key: Term, value: Term, mask: Term | None, *options: Scalar
) -> tuple[Term, Term]:
    """The result, and the scores before the softmax."""
    dropout, is_causal, scale, grouped = options
    times = _grouped_product if grouped else matmul
    scores = attention_scores(query, key, mask, is_causal, scale, times)
    return times(masked_softmax(scores, -1).op("dropout", dropout, True), value), scores


@composite("aten.scaled_dot_product_attention", shape=attention_shape, widens=True)
def _attention(
    cx: Composer, query: Term, key: Term, value: Term, mask: Term | None, *options: Scalar
) -> Term:
    return _attend(query, key, value, mask, *options)[0]


def _as_attention(*operands: Any) -> tuple[Any, ...]:
    """The operands of flash attention, in the order of `scaled_dot_product_attention`."""
    *inputs, dropout, is_causal, mask, scale = operands
    return *inputs, mask, dropout, is_causal, scale, True


def flash_shape(cx: Evaluator, *operands: Value) -> tuple[Shape, Shape]:
    out = attention_shape(cx, *_as_attention(*operands))
    return out, Shape(widened(out.dtype), out.sym_sizes[:-1])


@composite("aten._scaled_dot_product_flash_attention_for_cpu", shape=flash_shape, widens=True)
def _flash_attention(cx: Composer, *operands: Value) -> tuple[Term, Term]:
    result, scores = _attend(*_as_attention(*operands))
    logs = logsumexp(scores, -1)
    return result, logs.unless(logs.eq(-inf), 0)
