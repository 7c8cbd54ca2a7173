"""The fused forms of attention."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.importers.onnx.rules.microsoft.fused import plus
from torchdialect.importers.onnx.rules.microsoft.quantized import matmul_to_float
from torchdialect.importers.onnx.rules.nn.attention import (
    Attention,
    appended,
    distances,
    merged_heads,
    rotary_embedding,
    rotated,
    split_heads,
)
from torchdialect.semantics.checks import require_rank, require_sizes
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, maximum
from torchdialect.symbolic.dtypes import S64


def _padding(node: Node, mask: Term, key: Term) -> Term:
    """Which keys are padding. A vector has where each sequence ends, and maybe then its start."""
    batch, _, length, _ = key.sym_sizes
    if mask.rank > 1:
        require_rank(mask, 2, 3)
        return (mask[:, None] if mask.rank == 3 else mask[:, None, None]) <= 0
    at, ends = node.arange(length, S64), mask.narrow(0, 0, batch).along(0, 4)
    if node.proves(mask.sym_sizes[0] == 2 * batch) and not node.proves(batch == 0):
        return (at >= ends) | (at < mask.narrow(0, batch, batch).along(0, 4))
    require_sizes(mask.cx, "mask", mask, batch)
    return at >= ends


def _attend(
    node: Node,
    query: Term,
    key: Term,
    value: Term,
    mask: Term | None,
    bias: Term | None,
    *,
    scale: float = 0.0,
    unidirectional: int = 0,
    mask_filter_value: float = -10000.0,
) -> Term:
    masks = [] if bias is None else [bias]
    if mask is not None:
        masks.append(_padding(node, mask, key).to(query.dtype) * mask_filter_value)
    if unidirectional:
        masks.append(distances(query, key, key.sym_sizes[2] - query.sym_sizes[2]) >= 0)
    return merged_heads(Attention(query, key, value, masks, scale or None).result())


def _self_attention(
    node: Node,
    packed: Term,
    mask: Term | None,
    past: Term | None,
    bias: Term | None,
    *,
    num_heads: int,
    qkv_hidden_sizes: Sequence[Size] = (),
    do_rotary: int = 0,
    past_present_share_buffer: int = 0,
    **how: Any,
) -> tuple[Term, Term | None]:
    if do_rotary or past_present_share_buffer:
        raise ValueError("do_rotary and past_present_share_buffer are not supported")
    parts = packed.split_with_sizes(list(qkv_hidden_sizes or [packed.sym_sizes[2] // 3] * 3), 2)
    query, key, value = (split_heads(part, num_heads) for part in parts)
    if past is not None:
        key, value = appended(past[0], key), appended(past[1], value)
    present = node.call("stack", [key, value]) if node.wants(1) else None
    return _attend(node, query, key, value, mask, bias, **how), present


@rule("com.microsoft.Attention")
def attention(
    node: Node,
    x: Term,
    weight: Term,
    bias: Term | None = None,
    mask: Term | None = None,
    past: Term | None = None,
    score_bias: Term | None = None,
    **how: Any,
) -> tuple[Term, Term | None]:
    return _self_attention(node, plus(x @ weight, bias), mask, past, score_bias, **how)


@rule("com.microsoft.QAttention")
def quantized_attention(
    node: Node,
    x: Term,
    weight: Term,
    bias: Term,
    x_scale: Term,
    weight_scale: Term,
    mask: Term | None = None,
    x_zero: Term | None = None,
    weight_zero: Term | None = None,
    past: Term | None = None,
    **how: Any,
) -> tuple[Term, Term | None]:
    packed = matmul_to_float(node, x, weight, x_scale, weight_scale, x_zero, weight_zero, bias)
    return _self_attention(node, packed, mask, past, None, **how)


@rule("com.microsoft.MultiHeadAttention")
def multi_head_attention(
    node: Node,
    query: Term,
    key: Term | None = None,
    value: Term | None = None,
    bias: Term | None = None,
    mask: Term | None = None,
    score_bias: Term | None = None,
    past_key: Term | None = None,
    past_value: Term | None = None,
    *,
    num_heads: int,
    **how: Any,
) -> tuple[Term, Term, Term]:
    """A key of rank 4 has its heads and its bias already. Rank 5 packs several inputs into one."""
    if key is None:
        query, key, value = (query[:, :, :, at].flatten(2) for at in range(3))
    elif value is None:
        key, value = (key[:, :, :, at].flatten(2) for at in range(2))

    def heads(x: Term, at: int) -> Term:
        if x.rank == 4:
            return x
        own = None if bias is None else bias.narrow(0, at * query.sym_sizes[2], x.sym_sizes[2])
        return split_heads(plus(x, own), num_heads)

    key, value = appended(past_key, heads(key, 1)), appended(past_value, heads(value, 2))
    return _attend(node, heads(query, 0), key, value, mask, score_bias, **how), key, value


def _cached(past: Term | None, x: Term, starts: Term, length: Size) -> Term:
    """A cache of this length, in which each sequence has its past, then `x`, then zeros."""
    batch, heads, count, width = x.sym_sizes
    at = x.cx.arange(length, S64)[:, None] - starts
    places = at.op("clamp", 0, count - 1).expand(batch, heads, length, width)
    cache = x.gather(2, places).unless(at >= count, 0)
    if past is None:
        return cache
    past = past.op("constant_pad_nd", [0, 0, 0, length - past.sym_sizes[2]], 0)
    return (at < 0).op("where.self", past, cache)


@rule("com.microsoft.GroupQueryAttention")
def group_query_attention(
    node: Node,
    query: Term,
    key: Term | None,
    value: Term | None,
    past_key: Term | None,
    past_value: Term | None,
    last_places: Term,
    total_length: Term,
    cos: Term | None = None,
    sin: Term | None = None,
    positions: Term | None = None,
    bias: Term | None = None,
    sinks: Term | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    scale: float = 0.0,
    softcap: float = 0.0,
    local_window_size: int = -1,
    do_rotary: int = 0,
    rotary_interleaved: int = 0,
    smooth_softmax: int = 0,
) -> tuple[Term, Term, Term]:
    """The past may be a buffer that is longer than what it holds. A prompt is padded at its end."""
    if key is None or value is None:
        counts = [num_heads, kv_num_heads, kv_num_heads]
        query, key, value = split_heads(query, sum(counts)).split_with_sizes(counts, 1)
    else:
        query = split_heads(query, num_heads)
        key, value = split_heads(key, kv_num_heads), split_heads(value, kv_num_heads)
    batch, _, count, _ = query.sym_sizes
    total, ends = node.size(total_length), last_places.to(S64).view(batch, 1, 1, 1) + 1
    starts = (ends - count).clamp_min(0)
    if do_rotary and cos is not None and sin is not None:
        if positions is None:
            positions = starts.view(batch, 1) + node.arange(count, S64)
        angles, width = (cos.embedding(positions), sin.embedding(positions)), 2 * cos.sym_sizes[1]
        query, key = (rotated(x, *angles, rotary_interleaved, width) for x in (query, key))
    length = node.simplify(maximum(total, 0 if past_key is None else past_key.sym_sizes[2]))
    key, value = _cached(past_key, key, starts, length), _cached(past_value, value, starts, length)
    behind = distances(query, key, starts)
    masks = [behind >= 0, node.arange(length, S64) < ends]
    if local_window_size >= 0:
        masks.append(behind < local_window_size)
    if bias is not None:
        masks.append(bias.op("constant_pad_nd", [0, length - bias.sym_sizes[3]], 0))
    if sinks is None and smooth_softmax == 1:
        sinks = query.new_zeros([1])
    y = Attention(query, key, value, masks, scale or None, softcap, sinks).result()
    return merged_heads(y), key, value


@rule("com.microsoft.RotaryEmbedding")
def rotary(
    node: Node,
    x: Term,
    positions: Term,
    cos: Term,
    sin: Term,
    *,
    num_heads: int = 0,
    scale: float = 1.0,
    is_packed_batching: int = 0,
    **how: int,
) -> Term:
    """One position alone is that of the first token. onnxruntime makes no use of `scale`."""
    if positions.rank < 2:
        positions = (positions.view() + node.arange(x.sym_sizes[-2], S64))[None]
    heads = num_heads or x.sym_sizes[-1] // (2 * cos.sym_sizes[1])
    return rotary_embedding(node, x, cos, sin, positions, num_heads=heads, **how)
