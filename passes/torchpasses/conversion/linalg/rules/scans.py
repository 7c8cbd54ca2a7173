"""Running sums, products and extremes."""

from __future__ import annotations

from collections.abc import Callable

from torchdialect.ops.pointwise.transcendental import log_add_exp
from torchdialect.ops.reductions.running import RunningExtreme
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import with_axis
from torchdialect.symbolic import DType, Shape
from torchdialect.symbolic.dtypes import F64, S32, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.rules import iree
from torchpasses.conversion.linalg.rules.common import (
    along,
    is_nan,
    joining,
    padded,
    twice,
)
from torchpasses.conversion.linalg.rules.slicing import part

_BLOCK = 8
_LEVELS = 3
"""How often a dynamic length is cut into blocks. What is left is then short enough to double."""


def _scan(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    dtype: DType,
    join: Callable[..., Element],
    neutral: float | None = None,
) -> LoweredTensor:
    """`neutral` is what leaves an element as it is. Give it if `join` is cheap."""
    x = b.convert(x, dtype)
    if not x.rank or b.facts.proves((x.sym_sizes[dim] <= 1) | (x.sym_numel() == 0)):
        return x
    if neutral is None or dtype.kind == "complex":
        return _by_doubling(b, x, dim % x.rank, join)
    if b.for_iree and not isinstance(x.sym_sizes[dim], int):
        # Padding and cropping cost more than blocks gain.
        return iree.scan(b, x, dim % x.rank, join)
    return _by_blocks(b, x, dim % x.rank, join, neutral, _LEVELS)


def _by_blocks(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    join: Callable[..., Element],
    neutral: float,
    levels: int,
) -> LoweredTensor:
    """Scans the totals of short blocks. Each block then goes on from the total of those before."""
    length = x.sym_sizes[dim]
    if isinstance(length, int) and length <= _BLOCK:
        return _at_once(b, x, dim, join, neutral)
    if not isinstance(length, int) and levels <= 0:
        return _by_doubling(b, x, dim, join)
    whole = padded(b, x, dim, _BLOCK, neutral)
    count = b.cx.simplify((length + _BLOCK - 1) // _BLOCK)
    blocks = b.reshape(whole, with_axis(x, dim, count, _BLOCK).sym_sizes)
    kept = [loop for loop in range(blocks.rank) if loop != dim + 1]
    totals = b.generic([blocks], b.fill(with_axis(x, dim, count), neutral).at(*kept), join)
    earlier = b.pad(totals, [int(d == dim) for d in range(x.rank)], [0] * x.rank, neutral)
    earlier = part(b, earlier, dim, 0, count)
    before = _by_blocks(b, earlier, dim, join, neutral, levels - 1)
    before = b.reshape(before, with_axis(x, dim, count, 1).sym_sizes)
    result = _at_once(b, blocks, dim + 1, join, before)
    return part(b, b.reshape(result, whole.sym_sizes), dim, 0, length)


def _at_once(
    b: Builder,
    x: LoweredTensor,
    dim: int,
    join: Callable[..., Element],
    start: LoweredTensor | float,
) -> LoweredTensor:
    """Each position goes through its short row, and ignores what comes later.

    Written out, that is pointwise and so vectorized. As a reduction it is several times slower.
    """

    def element(first: Number, *row: Element) -> Element:
        here, total = b.cast(b.index(dim), S32), b.cast(first, x.dtype)
        for position, each in enumerate(row):
            total = b.where(here >= position, join(total, each), total)
        return total

    places = range(int(x.sym_sizes[dim]))
    if x.dtype.bits < 64 or isinstance(start, LoweredTensor):
        return b.map(x, element, start, *(part(b, x, dim, j, 1) for j in places))
    # With narrower inputs, IREE takes this for a cheap widening and repeats it on the stack of a
    # kernel that searches it. So it has none, although that is slower.
    return b.map(x, lambda: element(start, *(along(b, x, dim, b.size(j)) for j in places)))


def _by_doubling(
    b: Builder, x: LoweredTensor, dim: int, join: Callable[..., Element]
) -> LoweredTensor:
    """Each pass doubles the number of elements that every position has taken in."""

    def step(reach: Element, partial: LoweredTensor) -> Carried:
        def read(at: Element) -> Element:
            return b.where(b.equal(reach, 1), along(b, x, dim, at), along(b, partial, dim, at))

        def combine() -> Element:
            own, earlier = read(b.index(dim)), b.index(dim) - reach
            return b.where(earlier < 0, own, join(read(b.maximum(earlier, 0)), own))

        return [reach * 2, b.map(partial, combine)]

    # IREE may lose the offset of a dynamic tensor that enters a loop as a carried value, so the
    # first pass always runs and reads `x` itself.
    end = b.maximum(b.size(x.sym_sizes[dim]), 2)
    return b.loop_while([b.size(1), b.empty(x)], lambda reach, _: reach < end, twice(step))[1]


@lowering("aten.cumsum")
def cumsum(b: Builder, out: Shape, x: LoweredTensor, dim: int, _: object) -> LoweredTensor:
    return _scan(b, b.convert(x, out.dtype), dim, widened(out.dtype), b.add, 0)


@lowering("aten.cumprod")
def cumprod(b: Builder, out: Shape, x: LoweredTensor, dim: int, _: object) -> LoweredTensor:
    # The product of a stretch in the middle may overflow f32 although no prefix does.
    dtype = F64 if out.dtype.is_float else out.dtype
    return _scan(b, b.convert(x, out.dtype), dim, dtype, b.multiply, 1)


@lowering("aten.logcumsumexp")
def logcumsumexp(b: Builder, out: Shape, x: LoweredTensor, dim: int) -> LoweredTensor:
    return _scan(b, x, dim, widened(out.dtype), log_add_exp)


@family_lowering(RunningExtreme)
def running_extreme(
    record: RunningExtreme, b: Builder, out: tuple[Shape, Shape], x: LoweredTensor, dim: int
) -> tuple[LoweredTensor, LoweredTensor | None]:
    best = _scan(b, x, dim, widened(x.dtype), joining(b, record.ufunc))
    if not b.is_used(1):
        return best, None

    def position_if_best(element: Element, so_far: Element) -> Element:
        is_best = b.equal(b.cast(element, so_far.dtype), so_far) | is_nan(b, element)
        return b.where(is_best, b.index(dim % x.rank) if x.rank else b.size(0), 0)

    return best, _scan(b, b.map(out[1], position_if_best, x, best), dim, S64, b.maximum, 0)
