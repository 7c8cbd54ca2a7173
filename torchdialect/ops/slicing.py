"""Evenly spaced parts of one dimension: reading them, replacing them, and splitting into them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from torchdialect._numpy import Array, np
from torchdialect.ops.arrays import cast_array
from torchdialect.ops.record import always, op
from torchdialect.ops.sizes import clamp_index, from_end, wrap_dim
from torchdialect.symbolic import (
    Shape,
    ShapeError,
    Size,
    Truth,
    Undecided,
    maximum,
    minimum,
    select,
    total,
)

if TYPE_CHECKING:
    from torchdialect.ops.evaluate import Evaluator

_LARGE = 2**31 - 1  # No dynamic size is larger.
_MAX_PIECES = 2**16


def axis(x: Shape, dim: int) -> tuple[int, Size]:
    """A dimension counted from the front, and its size."""
    if not x.rank:
        raise ShapeError("a tensor of rank 0 has no dimension {}", dim)
    at = wrap_dim(dim, x.rank)
    return at, x.sym_sizes[at]


def with_axis(x: Shape, at: int, *sizes: Size) -> Shape:
    """`x` with any number of dimensions in place of one."""
    return x.with_sizes(*x.sym_sizes[:at], *sizes, *x.sym_sizes[at + 1 :])


def along(x: Array, dim: int, index: Any) -> tuple[Any, ...]:
    """The numpy subscript that applies `index` to one dimension, and always gives an array."""
    return (*[slice(None)] * (dim % x.ndim), index, ...)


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
    length = _steps(cx, first - stop, -step)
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
        return first, _steps(cx, minimum(stop - from_end(cx, start, size), stop), step)
    return first, _steps(cx, stop - first, step)


def _is_modest(bound: Size) -> bool:
    """A constant that cannot make arithmetic on a size overflow."""
    return isinstance(bound, int) and abs(bound) < _LARGE


def _steps(cx: Evaluator, distance: Size, step: Size) -> Size:
    distance = cx.simplify(maximum(cx.simplify(distance), 0))
    if isinstance(step, int) and step >= _LARGE and not isinstance(distance, int):
        return minimum(distance, 1)
    return (distance - 1) // step + 1


@op("aten.slice.Tensor aten.slice_copy.Tensor")
class Slice:
    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, dim: int, *bounds: Any) -> Shape:
        if not x.is_ranked:
            return x
        at, size = axis(x, dim)
        return with_axis(x, at, span(cx, size, *bounds)[1])

    @staticmethod
    def value(out: Shape, x: Array, dim: int, start: Any, end: Any, step: int) -> Array:
        # Going backward from before the front, ONNX takes the first element and numpy none.
        start = start and max(start, -x.shape[dim])
        return x[along(x, dim, slice(start, end, step))]

    @staticmethod
    def noop(cx: Evaluator, x: Shape, dim: int, start: Any, end: Any, step: Size) -> Truth:
        return step > 0


@op("aten.select.int aten.select_copy.int")
class Select:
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


@op("aten.narrow aten.narrow_copy")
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
    def compose(cx: Evaluator, x: Shape, dim: int, start: Shape, length: Size) -> Any:
        return cx.call("aten.narrow", x, dim, cx.call("aten.item", start), length)


def require_same_sizes(cx: Evaluator, part: Shape, source: Shape) -> None:
    message = "cannot replace a part of sizes {} by {}"
    cx.require(part.rank == source.rank, message, part.sym_sizes, source)
    for a, b in zip(part.sym_sizes, source.sym_sizes, strict=True):
        cx.require(a == b, message, part.sym_sizes, source)


def writable(out: Shape, x: Array, source: Any) -> tuple[Array, Array]:
    """A copy of `x` to write to, and `source` in its dtype."""
    return x.copy(), cast_array(source, out.dtype)


@op("aten.slice_scatter")
class SliceScatter:
    @staticmethod
    def shape(cx: Evaluator, x: Shape, source: Shape, dim: int, *bounds: Any) -> Shape:
        cx.require(bounds[-1] > 0, "the step {} is not positive", bounds[-1])
        require_same_sizes(cx, Slice.shape(cx, x, dim, *bounds), source)
        return x.with_sizes(*x.sym_sizes)

    @staticmethod
    def value(out: Shape, x: Array, source: Array, dim: int, *bounds: Any) -> Array:
        result, source = writable(out, x, source)
        result[along(x, dim, slice(*bounds))] = source
        return result


@op("aten.select_scatter")
class SelectScatter:
    @staticmethod
    def compose(cx: Evaluator, x: Shape, source: Shape, dim: int, index: Size) -> Any:
        require_same_sizes(cx, Select.shape(cx, x, dim, index), source)
        at, size = axis(x, dim)
        start, source = from_end(cx, index, size), cx.call("aten.unsqueeze", source, at)
        return cx.call("aten.slice_scatter", x, source, at, start, start + 1)


@op("aten.unfold aten.unfold_copy")
class Unfold:
    moves = (0,)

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
    def value(out: Shape, x: Array, dim: int, width: int, step: int) -> Array:
        if not x.ndim:
            return x.reshape(1)[:width]
        windows = np.lib.stride_tricks.sliding_window_view(x, width, dim)
        return windows[along(x, dim, slice(None, None, step))]


@op("aten.split_with_sizes aten.split_with_sizes_copy aten.split.sizes aten.split")
class Split:
    """Every op of this family takes the dimension last, and cuts it into consecutive pieces."""

    moves = (0,)

    @staticmethod
    def shape(cx: Evaluator, x: Shape, lengths: Any, dim: int) -> list[Shape]:
        at, size = axis(x, dim)
        message = "cannot split a size of {} into {}"
        for length in lengths:
            cx.require(length >= 0, message, size, lengths)
        cx.require(total(lengths) == size, message, size, lengths)
        return [with_axis(x, at, length) for length in lengths]

    @staticmethod
    def value(out: Sequence[Shape], x: Array, _: object, dim: int) -> list[Array]:
        cuts = accumulate((piece.sym_sizes[dim] for piece in out), initial=0)
        return [x[along(x, dim, slice(*ends))] for ends in pairwise(cuts)]


def _piece_count(cx: Evaluator, count: Size) -> int:
    """The length of a list result. If it is dynamic, the op that unpacks the list tells."""
    count = cx.simplify(count)
    if not isinstance(count, int):
        unpacked = cx.declared_length
        if unpacked is None:
            raise Undecided(f"the number of pieces, {count}, is not known before the program runs")
        cx.require(count == unpacked, "there are {} pieces, but {} are unpacked", count, unpacked)
        return unpacked
    if count > _MAX_PIECES:
        raise Undecided(f"there are more than {_MAX_PIECES} pieces")
    return count


def _even_pieces(x: Shape, at: int, length: Size, count: int) -> list[Shape]:
    last = x.sym_sizes[at] - length * (count - 1)
    return [with_axis(x, at, length)] * (count - 1) + [with_axis(x, at, last)]


@op("aten.split.Tensor aten.split_copy.Tensor aten.unsafe_split.Tensor")
class SplitEvenly(Split):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, length: Any, dim: int) -> list[Shape]:
        at, size = axis(x, dim)
        message = "cannot split a size of {} into pieces of {}"
        cx.require((length > 0) | (length == 0) & (size == 0), message, size, length)
        count = _piece_count(cx, maximum(_steps(cx, size, cx.simplify(maximum(length, 1))), 1))
        return _even_pieces(x, at, length, count)


@op("aten.chunk aten.unsafe_chunk")
class Chunk(Split):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, chunks: Any, dim: int) -> list[Shape]:
        at, size = axis(x, dim)
        cx.require(chunks > 0, "cannot make {} chunks", chunks)
        length = cx.simplify(_steps(cx, size, chunks))
        # Rounding the length up may leave nothing for the last chunks.
        fills_all = (size == 0) | (size > length * (chunks - 1))
        if cx.proves(chunks == (cx.declared_length or 0)) and not isinstance(size, int):
            cx.require(fills_all, "a size of {} gives fewer than {} chunks", size, chunks)
        if not cx.proves(fills_all):
            chunks = select(size == 0, chunks, _steps(cx, size, cx.simplify(maximum(length, 1))))
        return _even_pieces(x, at, length, _piece_count(cx, chunks))


@op("aten.tensor_split.sections")
class SplitInSections(Split):
    @staticmethod
    def shape(cx: Evaluator, x: Shape, sections: Any, dim: int) -> list[Shape]:
        at, size = axis(x, dim)
        cx.require(sections > 0, "cannot make {} sections", sections)
        count = _piece_count(cx, sections)
        return [with_axis(x, at, (size + count - 1 - i) // count) for i in range(count)]


@op("aten.tensor_split.indices")
class SplitAtIndices:
    @staticmethod
    def compose(cx: Evaluator, x: Shape, cuts: list[Size], dim: int) -> list[Any]:
        return [cx.call("aten.slice.Tensor", x, dim, *ends) for ends in pairwise([0, *cuts, None])]


@op("aten.unbind.int aten.unbind_copy.int")
class Unbind:
    @staticmethod
    def compose(cx: Evaluator, x: Shape, dim: int) -> list[Any]:
        count = _piece_count(cx, axis(x, dim)[1])
        return [cx.call("aten.select.int", x, dim, index) for index in range(count)]
