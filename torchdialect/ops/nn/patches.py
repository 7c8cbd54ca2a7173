"""Images as columns of sliding patches, and back. Both work on one image dimension at a time."""

from __future__ import annotations

from torchdialect.ops.nn.windows import Sliding, sliding
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size


def _sweeps(cx: Evaluator, *columns: list[Size]) -> list[Sliding]:
    """How a patch moves down and across."""
    if any(len(column) != 2 for column in columns):
        raise ShapeError("each of {} must have two items", columns)
    sizes, kernel, dilation, padding, stride = columns
    sweeps = sliding(sizes, kernel, stride, padding, dilation)
    for sweep in sweeps:
        sweep.require_fits(cx)
    return sweeps


def _require_image(cx: Evaluator, x: Shape, rank: int) -> None:
    cx.require(x.rank - rank in (0, 1), "{} does not have rank {} or {}", x, rank, rank + 1)
    for size in x.sym_sizes[-rank:]:
        cx.require(size > 0, "{} is empty", x)


@composite("aten.im2col")
def _image_to_columns(cx: Composer, x: Term, *window: list[Size]) -> Term:
    _require_image(cx, x, 3)
    *batch, channels, height, width = x.sym_sizes
    down, across = _sweeps(cx, [height, width], *window)
    x = cx.call("aten.constant_pad_nd", x, [across.padding] * 2 + [down.padding] * 2)
    for sweep in (down, across):
        x = cx.call("aten.unfold", x, -2, sweep.span, sweep.stride)
        x = cx.call("aten.slice.Tensor", x, -1, None, None, sweep.dilation)
        x = cx.call("aten.movedim.int", x, -1, -3)
        x = cx.call("aten.transpose.int", x, -1, -2)
    sizes = [*batch, channels * down.extent * across.extent, down.count * across.count]
    return cx.call("aten.view", x, sizes)


@composite("aten.col2im")
def _columns_to_image(cx: Composer, x: Term, sizes: list[Size], *window: list[Size]) -> Term:
    _require_image(cx, x, 2)
    down, across = _sweeps(cx, sizes, *window)
    x = cx.call("aten.unflatten.int", x, -2, [-1, down.extent, across.extent])
    x = cx.call("aten.unflatten.int", x, -1, [down.count, across.count])
    return _overlay(cx, _overlay(cx, x, across, -1), down, -2)


def _overlay(cx: Composer, x: Term, sweep: Sliding, dim: int) -> Term:
    """Add up the taps, which are the third dimension from the end, each at its place in `dim`."""
    taps = cx.call("aten.unbind.int", x, -3)
    sizes = list(taps[0].sym_sizes)
    sizes[dim] = sweep.size + 2 * sweep.padding
    total = zeros = cx.call("aten.zeros", sizes, x.dtype.code)
    for number, tap in enumerate(taps):
        start = number * sweep.dilation
        bounds = start, start + (sweep.count - 1) * sweep.stride + 1, sweep.stride
        placed = cx.call("aten.slice_scatter", zeros, tap, dim, *bounds)
        total = cx.call("aten.add.Tensor", total, placed) if number else placed
    return cx.call("aten.narrow", total, dim, sweep.padding, sweep.size)
