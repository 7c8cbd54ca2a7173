"""Borders around a tensor."""

from __future__ import annotations

from torchdialect.ops.movement.padding import BorderFromInside, borders, uncropped
from torchdialect.symbolic import Shape, Size, maximum, same
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.rules.common import has_no_elements


@lowering("aten.constant_pad_nd")
def constant_pad(
    b: Builder, out: Shape, x: LoweredTensor, widths: list[Size], value: Number
) -> LoweredTensor:
    pairs = borders(x.rank, widths)
    kept = [uncropped(size, *pair) for size, pair in zip(x.sym_sizes, pairs, strict=True)]
    starts, lengths = ([b.cx.simplify(each[side]) for each in kept] for side in (0, 1))
    if has_no_elements(x.with_sizes(*lengths)):
        return b.fill(out, value)
    low, high = ([b.cx.simplify(maximum(pair[side], 0)) for pair in pairs] for side in (0, 1))
    return b.pad(b.slice(x, starts, lengths), low, high, value)


@family_lowering(BorderFromInside)
def pad_from_inside(
    record: BorderFromInside, b: Builder, out: Shape, x: LoweredTensor, widths: list[Size]
) -> LoweredTensor:
    def source(position: Element, size: Size, pair: tuple[Size, Size]) -> Number:
        if all(same(width, 0) for width in pair):
            return position
        return record.source(b, position, *map(b.size, (size, *pair)))

    pairs = borders(x.rank, widths)
    return b.generate(out, lambda *at: b.extract(x, *map(source, at, x.sym_sizes, pairs)))
