"""Pooling. Windows at constant steps are read by affine maps, others by computed positions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeGuard

from torchdialect.ops.nn.pooling import AveragePool, MaxPool, Window
from torchdialect.ops.nn.windows import Adaptive, Sliding
from torchdialect.ops.reductions.basic import extreme
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Size, same
from torchdialect.symbolic.dtypes import S64
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    Number,
    family_lowering,
)
from torchpasses.conversion.linalg.rules.common import has_no_elements, is_nan
from torchpasses.conversion.linalg.rules.convolutions import steps, tap_subscripts, without_tails

_NAMED = {(3, 1): "linalg.pooling_ncw", (4, 2): "linalg.pooling_nchw"}
"""By the rank of the input and the number of pooled dimensions."""


def _plainest(b: Builder, window: Window) -> Window:
    """A sliding window for an adaptive one, and a constant stride, where they do the same."""
    size, count = window.size, b.facts.simplify(window.count)
    if isinstance(window, Adaptive):
        if not b.facts.proves(count > 0) or not b.facts.proves(size % count == 0):
            return window
        extent = b.facts.simplify(size // count)
        window = Sliding(size, extent, extent, 0, 1)
    if same(count, 1):
        window.stride = 1
    return window


def _slides(windows: Sequence[Window]) -> TypeGuard[Sequence[Sliding]]:
    return all(
        isinstance(w, Sliding) and isinstance(w.stride, int) and isinstance(w.dilation, int)
        for w in windows
    )


def _pool(
    b: Builder, out: Shape, x: LoweredTensor, windows: Sequence[Window], kind: str
) -> LoweredTensor:
    """The "max" or the "sum" of each window."""
    x = b.convert(x, widened(x.dtype))
    start, join = (0, b.add) if kind == "sum" else (extreme(x.dtype, False), b.maximum)
    initial, lead = b.fill(out.with_dtype(x.dtype), start), x.rank - len(windows)
    if has_no_elements(out):
        return initial
    if not _slides(windows):
        return _gathered(b, x, windows, [], initial, lambda v, _, total: join(total, v))
    counts = out.sym_sizes[lead:]
    if all(_is_whole(b, *each) for each in zip(windows, counts, strict=True)):
        kept = initial.at(*range(lead), *[None] * len(windows))
        return b.generic([x], kept, lambda element, total: join(total, element))
    low = [0] * lead + [window.padding for window in windows]
    high = [0] * lead + [_overhang(b, *each) for each in zip(windows, counts, strict=True)]
    x = without_tails(b, b.pad(x, low, high, start), windows, counts, lead)
    kernel = _kernel(b, x, windows)
    name = _NAMED.get((x.rank, len(windows)))
    if name and x.dtype.signed:
        return b.named(f"{name}_{kind}", [x, kernel], initial, *steps(windows))
    image = x.at(*range(lead), *tap_subscripts(windows, lead, x.rank))
    taps = kernel.at(*range(x.rank, x.rank + kernel.rank))
    return b.generic([image, taps], initial, lambda element, _, total: join(total, element))


def _is_whole(b: Builder, window: Sliding, count: Size) -> bool:
    return same(count, 1) and same(window.padding, 0) and b.same(window.extent, window.size)


def _overhang(b: Builder, window: Sliding, count: Size) -> Size:
    """The padding after the input. In ceil mode, the last window may start at its very end."""
    if not window.ceil_mode:
        return window.padding
    reach = (count - 1) * window.stride + window.span - window.padding - window.size
    return max(reach, 0) if isinstance(reach, int) else window.span - 1


def _kernel(b: Builder, x: LoweredTensor, windows: Sequence[Window]) -> LoweredTensor:
    """A tensor that is never read: its sizes are the bounds of the loops over a window."""
    return b.empty(x.with_sizes(*(b.facts.simplify(window.extent) for window in windows)))


def _gathered(
    b: Builder,
    x: LoweredTensor,
    windows: Sequence[Window],
    others: Sequence[LoweredTensor],
    initial: LoweredTensor,
    join: Callable[..., Element],
) -> LoweredTensor:
    """`join(element, its flat position, *others, so_far)` over the taps that lie within `x`."""
    lead = x.rank - len(windows)

    def step(_: Element, *rest: Element) -> Element:
        at, flat, inside = list(map(b.index, range(lead))), b.size(0), []
        for dim, window in enumerate(windows):
            position, within = window.tap(b.index(lead + dim), b.index(x.rank + dim))
            at.append(b.where(within, position, 0))
            flat = flat * window.size + position
            inside.append(within)
        joined = join(b.extract(x, *at), flat, *rest)
        return b.where(reduce(b.bit_and, inside), joined, rest[-1])

    taps = _kernel(b, x, windows).at(*range(x.rank, x.rank + len(windows)))
    return b.generic([taps, *others], initial, step)


@family_lowering(MaxPool)
def max_pool(
    record: MaxPool, b: Builder, out: Shape | tuple[Shape, Shape], x: LoweredTensor, *rest: Value
) -> Lowered:
    windows = [_plainest(b, window) for window in record.windows(x.sym_sizes, rest)]
    if isinstance(out, Shape):
        return _pool(b, out, x, windows, "max")
    values = _pool(b, out[0], x, windows, "max")
    if not b.is_used(1):
        return values, None
    unset = extreme(S64, True)

    def first(element: Element, flat: Element, best: Element, so_far: Element) -> Element:
        # PyTorch gives the first of equal maxima but the last of NaNs, which so count backwards.
        position = b.cast(flat, S64)
        position = b.where(b.equal(b.cast(element, best.dtype), best), position, unset)
        return b.minimum(so_far, b.where(is_nan(b, element), -b.cast(flat, S64), position))

    signed = _gathered(b, x, windows, [values], b.fill(out[1], unset), first)
    return values, b.map(out[1], lambda position: b.maximum(position, -position), signed)


def _counts_evenly(window: Window, with_padding: bool) -> bool:
    """Whether every average is over the same number of taps."""
    if not isinstance(window, Sliding) or window.ceil_mode:
        return False
    return with_padding or same(window.padding, 0)


@family_lowering(AveragePool)
def average_pool(
    record: AveragePool, b: Builder, out: Shape, x: LoweredTensor, *rest: Value
) -> LoweredTensor:
    windows = [_plainest(b, window) for window in record.windows(x.sym_sizes, rest)]
    with_padding, divisor = record.options(rest)

    def count(dim: int, window: Window) -> Number:
        if _counts_evenly(window, with_padding):
            return window.extent
        return window.covered(b.index(dim), with_padding)

    def average(total: Element) -> Element:
        if divisor is not None:
            return total / divisor
        counts = map(count, range(x.rank - record.dims, x.rank), windows)
        return total / reduce(b.multiply, map(b.size, counts))

    return b.map(out, average, _pool(b, out, x, windows, "sum"))
