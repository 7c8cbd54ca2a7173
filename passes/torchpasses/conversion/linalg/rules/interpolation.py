"""Interpolation is a composite op. Here its sizes are computed, and repeating needs no gather."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from typing import Any

from torchdialect.ops import built_in_records
from torchdialect.ops.nn.interpolation import INTERPOLATE, Mode
from torchdialect.symbolic import Expr, Shape, Size
from torchdialect.symbolic.dtypes import F64, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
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
    *rest: Any,
) -> LoweredTensor:
    counts = list(out.sym_sizes[2:])
    for size, count, factor in zip(x.sym_sizes[2:], counts, factors or (), strict=False):
        if isinstance(count, Expr) and not b.is_defined(count):
            b.define(count, b.cast(b.cast(size, F64) * factor, S64))
    given: Iterable[Number | None] = factors or repeat(None)
    times = [_repeats(b, *each) for each in zip(x.sym_sizes[2:], counts, given, strict=False)]
    if all(times) and _takes_the_floor(Mode(*rest[:2])):
        return _repeated(b, out, x, times)
    compose = built_in_records()[INTERPOLATE].compose
    assert compose is not None
    return compose(b.cx, x, counts, factors, *rest)


def _takes_the_floor(mode: Mode) -> bool:
    is_nearest = mode.kind.startswith("nearest") and mode.rounding in ("", "floor")
    return is_nearest and mode.coordinates in ("asymmetric", "centers")


def _repeats(b: Builder, size: Size, count: Size, factor: Number | None) -> int:
    """How often each element is repeated, or 0. PyTorch's `f32` positions must be exact."""
    times = next((n for n in (1, 2, 4, 8, 16) if b.same(size * n, count)), 0)
    is_whole = factor is None or (isinstance(factor, int | float) and factor == times)
    return times if is_whole and b.facts.proves(count <= 2**23) else 0


def _repeated(b: Builder, out: Shape, x: LoweredTensor, times: list[int]) -> LoweredTensor:
    pairs = [n for pair in zip(x.sym_sizes[2:], times, strict=True) for n in pair]
    copies = b.empty(x.with_sizes(*x.sym_sizes[:2], *pairs))
    y = b.generic([x.at(0, 1, *range(2, copies.rank, 2))], copies, lambda value, _: value)
    return b.reshape(y, out.sym_sizes)
