"""Reductions, the positions of extremes, and scans."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from torchdialect.ops.pointwise.transcendental import log_add_exp
from torchdialect.ops.reductions.basic import Dims, Reduction, axes, extreme
from torchdialect.ops.reductions.running import RunningExtreme
from torchdialect.semantics.promotion import widened
from torchdialect.symbolic import DType, Shape
from torchdialect.symbolic.dtypes import F64, S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.builder.control import Carried
from torchpasses.conversion.linalg.rules.common import (
    along,
    has_no_elements,
    is_nan,
    joining,
    twice,
)


def _kept(out: Shape, rank: int, over: Sequence[int]) -> list[int | None]:
    """The subscripts of a reduction's result, with or without its dimensions of size 1."""
    return [None if d in over else d for d in range(rank) if out.rank == rank or d not in over]


def _reduce(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    over: Sequence[int],
    start: Number,
    join: Callable[..., Element],
) -> LoweredTensor:
    """`join` over the elements, each converted to the dtype of `out`. Halves add up in f32."""
    wide = widened(out.dtype)
    initial = b.fill(out.with_dtype(wide), start)
    if has_no_elements(x):
        return initial
    return b.generic(
        [x],
        initial.at(*_kept(out, x.rank, over)),
        lambda element, total: join(total, b.cast(b.cast(element, out.dtype), wide)),
    )


@family_lowering(Reduction)
def reduction(
    record: Reduction, b: Builder, out: Shape, x: LoweredTensor, dims: Dims, *_: object
) -> LoweredTensor:
    dtype, over = record.working_dtype(out), record.over(x.rank, dims)
    return _reduce(b, out.with_dtype(dtype), x, over, record.start(dtype), joining(b, record.ufunc))


def _best(
    greatest: bool, b: Builder, out: tuple[Shape, Shape], x: LoweredTensor, dim: int | None, _: bool
) -> tuple[LoweredTensor, LoweredTensor | None]:
    """Two reductions, not one of pairs: each then gives the same in any order, and vectorizes."""
    over = axes(x.rank, dim)
    join = b.maximum if greatest else b.minimum
    values = _reduce(b, out[0], x, over, extreme(x.dtype, not greatest), join)
    if not b.is_used(1):
        return values, None

    def first(element: Element, best: Element, so_far: Element) -> Element:
        position = b.size(0)
        for each in over:
            position = position * x.sym_sizes[each] + b.index(each)
        is_best = b.equal(b.cast(element, best.dtype), best) | is_nan(b, element)
        return b.minimum(so_far, b.where(is_best, b.cast(position, S64), extreme(S64, True)))

    kept = _kept(out[0], x.rank, over)
    unset = b.fill(out[1], extreme(S64, True))
    return values, b.generic([x, values.at(*kept)], unset.at(*kept), first)


lowering("aten.max.dim")(partial(_best, True))
lowering("aten.min.dim")(partial(_best, False))


def _scan(
    b: Builder, x: LoweredTensor, dim: int, dtype: DType, join: Callable[..., Element]
) -> LoweredTensor:
    """Each pass doubles the number of elements that every position has taken in."""
    x = b.convert(x, dtype)
    if not x.rank or b.facts.proves((x.sym_sizes[dim] <= 1) | (x.sym_numel() == 0)):
        return x
    dim %= x.rank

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
    return _scan(b, b.convert(x, out.dtype), dim, widened(out.dtype), b.add)


@lowering("aten.cumprod")
def cumprod(b: Builder, out: Shape, x: LoweredTensor, dim: int, _: object) -> LoweredTensor:
    # The product of a stretch in the middle may overflow f32 although no prefix does.
    dtype = F64 if out.dtype.is_float else out.dtype
    return _scan(b, b.convert(x, out.dtype), dim, dtype, b.multiply)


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

    return best, _scan(b, b.map(out[1], position_if_best, x, best), dim, S64, b.maximum)
