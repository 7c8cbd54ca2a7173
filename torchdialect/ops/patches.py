"""Images as columns of sliding patches, and back. Both work on one image dimension at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from torchdialect.ops.record import op
from torchdialect.symbolic import Shape, ShapeError, Size

if TYPE_CHECKING:
    from torchdialect.ops.evaluate import Evaluator


class _Sweep(NamedTuple):
    """How a patch moves along one dimension."""

    size: Size
    taps: Size
    dilation: Size
    padding: Size
    stride: Size

    @property
    def extent(self) -> Size:
        return self.dilation * (self.taps - 1) + 1

    @property
    def stops(self) -> Size:
        return (self.size + 2 * self.padding - self.extent) // self.stride + 1


def _sweeps(cx: Evaluator, *columns: list[Size]) -> list[_Sweep]:
    if any(len(column) != 2 for column in columns):
        raise ShapeError("each of {} must have two items", columns)
    sweeps = [_Sweep(*row) for row in zip(*columns, strict=True)]
    for sweep in sweeps:
        valid = (sweep.taps > 0) & (sweep.dilation > 0) & (sweep.padding >= 0) & (sweep.stride > 0)
        cx.require(valid, "a kernel size, dilation, padding or stride is too small")
        message = "a patch of {} does not fit a size of {}"
        cx.require(sweep.stops > 0, message, sweep.extent, sweep.size + 2 * sweep.padding)
    return sweeps


def _require_image(cx: Evaluator, x: Shape, rank: int) -> None:
    cx.require(x.rank - rank in (0, 1), "{} does not have rank {} or {}", x, rank, rank + 1)
    for size in x.sym_sizes[-rank:]:
        cx.require(size > 0, "{} is empty", x)


@op("aten.im2col")
class ImageToColumns:
    @staticmethod
    def compose(cx: Evaluator, x: Shape, *window: list[Size]) -> Any:
        _require_image(cx, x, 3)
        *batch, channels, height, width = x.sym_sizes
        down, across = _sweeps(cx, [height, width], *window)
        x = cx.call("aten.constant_pad_nd", x, [across.padding] * 2 + [down.padding] * 2)
        for sweep in (down, across):
            x = cx.call("aten.unfold", x, -2, sweep.extent, sweep.stride)
            x = cx.call("aten.slice.Tensor", x, -1, None, None, sweep.dilation)
            x = cx.call("aten.movedim.int", x, -1, -3)
            x = cx.call("aten.transpose.int", x, -1, -2)
        sizes = [*batch, channels * down.taps * across.taps, down.stops * across.stops]
        return cx.call("aten.view", x, sizes)


@op("aten.col2im")
class ColumnsToImage:
    @staticmethod
    def compose(cx: Evaluator, x: Any, sizes: list[Size], *window: list[Size]) -> Any:
        _require_image(cx, x, 2)
        down, across = _sweeps(cx, sizes, *window)
        x = cx.call("aten.unflatten.int", x, -2, [-1, down.taps, across.taps])
        x = cx.call("aten.unflatten.int", x, -1, [down.stops, across.stops])
        return _overlay(cx, _overlay(cx, x, across, -1), down, -2)


def _overlay(cx: Evaluator, x: Any, sweep: _Sweep, dim: int) -> Any:
    """Add up the taps, which are the third dimension from the end, each at its place in `dim`."""
    taps = cx.call("aten.unbind.int", x, -3)
    sizes = list(taps[0].sym_sizes)
    sizes[dim] = sweep.size + 2 * sweep.padding
    total = zeros = cx.call("aten.zeros", sizes, x.dtype.code)
    for number, tap in enumerate(taps):
        start = number * sweep.dilation
        bounds = start, start + (sweep.stops - 1) * sweep.stride + 1, sweep.stride
        placed = cx.call("aten.slice_scatter", zeros, tap, dim, *bounds)
        total = cx.call("aten.add.Tensor", total, placed) if number else placed
    return cx.call("aten.narrow", total, dim, sweep.padding, sweep.size)
