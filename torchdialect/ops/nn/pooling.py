"""Max and average pooling, with sliding or adaptive windows, in one to three dimensions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import Any, TypeAlias

from torchdialect._numpy import Array, np
from torchdialect.ops.nn.windows import Adaptive, Sizes, Sliding, per_dimension, sliding
from torchdialect.ops.reductions.basic import extreme
from torchdialect.semantics.backends import Arrays
from torchdialect.semantics.checks import require_rank
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.primitives import Element
from torchdialect.semantics.record import Record, op
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Size, Undecided, same
from torchdialect.symbolic.dtypes import S64

Window: TypeAlias = Sliding | Adaptive
WindowsOf: TypeAlias = Callable[..., Sequence[Window]]


def _max_windows(
    sizes: Sizes, kernel: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes, ceil_mode: bool
) -> Sequence[Window]:
    windows = sliding(sizes, kernel, stride or kernel, padding, dilation)
    for window in windows:
        window.ceil_mode = ceil_mode
    return windows


def _average_windows(
    sizes: Sizes, kernel: Sizes, stride: Sizes, padding: Sizes, ceil_mode: bool, *_: object
) -> Sequence[Window]:
    dims = len(sizes)
    if len(stride) == 2 * dims:  # torch-mlir's ONNX conversion appends the dilations.
        if not all(same(dilation, 1) for dilation in stride[dims:]):
            raise Undecided("there is no rule for a dilated average")
        stride = stride[:dims]
    return _max_windows(sizes, kernel, stride, padding, [1], ceil_mode)


def _adaptive_windows(sizes: Sizes, counts: Sizes) -> Sequence[Window]:
    return list(map(Adaptive, sizes, per_dimension("output size", counts, len(sizes))))


def _counting(count: Size, axis: int, rank: int) -> Element:
    """0 to `count`, along one axis of an array of this rank."""
    sizes = [int(count) if each == axis else 1 for each in range(rank)]
    return Arrays().element(np.arange(int(count)).reshape(sizes), S64)


def _gather(x: Array, windows: Sequence[Window], fill: float) -> tuple[Array, Array]:
    """Each window's taps along a new last axis, and their flat positions: -1 if outside."""
    dims = len(windows)
    # These have an axis for the windows of each pooled dimension, then one for the taps of each.
    flat, inside = np.array(0), np.array(True)
    for dim, window in enumerate(windows):
        outputs = _counting(window.count, dim, 2 * dims)
        position, within = window.tap(outputs, _counting(window.extent, dims + dim, 2 * dims))
        flat, inside = flat * window.size + position.value, inside & within.value
    flat = np.where(inside, flat, -1).reshape(*flat.shape[:dims], prod(flat.shape[dims:]))
    x = x.reshape(*x.shape[:-dims], prod(x.shape[-dims:]))
    return np.where(flat < 0, np.array(fill, x.dtype), x[..., flat]), flat


class Pool(Record):
    """A pooling of the last `dims` dimensions, over `windows(their sizes, *other operands)`."""

    needs_channels = True

    def __init__(self, dims: int, windows: WindowsOf) -> None:
        self.dims = dims
        self._windows = windows

    def windows(self, sizes: Sizes, rest: Sequence[Value]) -> Sequence[Window]:
        return self._windows(sizes[-self.dims :], *rest)

    def pooled(self, cx: Evaluator, x: Shape, rest: Sequence[Value]) -> Shape:
        require_rank(x, self.dims + 1, self.dims + 2)
        windows = self.windows(x.sym_sizes, rest)
        nonempty = self.dims + 1 if self.needs_channels else self.dims
        for size in x.sym_sizes[-nonempty:]:
            cx.require(size > 0, "the input {} is empty", x.sym_sizes)
        for window in windows:
            window.require_fits(cx)
            if isinstance(window, Sliding):
                padding, kernel = window.padding, window.extent
                message = "the padding {} is more than half of the kernel size {}"
                cx.require(2 * padding <= kernel, message, padding, kernel)
        return x.with_sizes(*x.sym_sizes[: -self.dims], *(window.count for window in windows))


class MaxPool(Pool):
    def __init__(self, dims: int, windows: WindowsOf, with_indices: bool) -> None:
        super().__init__(dims, windows)
        self.with_indices = with_indices

    def shape(self, cx: Evaluator, x: Shape, *rest: Value) -> Shape | tuple[Shape, Shape]:
        out = self.pooled(cx, x, rest)
        return (out, out.with_dtype(S64)) if self.with_indices else out

    def value(
        self, out: Shape | tuple[Shape, Shape], x: Array, *rest: Value
    ) -> Array | tuple[Array, Array]:
        dtype = out.dtype if isinstance(out, Shape) else out[0].dtype
        items, flat = _gather(x, self.windows(x.shape, rest), extreme(dtype, False))
        best = items.max(-1)
        if not self.with_indices:
            return best
        # PyTorch gives the first of equal maxima, but the last of NaNs.
        first = np.where((items == best[..., None]) & (flat >= 0), flat, x.size).min(-1)
        last_nan = np.where(items != items, flat, -1).max(-1)
        return best, np.where(last_nan < 0, first, last_nan)


def _average_options(
    _kernel: Sizes,
    _stride: Sizes,
    _padding: Sizes,
    _ceil_mode: bool,
    with_padding: bool,
    divisor: Size | None = None,
) -> tuple[bool, Size | None]:
    return with_padding, divisor


class AveragePool(Pool):
    def options(self, rest: Sequence[Any]) -> tuple[bool, Size | None]:
        """Whether padding counts, and the divisor that overrides the count."""
        return _average_options(*rest)

    def shape(self, cx: Evaluator, x: Shape, *rest: Value) -> Shape:
        _, divisor = self.options(rest)
        if divisor is not None:
            cx.require(divisor != 0, "the divisor is zero")
        out = self.pooled(cx, x, rest)
        for window in self.windows(x.sym_sizes, rest):
            # In three dimensions alone, padding does not help.
            if self.dims == 3 and isinstance(window, Sliding):
                message = "a kernel of {} is larger than a size of {}"
                cx.require(window.extent <= window.size, message, window.extent, window.size)
        return out

    def value(self, out: Shape, x: Array, *rest: Value) -> Array:
        windows = self.windows(x.shape, rest)
        with_padding, divisor = self.options(rest)
        total = _gather(x, windows, 0)[0].sum(-1)
        counts = (
            window.covered(_counting(window.count, dim, self.dims), with_padding).value
            for dim, window in enumerate(windows)
        )
        count = prod(counts) if divisor is None else int(divisor)
        if out.dtype.is_float:
            return total / count
        return (total - np.fmod(total, count)) // count


class AdaptiveAveragePool(AveragePool):
    needs_channels = False

    def options(self, rest: Sequence[Value]) -> tuple[bool, Size | None]:
        return False, None


for _n in (1, 2, 3):
    op(f"aten.max_pool{_n}d", MaxPool(_n, _max_windows, False), slides=True)
    op(
        f"aten.max_pool{_n}d_with_indices",
        MaxPool(_n, _max_windows, True),
        first_result=f"aten.max_pool{_n}d",
    )
    op(f"aten.adaptive_max_pool{_n}d", MaxPool(_n, _adaptive_windows, True))
    op(f"aten.avg_pool{_n}d", AveragePool(_n, _average_windows), slides=True)
    op(f"aten.adaptive_avg_pool{_n}d", AdaptiveAveragePool(_n, _adaptive_windows))
for _n in (2, 3):
    op(f"aten._adaptive_avg_pool{_n}d", AdaptiveAveragePool(_n, _adaptive_windows))
