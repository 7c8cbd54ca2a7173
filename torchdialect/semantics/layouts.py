"""Where the elements of a tensor lie in the memory that it shares with its views."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Shape, Size, Truth, all_of, any_of, maximum, product

CONTIGUOUS, PRESERVED, CHANNELS_LAST, CHANNELS_LAST_3D = range(4)
"""PyTorch's memory formats."""


class Layout(NamedTuple):
    strides: Sequence[Size]
    offset: Size = 0


def row_major(cx: Evaluator, sizes: Sequence[Size]) -> Layout:
    spans = [cx.simplify(maximum(size, 1)) for size in sizes]
    return Layout([product(spans[dim + 1 :]) for dim in range(len(spans))])


def is_contiguous(cx: Evaluator, x: Shape, layout: Layout, format: int = CONTIGUOUS) -> Truth:
    """As in PyTorch, neither the offset nor the stride of a size of 1 matters."""
    order = list(range(x.rank))
    if format in (CHANNELS_LAST, CHANNELS_LAST_3D):
        if x.rank != format + 2:
            return False
        order = [0, *order[2:], 1]
    sizes = [x.sym_sizes[dim] for dim in order]
    wanted = zip(order, sizes, row_major(cx, sizes).strides, strict=True)
    fits = all_of(*((size == 1) | (layout.strides[dim] == step) for dim, size, step in wanted))
    return cx.simplify(any_of(fits, *(size == 0 for size in sizes)))
