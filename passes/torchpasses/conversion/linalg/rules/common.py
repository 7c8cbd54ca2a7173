"""Small pieces that the lowerings of several families share."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from torchdialect.symbolic import Shape, Size, same
from torchdialect.symbolic.dtypes import F32, S32, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
)
from torchpasses.conversion.linalg.builder.control import Carried

_MAX_BITS = 40  # Of the number of elements in a tensor.
_F32_INFINITY = 0x7F800000


def joining(b: Builder, ufunc: str) -> Callable[[Element, Element], Element]:
    """The builder's twin of the numpy function that a record reduces with."""
    return {"add": b.add, "multiply": b.multiply, "minimum": b.minimum, "maximum": b.maximum}[ufunc]


def average(b: Builder, total: Element, count: Element) -> Element:
    """Of `count` elements, or the total if there are none. That of integers is rounded down."""
    divide = b.floor_divide if total.dtype.is_integral else b.divide
    return divide(total, b.cast(b.maximum(count, 1), total.dtype))


def has_no_elements(x: Shape) -> bool:
    """MLIR refuses a static offset into such a tensor, and one at the end of any other."""
    return any(same(size, 0) for size in x.sym_sizes)


def at_least_vector(b: Builder, x: LoweredTensor) -> LoweredTensor:
    return b.reshape(x, x.sym_sizes or [1])


def is_nan(b: Builder, x: Element) -> Element:
    return b.not_equal(x, x) if x.dtype.is_float else b.scalar(False)


def ordinal(b: Builder, x: Element) -> Element:
    """A signed number of 32 bits, in an `i64`, that sorts as `x` does. All NaNs get the same."""
    if not x.dtype.is_float:
        return b.cast(x, S64) - (0 if x.dtype.signed else 2**31)
    bits = b.cast(b.op("arith.bitcast", b.cast(x, F32), dtype=S32), S64)
    magnitude = bits & (2**31 - 1)
    number = b.where(bits < 0, -magnitude, magnitude)
    return b.where(magnitude > _F32_INFINITY, _F32_INFINITY + 1, number)


def along(b: Builder, x: LoweredTensor, dim: int, position: Element) -> Element:
    """Inside a loop nest over `x`: the element of this row at another position."""
    return b.extract(x, *(position if d == dim else b.index(d) for d in range(x.rank)))


def row_of(b: Builder, x: LoweredTensor, dim: int) -> Callable[[Element], Element]:
    """`along` for a tensor that may broadcast. What it gives also works within a loop or branch."""
    at = [0 if same(size, 1) else b.index(d) for d, size in enumerate(x.sym_sizes)]
    return lambda position: b.extract(x, *at[:dim], position, *at[dim + 1 :])


def padded(
    b: Builder, x: LoweredTensor, dim: int, multiple: int, value: float = 0
) -> LoweredTensor:
    """`x` with enough of the value at the end of one dimension for its size to be a multiple."""
    size = x.sym_sizes[dim]
    spare = b.cx.simplify((size + multiple - 1) // multiple * multiple - size)
    border = [spare if d == dim % x.rank else 0 for d in range(x.rank)]
    return b.pad(x, [0] * x.rank, border, value)


def transposed_copy(b: Builder, x: LoweredTensor, order: Sequence[int]) -> LoweredTensor:
    """`permute` for an operand or the result of a sum of floats, where no zero needs its sign.

    IREE would fold a plain transpose into the product or convolution, and undo its layout.
    """
    out = b.empty(x.with_sizes(*(x.sym_sizes[dim] for dim in order)))
    return b.generic([x.at(*map(order.index, range(x.rank)))], out, lambda value, _: value + 0.0)


def twice(step: Callable[..., Carried]) -> Callable[..., Carried]:
    """A loop's body for passes that cannot work in place: the second writes the carried buffer."""
    return lambda *carried: step(*step(*carried))


def bisect(b: Builder, low: Element, high: Element, holds: Callable[[Element], Element]) -> Element:
    """The first position from `low` that fails a test which fails from some one on; else `high`."""

    def halve(low: Element, high: Element) -> list[Element]:
        middle = (low + high) >> 1
        passes = holds(middle)
        return [b.where(passes, middle + 1, low), b.where(passes, high, middle)]

    return b.loop_while([low, high], b.less, halve)[0]


def count_leading(b: Builder, length: Size, holds: Callable[[Element], Element]) -> Element:
    """Binary search: how many of `length` positions pass a test that fails from some one on."""
    bits = int(min(b.facts.interval(length)[1], 2**_MAX_BITS - 1)).bit_length()

    def halve(_: Element, count: Element, step: Element) -> list[Element]:
        more = count + step
        (passes,) = b.branch(more <= length, lambda: [holds(more - 1)], lambda: [b.scalar(False)])
        return [b.where(passes, more, count), step >> 1]

    start = [b.constant(0, S64), b.constant(2**bits // 2, S64)]
    return b.size(b.loop(bits, start, halve)[0])
