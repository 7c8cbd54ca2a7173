"""Attention and rotary embedding. Heads are laid out as `[batch, head, time, feature]`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, rule
from torchdialect.ops.nn.attention import scaled, shared_heads
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType, Size, same
from torchdialect.symbolic.dtypes import BOOL, S64


def split_heads(x: Term, heads: Size) -> Term:
    batch, length, width = x.sym_sizes
    return x.view(batch, length, heads, x.cx.simplify(width // heads)).transpose(1, 2)


def merged_heads(x: Term) -> Term:
    return x.transpose(1, 2).flatten(2)


def appended(past: Term | None, x: Term) -> Term:
    return x if past is None else x.cx.call("cat", [past, x], 2)


def distances(query: Term, key: Term, offset: Term | Size) -> Term:
    """How far behind each query each key is. `offset` keys come before the first query."""
    rows, columns = (x.cx.arange(x.sym_sizes[2], S64) for x in (query, key))
    return rows[:, None] + offset - columns


def _combined(masks: Sequence[Term], dtype: DType) -> Term | None:
    """A mask says what is attended to, or is added to the scores."""
    allowed = [mask for mask in masks if mask.dtype is BOOL]
    biases = [mask.to(dtype) for mask in masks if mask.dtype is not BOOL]
    if not biases:
        return reduce(Term.__and__, allowed) if allowed else None
    bias = reduce(Term.__add__, biases)
    return reduce(Term.__and__, allowed).op("where.ScalarOther", bias, -inf) if allowed else bias


class Attention(NamedTuple):
    query: Term
    key: Term
    value: Term
    masks: Sequence[Term]
    scale: float | None
    softcap: float = 0.0
    sinks: Term | None = None
    """For each head, a score that takes part in the softmax but has no value."""

    def result(self, is_causal: bool = False) -> Term:
        """`is_causal` stands for a mask under which query `i` sees the keys up to `i`."""
        query, key, value = self[:3]
        if is_causal and (self.masks or self.softcap):
            return self._replace(masks=[*self.masks, distances(query, key, 0) >= 0]).result()
        if self.softcap or self.sinks is not None:
            return self.weighted(self.stages()[3])
        mask = _combined(self.masks, query.dtype)
        mask = mask[None] if mask is not None and mask.rank == 1 else mask
        options = mask, 0.0, is_causal, self.scale, self._is_grouped()
        return query.op("scaled_dot_product_attention", key, value.to(query.dtype), *options)

    def stages(self) -> list[Term]:
        """The scores: as they come, capped, masked, and as probabilities."""
        query = self.query.to(widened(self.query.dtype))
        raw = scaled(query @ self._shared(self.key).transpose(2, 3), query, self.scale)
        capped = (raw / self.softcap).tanh() * self.softcap if self.softcap else raw
        mask, masked = _combined(self.masks, raw.dtype), capped
        if mask is not None:
            masked = capped.unless(~mask, -inf) if mask.dtype is BOOL else capped + mask
        if self.sinks is None:
            return [raw, capped, masked, masked.op("_safe_softmax", -1)]
        sinks = self.sinks.to(raw.dtype).along(1, 4).expand(*raw.sym_sizes[:3], 1)
        return [raw, capped, masked, raw.cx.call("cat", [sinks, masked], 3).softmax(3)[..., 1:]]

    def weighted(self, probabilities: Term) -> Term:
        return (probabilities @ self._shared(self.value)).to(self.query.dtype)

    def _is_grouped(self) -> bool:
        return not self.query.cx.proves(self.query.sym_sizes[1] == self.key.sym_sizes[1])

    def _shared(self, x: Term) -> Term:
        x = x.to(widened(self.query.dtype))
        return shared_heads(x, self.query.sym_sizes[1]) if self._is_grouped() else x


@rule("Attention", since=23)
def attention(
    node: Node,
    query: Term,
    key: Term,
    value: Term,
    mask: Term | None = None,
    past_key: Term | None = None,
    past_value: Term | None = None,
    lengths: Term | None = None,
    *,
    is_causal: int = 0,
    q_num_heads: int = 0,
    kv_num_heads: int = 0,
    scale: float | None = None,
    softcap: float = 0.0,
    softmax_precision: int | None = None,
    qk_matmul_output_mode: int = 0,
    left_window_size: int = -1,
    right_window_size: int = -1,
) -> tuple[Term | None, ...]:
    if is_packed := query.rank == 3:
        query = split_heads(query, q_num_heads)
        key, value = split_heads(key, kv_num_heads), split_heads(value, kv_num_heads)
    key, value, masks = appended(past_key, key), appended(past_value, value), []
    offset: Term | Size = 0 if past_key is None else past_key.sym_sizes[2]
    if mask is not None:
        missing = node.simplify(key.sym_sizes[2] - mask.sym_sizes[-1])
        if node.opset >= 24 and not same(missing, 0):
            mask = mask.op("constant_pad_nd", [0, missing], -inf if mask.dtype.is_float else 0)
        masks.append(mask)
    if lengths is not None:
        masks.append(node.arange(key.sym_sizes[2], S64) < lengths.along(0, 4))
        offset = lengths.along(0, 4) - query.sym_sizes[2]
    is_plain = bool(is_causal) and past_key is None and lengths is None and not node.wants(3)
    ahead = 0 if is_causal and not is_plain else right_window_size
    if ahead >= 0:
        masks.append(distances(query, key, offset) >= -ahead)
    if left_window_size >= 0:
        masks.append(distances(query, key, offset) <= left_window_size)
    whole = Attention(query, key, value, masks, scale, max(softcap, 0.0))
    y = whole.result(is_plain)
    scores = whole.stages()[qk_matmul_output_mode].to(query.dtype) if node.wants(3) else None
    return merged_heads(y) if is_packed else y, key, value, scores


@rule("ai.onnx.preview.FlexAttention")
def flex_attention(
    node: Node,
    query: Term,
    key: Term,
    value: Term,
    *,
    scale: float | None = None,
    softmax_precision: int | None = None,
    score_mod: int | None = None,
    prob_mod: int | None = None,
) -> Term:
    def modified(x: Term, graph: int | None) -> Term:
        if graph is None:
            return x
        given = x.to(element_dtype(softmax_precision)) if softmax_precision else x
        return node.b.term(node.graphs[graph](given)[0]).to(x.dtype)

    whole = Attention(query, key, value, [], scale)
    if not node.graphs:
        return whole.result()
    return whole.weighted(modified(modified(whole.stages()[0], score_mod).softmax(3), prob_mod))


def rotated(x: Term, cos: Term, sin: Term, interleaved: int, width: Size) -> Term:
    """Turns the first `width` features in pairs. The angles are `[batch, time, pair]`."""
    half = width // 2
    cos, sin = (each[:, None].narrow(3, 0, half) for each in (cos, sin))
    dim = 4 if interleaved else 3
    pairs = x.narrow(3, 0, 2 * half).unflatten(3, [half, 2] if interleaved else [2, half])
    a, b = pairs.select(dim, 0), pairs.select(dim, 1)
    y = x.cx.call("stack", [a * cos - b * sin, a * sin + b * cos], dim).flatten(3)
    if x.cx.proves(x.sym_sizes[3] == 2 * half):
        return y
    return x.cx.call("cat", [y, x[..., 2 * half :]], 3)


@rule("RotaryEmbedding", since=23)
def rotary_embedding(
    node: Node,
    x: Term,
    cos: Term,
    sin: Term,
    positions: Term | None = None,
    *,
    interleaved: int = 0,
    num_heads: Size = 0,
    rotary_embedding_dim: int = 0,
) -> Term:
    if positions is not None:
        cos, sin = cos.embedding(positions), sin.embedding(positions)
    heads = split_heads(x, num_heads) if x.rank == 3 else x
    y = rotated(heads, cos, sin, interleaved, rotary_embedding_dim or heads.sym_sizes[3])
    return merged_heads(y) if x.rank == 3 else y
