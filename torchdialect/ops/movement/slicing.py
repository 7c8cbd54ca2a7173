"""Evenly spaced parts of one dimension: reading them and replacing them."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect._numpy import Array
from torchdialect.semantics.arrays import along, writable
from torchdialect.semantics.checks import require_same_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.movement import movement
from torchdialect.semantics.primitives import Element
from torchdialect.semantics.record import always, op
from torchdialect.semantics.sizes import (
    BEYOND_ANY_SIZE,
    axis,
    clamp_index,
    from_end,
    like,
    with_axis,
    wrap_dim,
)
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, Size, Truth, maximum, minimum, select


def span(
    cx: Evaluator, size: Size, start: Size | None, end: Size | None, step: Size
) -> tuple[Size, Size]:
    """The first position and the length of a slice. A negative step means what it does in ONNX."""
    cx.require(step != 0, "the step of a slice is 0")
    if cx.proves(step > 0):
        return _forward(cx, size, 0 if start is None else start, end, step)
    first = size - 1 if start is None else clamp_index(cx, start, size, 0, size - 1)
    first = cx.simplify(minimum(first, size - 1))
    stop = -1 if end is None else clamp_index(cx, end, size, -1, size - 1)
    length = steps_over(cx, first - stop, -step)
    if cx.proves(step < 0):
        return first, length
    ahead = _forward(cx, size, 0 if start is None else start, end, step)
    return select(step > 0, ahead[0], first), select(step > 0, ahead[1], length)


def _forward(
    cx: Evaluator, size: Size, start: Size, end: Size | None, step: Size
) -> tuple[Size, Size]:
    first = clamp_index(cx, start, size, 0, size)
    if end is None or (_is_modest(end) and end < 0 and _is_modest(start)):
        stop = size + (end or 0)  # The distance is clamped anyway.
    else:
        stop = clamp_index(cx, end, size, 0, size)
    if _is_modest(start):
        # The same distance, but `x[2:]` has `max(n-2,0)` elements and `x[-2:]` has `min(n,2)`.
        return first, steps_over(cx, minimum(stop - from_end(cx, start, size), stop), step)
    return first, steps_over(cx, stop - first, step)


def _is_modest(bound: Size) -> bool:
    """A constant that cannot make arithmetic on a size overflow."""
    return isinstance(bound, int) and abs(bound) < BEYOND_ANY_SIZE


def steps_over(cx: Evaluator, distance: Size, step: Size) -> Size:
    distance = cx.simplify(distance)
    if isinstance(step, int) and step >= BEYOND_ANY_SIZE and not isinstance(distance, int):
        return minimum(cx.simplify(maximum(distance, 0)), 1)
    # Less than a step backward rounds to 0 anyway, so `x[1::2]` has `n//2` elements.
    if not (isinstance(step, int) and cx.proves(distance > -step)):
        distance = cx.simplify(maximum(distance, 0))
    return (distance - 1) // step + 1


@op("aten.slice.Tensor aten.slice_copy.Tensor", picks=True)
class Slice:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, *bounds: Size) -> Shape:
        if not x.is_ranked:
            return x
        at, size = axis(x, dim)
        return with_axis(x, at, span(cx, size, *bounds)[1])

    @staticmethod
    def value(
        out: Shape, x: Array, dim: int, start: int | None, end: int | None, step: int
    ) -> Array:
        # Going backward from before the front, ONNX takes the first element and numpy none.
        start = start and max(start, -x.shape[dim])
        return x[along(x, dim, slice(start, end, step))]

    @staticmethod
    def noop(cx: Evaluator, x: Shape, dim: int, _start: object, _end: object, step: Size) -> Truth:
        return step > 0


@op("aten.select.int aten.select_copy.int", picks=True)
class SelectIndex:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, index: Size) -> Shape:
        if not x.is_ranked:
            return x
        at, size = axis(x, dim)
        message = "index {} is out of range for a dimension of size {}"
        cx.require((index >= -size) & (index < size), message, index, size)
        return with_axis(x, at)

    @staticmethod
    def value(out: Shape, x: Array, dim: int, index: int) -> Array:
        return x[along(x, dim, index)]


@op("aten.narrow aten.narrow_copy", picks=True)
class Narrow:
    moves = (0,)
    noop = always

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, start: Size, length: Size) -> Shape:
        at, size = axis(x, dim)
        message = "cannot take {} elements from position {} of {}"
        cx.require((start >= -size) & (start <= size), message, length, start, size)
        room = size - from_end(cx, start, size)
        cx.require((length >= 0) & (length <= room), message, length, start, size)
        return with_axis(x, at, length)

    @staticmethod
    def value(out: Shape, x: Array, dim: int, start: int, length: int) -> Array:
        return x[along(x, dim, slice(start, None))][along(x, dim, slice(length))]


@op("aten.narrow.Tensor")
class NarrowAtTensor:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, start: Shape, length: Size) -> Shape:
        cx.require(not start.rank and start.dtype.kind == "int", "{} is not one integer", start)
        return Narrow.shape(cx, x, dim, 0, length)

    @staticmethod
    def compose(cx: Evaluator, x: Shape, dim: int, start: Shape, length: Size) -> Shape:
        return cx.call("aten.narrow", x, dim, cx.call("aten.item", start), length)


@op("aten.slice_scatter")
class SliceScatter:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, source: Shape, dim: int, *bounds: Size) -> Shape:
        cx.require(bounds[-1] > 0, "the step {} is not positive", bounds[-1])
        require_same_sizes(cx, Slice.shape(cx, x, dim, *bounds), source)
        return like(x)

    @staticmethod
    def value(out: Shape, x: Array, source: Array, dim: int, *bounds: Size) -> Array:
        result, source = writable(out, x, source)
        result[along(x, dim, slice(*bounds))] = source
        return result


@composite("aten.select_scatter")
def _select_scatter(cx: Composer, x: Term, source: Term, dim: int, index: Size) -> Term:
    require_same_sizes(cx, SelectIndex.shape(cx, x, dim, index), source)
    at, size = axis(x, dim)
    start, source = from_end(cx, index, size), cx.call("aten.unsqueeze", source, at)
    return cx.call("aten.slice_scatter", x, source, at, start, start + 1)


@movement("aten.unfold aten.unfold_copy")
class Unfold:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, width: Size, step: Size) -> Shape:
        at = wrap_dim(dim, x.rank)
        size = x.sym_sizes[at] if x.rank else 1
        cx.require(step > 0, "the step {} is not positive", step)
        message = "a window of {} does not fit a size of {}"
        cx.require((width >= 0) & (width <= size), message, width, size)
        windows = with_axis(x, at, (size - width) // step + 1) if x.rank else x
        return x.with_sizes(*windows.sym_sizes, width)

    @staticmethod
    def source(
        cx: Evaluator, at: Sequence[Element], x: Shape, dim: int, width: Size, step: Size
    ) -> list[Element]:
        *position, within = at
        if x.rank:
            position[dim] = position[dim] * step + within
        return position
