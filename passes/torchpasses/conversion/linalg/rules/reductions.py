"""Reductions, and the positions of extremes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from torchdialect.ops.reductions.basic import Dims, Reduction, axes, extreme
from torchdialect.semantics.promotion import widened
from torchdialect.symbolic import Shape, product
from torchdialect.symbolic.dtypes import S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    Number,
    family_lowering,
    lowering,
)
from torchpasses.conversion.linalg.rules.common import (
    has_no_elements,
    is_nan,
    joining,
    ordinal,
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
    """One reduction per result, not one of pairs: it is the same in any order, and vectorizes."""
    over = axes(x.rank, dim)
    join = b.maximum if greatest else b.minimum
    values = _reduce(b, out[0], x, over, extreme(x.dtype, not greatest), join)
    if not b.is_used(1):
        return values, None

    def position() -> Element:
        flat = b.size(0)
        for each in over:
            flat = flat * x.sym_sizes[each] + b.index(each)
        return b.cast(flat, S64)

    def first(element: Element, best: Element, so_far: Element) -> Element:
        is_best = b.equal(b.cast(element, best.dtype), best) | is_nan(b, element)
        return b.minimum(so_far, b.where(is_best, position(), extreme(S64, True)))

    def least_ticket(element: Element, so_far: Element) -> Element:
        key = ordinal(b, element)
        key = ~key if greatest else b.where(is_nan(b, element), -(2**31), key)
        return b.minimum(so_far, (key << 32) + position())

    kept = _kept(out[0], x.rank, over)
    unset = b.fill(out[1], extreme(S64, True)).at(*kept)
    if x.dtype.bits > 32 or not b.facts.proves(product(x.sym_sizes[d] for d in over) <= 2**32):
        return values, b.generic([x, values.at(*kept)], unset, first)
    # Value and position fit into one integer, so an `argmax` needs only this pass.
    tickets = b.generic([x], unset, least_ticket)
    return values, b.map(tickets, lambda ticket: ticket & (2**32 - 1), tickets)


lowering("aten.max.dim")(partial(_best, True))
lowering("aten.min.dim")(partial(_best, False))
