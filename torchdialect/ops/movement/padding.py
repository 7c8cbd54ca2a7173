"""Borders around a tensor. Widths come in pairs from the last dimension; a negative one crops."""

from __future__ import annotations

from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, Truth, all_of, maximum, minimum, same


def borders(rank: int, widths: list[Any]) -> list[tuple[Any, Any]]:
    """The widths before and after each dimension, in the order of the dimensions."""
    if len(widths) % 2 or len(widths) > 2 * rank:
        raise ShapeError("cannot pad a tensor of rank {} by {}", rank, widths)
    pairs = list(zip(widths[::2], widths[1::2], strict=True))
    return [(0, 0)] * (rank - len(pairs)) + pairs[::-1]


def uncropped(size: Size, low: Size, high: Size) -> tuple[Size, Size]:
    """The first position and the length of the part of a dimension that negative widths leave."""
    return maximum(-low, 0), size + minimum(low, 0) + minimum(high, 0)


def _has_no_border(cx: Evaluator, x: Shape, widths: list[Size], *_: object) -> Truth:
    return all_of(*(width == 0 for width in widths))


@op("aten.constant_pad_nd")
class ConstantPad:
    moves = (0,)
    noop = _has_no_border

    @staticmethod
    def shape(cx: Evaluator, x: Shape, widths: list[Size], _value: object) -> Shape:
        sizes = []
        for size, (low, high) in zip(x.sym_sizes, borders(x.rank, widths), strict=True):
            cx.require(uncropped(size, low, high)[1] >= 0, "cannot pad {} by {}", x, widths)
            sizes.append(low + size + high)
        return x.with_sizes(*sizes)

    @staticmethod
    def value(out: Shape, x: Array, widths: list[int], value: Any) -> Array:
        result: Array = np.full(out.sym_sizes, cast_array(value, out.dtype).item(), x.dtype)
        taken: list[Any] = []
        placed: list[Any] = []
        for size, (low, high) in zip(x.shape, borders(x.ndim, widths), strict=True):
            first, length = uncropped(size, low, high)
            taken.append(slice(first, first + length))
            placed.append(slice(max(low, 0), max(low, 0) + length))
        result[(*placed, ...)] = x[(*taken, ...)]
        return result


class BorderFromInside(Record):
    """A border whose elements are copies of the tensor's own."""

    moves = (0,)

    def __init__(self, dims: int | None) -> None:
        super().__init__(shape=self._shape, value=self._value, noop=_has_no_border)
        self.dims = dims

    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        raise NotImplementedError

    def source(self, math: Any, position: Any, size: Any, low: Any, high: Any) -> Any:
        """Where a position of the result reads. `math` has `minimum` and `maximum` for these."""
        raise NotImplementedError

    def _shape(self, cx: Evaluator, x: Shape, widths: list[Size]) -> Shape:
        pairs, dims = borders(x.rank, widths), len(widths) // 2
        if self.dims not in (None, dims) or x.rank - dims not in (1, 2) or not dims:
            raise ShapeError("cannot pad {} by {} in this mode", x, widths)
        sizes = list(x.sym_sizes)
        for dim, (low, high) in enumerate(pairs):
            if self.dims and dim > x.rank - dims - 2:  # Only a batch may be empty.
                cx.require(sizes[dim] > 0, "cannot pad the empty {}", x)
            if dim >= x.rank - dims:
                cx.require(self.allows(sizes[dim], low, high), "cannot pad {} by {}", x, widths)
                sizes[dim] += low + high
        return x.with_sizes(*sizes)

    def _value(self, out: Shape, x: Array, widths: list[int]) -> Array:
        for dim, (low, high) in enumerate(borders(x.ndim, widths)):
            if low or high:
                positions = np.arange(low + x.shape[dim] + high)
                x = x.take(self.source(np, positions, x.shape[dim], low, high), dim)
        return x


class Reflection(BorderFromInside):
    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        return (low < size) & (high < size) & (low + size + high > 0)

    def source(self, math: Any, position: Any, size: Any, low: Any, high: Any) -> Any:
        distance = math.maximum(position - low, low - position)
        return math.minimum(distance, 2 * (size - 1) - distance)


class Replication(BorderFromInside):
    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        return low + size + high > 0

    def source(self, math: Any, position: Any, size: Any, low: Any, high: Any) -> Any:
        return math.minimum(math.maximum(position - low, 0), size - 1)


class Circular(BorderFromInside):
    """Crops first, and wraps around what is left at most once."""

    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        length = uncropped(size, low, high)[1]
        return (low <= length) & (high <= length) & (length >= 0)

    def source(self, math: Any, position: Any, size: Any, low: Any, high: Any) -> Any:
        length = size + math.minimum(low, 0) + math.minimum(high, 0)
        return (position - math.maximum(low, 0)) % length - math.minimum(low, 0)


for _dims in (1, 2, 3):
    op(f"aten.reflection_pad{_dims}d", Reflection(_dims))
    op(f"aten.replication_pad{_dims}d", Replication(_dims))
op("aten._pad_circular", Circular(None))


@composite("aten.pad", noop=_has_no_border)
def _pad(cx: Composer, x: Term, widths: list[Size], mode: str, value: Any) -> Term:
    if mode == "constant":
        return cx.call("aten.constant_pad_nd", x, widths, 0 if value is None else value)
    if isinstance(value, int | float) and value:
        raise ShapeError("padding in mode '{}' takes no value", mode)
    most = 2 * max(x.rank - 2, 1)
    if len(widths) == 2 * x.rank and all(same(width, 0) for width in widths[most:]):
        widths = widths[:most]  # ONNX lists the batch and the channels too.
    if mode == "circular":
        return cx.call("aten._pad_circular", x, widths)
    name = {"reflect": "reflection", "replicate": "replication"}.get(mode)
    if name is None or len(widths) not in (2, 4, 6):
        raise ShapeError("cannot pad by {} in mode '{}'", widths, mode)
    return cx.call(f"aten.{name}_pad{len(widths) // 2}d", x, widths)
