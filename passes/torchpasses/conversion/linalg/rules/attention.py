"""Attention, for one block of queries at a time. Only the scores of that block are ever held."""

from __future__ import annotations

from torchdialect.ops import built_in_records
from torchdialect.semantics.composing import is_constant
from torchdialect.symbolic import Shape, Size, minimum, same
from torchdialect.symbolic.dtypes import BOOL
from torchpasses.conversion.linalg.builder import Builder, Lowered, LoweredTensor, lowering
from torchpasses.conversion.linalg.rules.common import has_no_elements
from torchpasses.conversion.linalg.rules.slicing import part

_ATTENTION = "aten.scaled_dot_product_attention"
_FLASH = "aten._scaled_dot_product_flash_attention_for_cpu"
_BLOCK = 128


def _by_formula(b: Builder, kind: str, *operands: Lowered) -> LoweredTensor:
    compose = built_in_records()[kind].compose
    assert compose
    return compose(b.cx, *operands)


@lowering(_ATTENTION)
def attention(
    b: Builder,
    out: Shape,
    query: LoweredTensor,
    key: LoweredTensor,
    value: LoweredTensor,
    mask: LoweredTensor | None,
    dropout: Lowered,
    is_causal: Lowered,
    scale: Lowered,
    grouped: Lowered,
) -> LoweredTensor:
    length, known = query.sym_sizes[-2], key.sym_sizes[-2]
    is_empty = any(map(has_no_elements, (query, key, value)))
    # IREE cannot compile a loop over dynamic tensors inside another.
    is_nested = b.host is not b.entry
    if grouped is True and is_causal is False and _is_one_step(b, query, key, value, mask):
        # The queries that share a head of the keys become its rows, so no key is copied.
        *batch, heads, _, features = query.sym_sizes
        shared = key.sym_sizes[-3]
        rows = b.reshape(query, [*batch, shared, b.cx.simplify(heads // shared), features])
        result = _by_formula(b, _ATTENTION, rows, key, value, mask, dropout, False, scale, False)
        return b.reshape(result, out.sym_sizes)
    if (
        is_empty
        or is_nested
        or not is_constant(dropout, 0)
        or b.facts.proves(length <= 2 * _BLOCK)
        or not _is_plain(b, length, mask, is_causal)
    ):
        return _by_formula(
            b, _ATTENTION, query, key, value, mask, dropout, is_causal, scale, grouped
        )

    def block(number: Size, result: LoweredTensor) -> list[LoweredTensor]:
        first = number * _BLOCK
        is_even = b.facts.proves(length % _BLOCK == 0)
        count = _BLOCK if is_even else b.cx.simplify(minimum(length - first, _BLOCK))
        keys, values, visible = key, value, mask
        if is_causal:  # No query of this block sees a later key than the last of them does.
            seen = b.cx.simplify(minimum(first + count, known))
            keys, values = (part(b, x, x.rank - 2, 0, seen) for x in (key, value))
            visible = b.generate(Shape(BOOL, (count, seen)), lambda i, j: j <= i + b.size(first))
        elif mask is not None and mask.rank > 1 and b.same(mask.sym_sizes[-2], length):
            visible = part(b, mask, mask.rank - 2, first, count)
        queries = part(b, query, query.rank - 2, first, count)
        rows = _by_formula(
            b, _ATTENTION, queries, keys, values, visible, dropout, False, scale, grouped
        )
        corner = [*[0] * (out.rank - 2), first, 0]
        return [b.insert_slice(b.convert(rows, out.dtype), result, corner)]

    return b.cx.loop((length + _BLOCK - 1) // _BLOCK, [b.empty(out)], block, blank=1)[0]


def _is_plain(b: Builder, length: Size, mask: Shape | None, is_causal: Lowered) -> bool:
    """Whether it is known before the run which part of which mask a block needs."""
    if mask is None:
        return isinstance(is_causal, bool)
    rows = mask.sym_sizes[-2] if mask.rank > 1 else 1
    return is_causal is False and (b.same(rows, 1) or b.same(rows, length))


def _is_one_step(b: Builder, query: Shape, key: Shape, value: Shape, mask: Shape | None) -> bool:
    """Whether each head has one query, and all have the same mask."""
    is_shared = mask is None or all(same(size, 1) for size in mask.sym_sizes[-3:-1])
    has_equal_heads = b.same(key.sym_sizes[-3], value.sym_sizes[-3])
    return same(query.sym_sizes[-2], 1) and is_shared and has_equal_heads


@lowering(_FLASH)
def flash_attention(b: Builder, out: tuple[Shape, Shape], *operands: Lowered) -> Lowered:
    if b.is_used(1):
        return _by_formula(b, _FLASH, *operands)
    *inputs, dropout, is_causal, mask, scale = operands
    return b.call(_ATTENTION, *inputs, mask, dropout, is_causal, scale, True), None
