"""Attention, for one block of queries at a time. Only the scores of that block are ever held."""

from __future__ import annotations

from collections.abc import Callable

from torchdialect.ops import built_in_records
from torchdialect.semantics.composing import is_constant
from torchdialect.semantics.sizes import with_axis
from torchdialect.symbolic import Shape, Size, minimum, same
from torchdialect.symbolic.dtypes import BOOL
from torchpasses.conversion.linalg.builder import Builder, Lowered, LoweredTensor, lowering
from torchpasses.conversion.linalg.rules.common import has_no_elements, padded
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
    keys, values = (x.before("repeat heads") for x in (key, value))
    if keys and values and _has_heads_of(key, query) and _has_heads_of(value, query):
        key, value, grouped = keys, values, True

    def attend(*tensors: LoweredTensor | None, is_causal: Lowered = False) -> LoweredTensor:
        return _by_formula(b, _ATTENTION, *tensors, dropout, is_causal, scale, grouped)

    length = query.sym_sizes[-2]
    if (
        b.facts.proves(length <= 2 * _BLOCK)
        or any(map(has_no_elements, (query, key, value)))
        or b.host is not b.entry  # IREE cannot compile a loop over dynamic tensors inside another.
        or not (is_constant(dropout, 0) and _is_plain(b, length, mask, is_causal))
    ):
        return attend(query, key, value, mask, is_causal=is_causal)
    return _by_blocks(b, out, attend, query, key, value, mask, bool(is_causal))


def _by_blocks(
    b: Builder,
    out: Shape,
    attend: Callable[..., LoweredTensor],
    query: LoweredTensor,
    key: LoweredTensor,
    value: LoweredTensor,
    mask: LoweredTensor | None,
    is_causal: bool,
) -> LoweredTensor:
    length, known = query.sym_sizes[-2], key.sym_sizes[-2]
    by_rows = mask if mask and mask.rank > 1 and b.same(mask.sym_sizes[-2], length) else None
    # Blocks of one size are faster, unless a few queries meet many keys, as in decoding.
    is_filled = is_causal or isinstance(length, int) or b.same(length, known)
    if is_filled:
        query, by_rows = padded(b, query, -2, _BLOCK), by_rows and padded(b, by_rows, -2, _BLOCK)

    def rows(x: LoweredTensor, first: Size, count: Size) -> LoweredTensor:
        return part(b, x, x.rank - 2, first, count)

    def block(number: Size, result: LoweredTensor) -> list[LoweredTensor]:
        first = number * _BLOCK
        count = _BLOCK if is_filled else b.cx.simplify(minimum(length - first, _BLOCK))
        keys, values, visible = key, value, rows(by_rows, first, count) if by_rows else mask
        if is_causal:  # No query of this block sees a later key than the last of them does.
            seen = b.cx.simplify(minimum(first + count, known))
            keys, values = rows(key, 0, seen), rows(value, 0, seen)
            visible = b.generate(Shape(BOOL, (count, seen)), lambda i, j: j <= i + b.size(first))
        found = attend(rows(query, first, count), keys, values, visible)
        corner = [*[0] * (out.rank - 2), first, 0]
        return [b.insert_slice(b.convert(found, out.dtype), result, corner)]

    blank = b.empty(with_axis(out, out.rank - 2, query.sym_sizes[-2]))
    (result,) = b.cx.loop((length + _BLOCK - 1) // _BLOCK, [blank], block, blank=1)
    return rows(result, 0, length)


def _has_heads_of(x: Shape, query: Shape) -> bool:
    heads = x.sym_sizes[-3]
    return (
        isinstance(heads, int) and heads > 0 and query.rank > 2 and same(heads, query.sym_sizes[-3])
    )


def _is_plain(b: Builder, length: Size, mask: Shape | None, is_causal: Lowered) -> bool:
    """Whether it is known before the run which part of which mask a block needs."""
    if mask is None:
        return isinstance(is_causal, bool)
    rows = mask.sym_sizes[-2] if mask.rank > 1 else 1
    return is_causal is False and (b.same(rows, 1) or b.same(rows, length))


@lowering(_FLASH)
def flash_attention(b: Builder, out: tuple[Shape, Shape], *operands: Lowered) -> Lowered:
    if b.is_used(1):
        return _by_formula(b, _FLASH, *operands)
    *inputs, dropout, is_causal, mask, scale = operands
    return b.call(_ATTENTION, *inputs, mask, dropout, is_causal, scale, True), None
