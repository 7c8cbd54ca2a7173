"""Borders around a tensor."""

from __future__ import annotations

from torchdialect.ops.movement.padding import borders, uncropped
from torchdialect.symbolic import Shape, Size, maximum
from torchpasses.conversion.linalg.builder import (
    Builder,
    LoweredTensor,
    Number,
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
