"""The windows of convolutions and poolings, one spatial dimension at a time.

The methods that take an `output` position are formulas, for the value rule and the lowering alike.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from types import EllipsisType
from typing import TypeAlias

from torchdialect.semantics import primitives as p
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Element
from torchdialect.symbolic import ShapeError, Size, maximum, minimum

Sizes: TypeAlias = Sequence[Size]
LastAxes: TypeAlias = tuple[EllipsisType | int | slice, ...]
"""A numpy subscript that starts with `...`."""


class Sliding:
    """Windows of `extent` taps, `dilation` apart, that start every `stride` elements."""

    ceil_mode = False

    def __init__(
        self, size: Size, extent: Size, stride: Size, padding: Size, dilation: Size
    ) -> None:
        self.size, self.extent, self.stride = size, extent, stride
        self.padding, self.dilation = padding, dilation
        self.span = dilation * (extent - 1) + 1

    @property
    def room(self) -> Size:
        """How far after the first window the last may start."""
        room = self.size + 2 * self.padding - self.span
        if self.ceil_mode:  # The last window may hang over, but starts within the input.
            return minimum(room + self.stride - 1, self.size + self.padding - 1)
        return room

    @property
    def count(self) -> Size:
        return (self.room + self.stride) // self.stride

    def require_valid(self, cx: Evaluator) -> None:
        steps = {"kernel size": self.extent, "stride": self.stride, "dilation": self.dilation}
        for what, value in steps.items():
            cx.require(value > 0, f"the {what} {{}} is not positive", value)
        cx.require(self.padding >= 0, "the padding {} is negative", self.padding)

    def require_fits(self, cx: Evaluator) -> None:
        self.require_valid(cx)
        message = "a window of {} does not fit a size of {} with a padding of {}"
        cx.require(self.room >= 0, message, self.span, self.size, self.padding)

    def tap(self, output: Element, index: Element) -> tuple[Element, Element]:
        """Where a tap of a window lies, and whether that is within the input."""
        position = output * self.stride + index * self.dilation - self.padding
        return position, (position >= 0) & (position < self.size)

    def covered(self, output: Element, with_padding: bool) -> Element:
        """The number of taps that an average counts."""
        start = output * self.stride - self.padding
        if with_padding:
            return p.minimum(start + self.extent, self.size + self.padding) - start
        return p.minimum(start + self.extent, self.size) - p.maximum(start, 0)


class Adaptive:
    """`count` windows that cover the input as evenly as they can."""

    def __init__(self, size: Size, count: Size) -> None:
        self.size, self.count = size, count

    @property
    def extent(self) -> Size:
        """No window is longer than this."""
        return self.size // maximum(self.count, 1) + 2

    def require_fits(self, cx: Evaluator) -> None:
        cx.require(self.count >= 0, "the output size {} is negative", self.count)

    def _ends(self, output: Element) -> tuple[Element, Element]:
        end = (output + 1) * self.size + (self.count - 1)
        return output * self.size // self.count, end // self.count

    def tap(self, output: Element, index: Element) -> tuple[Element, Element]:
        start, end = self._ends(output)
        return start + index, start + index < end

    def covered(self, output: Element, with_padding: bool) -> Element:
        start, end = self._ends(output)
        return end - start


def per_dimension(what: str, values: Sequence[Size], count: int) -> list[Size]:
    """A list operand in which a single value stands for all spatial dimensions."""
    if len(values) not in (1, count):
        raise ShapeError(f"the {what} {{}} is not for {{}} dimensions", values, count)
    return list(values) * (count // len(values))


def sliding(
    sizes: Sizes, kernel: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes
) -> list[Sliding]:
    lists = {"kernel": kernel, "stride": stride, "padding": padding, "dilation": dilation}
    columns = [per_dimension(what, values, len(sizes)) for what, values in lists.items()]
    return list(map(Sliding, sizes, *columns))


def taps(windows: Sequence[Sliding], counts: Sequence[int]) -> Iterator[tuple[LastAxes, LastAxes]]:
    """Each position in the kernel, with the slices of the padded input that it meets."""
    for tap in product(*(range(window.extent) for window in windows)):
        slices = []
        for window, index, count in zip(windows, tap, counts, strict=True):
            start = index * window.dilation
            slices.append(slice(start, start + count * window.stride, window.stride))
        yield (..., *tap), (..., *slices)
