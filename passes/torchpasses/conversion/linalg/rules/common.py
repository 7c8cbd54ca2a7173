"""Small pieces that the lowerings of several families share."""

from __future__ import annotations

from collections.abc import Callable

from xdsl.ir import Operation
from xdsl.ir.affine import AffineDimExpr, AffineMap

from torchdialect import ir
from torchdialect.symbolic import Shape, Size, same
from torchdialect.symbolic.dtypes import S64
from torchdialect.targets import structure
from torchdialect.targets.build import tensor_type
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
)
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.builder.values import static_sizes

_MAX_BITS = 40  # Of the number of elements in a tensor.


def joining(b: Builder, ufunc: str) -> Callable[[Element, Element], Element]:
    """The builder's twin of the numpy function that a record reduces with."""
    return {"add": b.add, "multiply": b.multiply, "minimum": b.minimum, "maximum": b.maximum}[ufunc]


def average(b: Builder, total: Element, count: Element) -> Element:
    """Of `count` elements, or the total if there are none. That of integers is rounded down."""
    divide = b.floor_divide if total.dtype.is_integral else b.divide
    return divide(total, b.cast(b.maximum(count, 1), total.dtype))


def unstretched(b: Builder, x: LoweredTensor) -> LoweredTensor:
    """What `x` was broadcast from, with sizes of 1 in the place of the new ones; else `x`."""
    op = x.value.owner
    if not isinstance(op, Operation) or op.name != "linalg.generic" or len(op.operands) != 2:
        return x
    read, written = structure(op)[2]
    body = op.regions[0].block
    loops = [expr.position for expr in read.results if isinstance(expr, AffineDimExpr)]
    sizes = [x.sym_sizes[e.position] if isinstance(e, AffineDimExpr) else 1 for e in read.results]
    is_copy = ir.ops_in(body)[-1].operands[0] is body.args[0]
    is_in_order = written == AffineMap.identity(x.rank) and loops == sorted(set(loops))
    is_whole = op.operands[0].type == tensor_type(static_sizes(sizes), x.dtype)
    if not (is_copy and is_in_order and is_whole):
        return x
    kept = [size if dim in loops else 1 for dim, size in enumerate(x.sym_sizes)]
    return b.reshape(LoweredTensor(op.operands[0], sizes, x.dtype), kept)


def has_no_elements(x: Shape) -> bool:
    """MLIR refuses a static offset into such a tensor, and one at the end of any other."""
    return any(same(size, 0) for size in x.sym_sizes)


def at_least_vector(b: Builder, x: LoweredTensor) -> LoweredTensor:
    return b.reshape(x, x.sym_sizes or [1])


def is_nan(b: Builder, x: Element) -> Element:
    return b.not_equal(x, x) if x.dtype.is_float else b.scalar(False)


def along(b: Builder, x: LoweredTensor, dim: int, position: Element) -> Element:
    """Inside a loop nest over `x`: the element of this row at another position."""
    return b.extract(x, *(position if d == dim else b.index(d) for d in range(x.rank)))


def twice(step: Callable[..., Carried]) -> Callable[..., Carried]:
    """A loop's body for passes that cannot work in place: the second writes the carried buffer."""
    return lambda *carried: step(*step(*carried))


def count_leading(b: Builder, length: Size, holds: Callable[[Element], Element]) -> Element:
    """Binary search: how many of `length` positions pass a test that fails from some one on."""
    bits = int(min(b.facts.interval(length)[1], 2**_MAX_BITS - 1)).bit_length()

    def halve(_: Element, count: Element, step: Element) -> list[Element]:
        more = count + step
        (passes,) = b.branch(more <= length, lambda: [holds(more - 1)], lambda: [b.scalar(False)])
        return [b.where(passes, more, count), step >> 1]

    start = [b.constant(0, S64), b.constant(2**bits // 2, S64)]
    return b.size(b.loop(bits, start, halve)[0])
