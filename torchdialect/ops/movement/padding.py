"""Borders around a tensor. Widths come in pairs from the last dimension; a negative one crops."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import and_

from torchdialect.semantics import primitives as p
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.movement import Movement, movement
from torchdialect.semantics.primitives import Element
from torchdialect.semantics.record import op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import (
    Shape,
    ShapeError,
    Size,
    Truth,
    all_of,
    maximum,
    minimum,
    same,
)


def borders(rank: int, widths: list[Size]) -> list[tuple[Size, Size]]:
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


@movement("aten.constant_pad_nd")
class ConstantPad:
    noop = _has_no_border

    @staticmethod
    def shape(cx: Evaluator, x: Shape, widths: list[Size], _value: object) -> Shape:
        sizes = []
        for size, (low, high) in zip(x.sym_sizes, borders(x.rank, widths), strict=True):
            cx.require(uncropped(size, low, high)[1] >= 0, "cannot pad {} by {}", x, widths)
            sizes.append(low + size + high)
        return x.with_sizes(*sizes)

    @staticmethod
    def source(
        cx: Evaluator, at: Sequence[Element], x: Shape, widths: list[Size], _value: Scalar
    ) -> list[Element]:
        return [i - low for i, (low, _) in zip(at, borders(x.rank, widths), strict=True)]

    @staticmethod
    def keeps(
        cx: Evaluator, at: Sequence[Element], x: Shape, widths: list[Size], value: Scalar
    ) -> Element | bool:
        position = ConstantPad.source(cx, at, x, widths, value)
        inside = [(i >= 0) & (i < size) for i, size in zip(position, x.sym_sizes, strict=True)]
        return reduce(and_, inside) if inside else True

    @staticmethod
    def filler(x: Shape, widths: list[Size], value: Scalar) -> Scalar:
        return value


class BorderFromInside(Movement):
    """A border whose elements are copies of the tensor's own."""

    def __init__(self, dims: int | None) -> None:
        """`dims` is how many dimensions the op pads, if its name says so."""
        self.noop = _has_no_border
        self.dims = dims

    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        raise NotImplementedError

    def inside(self, position: Element, size: Element, low: Element, high: Element) -> Element:
        """Where a position of the result reads, along one dimension."""
        raise NotImplementedError

    def shape(self, cx: Evaluator, x: Shape, widths: list[Size]) -> Shape:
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

    def source(
        self, cx: Evaluator, at: Sequence[Element], x: Shape, widths: list[Size]
    ) -> list[Element]:
        position = list(at)
        for dim, (low, high) in enumerate(borders(x.rank, widths)):
            if not (same(low, 0) and same(high, 0)):
                position[dim] = self.inside(
                    at[dim], *map(at[dim].like, (x.sym_sizes[dim], low, high))
                )
        return position


class Reflection(BorderFromInside):
    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        return (low < size) & (high < size) & (low + size + high > 0)

    def inside(self, position: Element, size: Element, low: Element, high: Element) -> Element:
        distance = p.maximum(position - low, low - position)
        return p.minimum(distance, 2 * (size - 1) - distance)


class Replication(BorderFromInside):
    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        return low + size + high > 0

    def inside(self, position: Element, size: Element, low: Element, high: Element) -> Element:
        return p.minimum(p.maximum(position - low, 0), size - 1)


class Circular(BorderFromInside):
    """Crops first, and wraps around what is left at most once."""

    def allows(self, size: Size, low: Size, high: Size) -> Truth:
        length = uncropped(size, low, high)[1]
        return (low <= length) & (high <= length) & (length >= 0)

    def inside(self, position: Element, size: Element, low: Element, high: Element) -> Element:
        length = size + p.minimum(low, 0) + p.minimum(high, 0)
        return (position - p.maximum(low, 0)) % length - p.minimum(low, 0)


for _dims in (1, 2, 3):
    op(f"aten.reflection_pad{_dims}d", Reflection(_dims))
    op(f"aten.replication_pad{_dims}d", Replication(_dims))
op("aten._pad_circular", Circular(None))


@composite("aten.pad", noop=_has_no_border)
def _pad(cx: Composer, x: Term, widths: list[Size], mode: str, value: Scalar | None) -> Term:
    if mode == "constant":
        return cx.call("aten.constant_pad_nd", x, widths, 0 if value is None else value)
    if isinstance(value, int | float) and value:
        raise ShapeError("padding in mode '{}' takes no value", mode)
    most = 2 * max(x.rank - 2, 1)
    if len(widths) == 2 * x.rank:  # ONNX lists the batch and the channels too.
        are_zero = all_of(*(width == 0 for width in widths[most:]))
        cx.require(are_zero, "cannot pad {} by {} in this mode", x, widths)
        widths = widths[:most]
    if mode == "circular":
        return cx.call("aten._pad_circular", x, widths)
    name = {"reflect": "reflection", "replicate": "replication"}.get(mode)
    if name is None or len(widths) not in (2, 4, 6):
        raise ShapeError("cannot pad by {} in mode '{}'", widths, mode)
    return cx.call(f"aten.{name}_pad{len(widths) // 2}d", x, widths)
