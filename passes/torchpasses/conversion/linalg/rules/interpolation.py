"""Interpolation is a composite op. All that is left to do here is to compute its sizes."""

from __future__ import annotations

from torchdialect.ops import built_in_records
from torchdialect.ops.nn.interpolation import INTERPOLATE
from torchdialect.symbolic import Expr, Shape
from torchdialect.symbolic.dtypes import F64, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Lowered,
    LoweredTensor,
    Number,
    lowering,
)


@lowering(INTERPOLATE)
def interpolate(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    _: object,
    factors: list[Number] | None,
    *rest: Lowered,
) -> LoweredTensor:
    counts = list(out.sym_sizes[2:])
    for size, count, factor in zip(x.sym_sizes[2:], counts, factors or (), strict=False):
        if isinstance(count, Expr) and not b.is_defined(count):
            b.define(count, b.cast(b.cast(size, F64) * factor, S64))
    compose = built_in_records()[INTERPOLATE].compose
    assert compose is not None
    return compose(b.cx, x, counts, factors, *rest)
