"""Max and average pooling, with sliding or adaptive windows, in one to three dimensions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from torchdialect._numpy import Array, np
from torchdialect.ops.nn.windows import Adaptive, Sizes, Sliding, per_dimension, sliding
from torchdialect.ops.reductions.basic import extreme
from torchdialect.semantics.checks import require_rank
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import Record, op
from torchdialect.symbolic import Shape, Size, Undecided, same
from torchdialect.symbolic.dtypes import S64

Window: TypeAlias = Sliding | Adaptive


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


class Pool(Record):
    """A pooling of the last `dims` dimensions, over `windows(their sizes, *other operands)`."""

    def __init__(self, dims: int, windows: Callable[..., Sequence[Window]]) -> None:
        self.dims = dims
        self._windows = windows

    def windows(self, sizes: Sizes, rest: Sequence[Any]) -> Sequence[Window]:
        return self._windows(sizes[-self.dims :], *rest)

    def pooled(self, cx: Evaluator, x: Shape, rest: Sequence[Any]) -> Shape:
        require_rank(x, self.dims + 1, self.dims + 2)
        windows = self.windows(x.sym_sizes, rest)
        # An adaptive average is alone in taking an input with no channels.
        lenient = self._windows is _adaptive_windows and isinstance(self, AveragePool)
        for size in x.sym_sizes[-self.dims - (not lenient) :]:
            cx.require(size > 0, "the input {} is empty", x.sym_sizes)
        for window in windows:
            window.require_fits(cx)
            if isinstance(window, Sliding):
                padding, kernel = window.padding, window.extent
                message = "the padding {} is more than half of the kernel size {}"
                cx.require(2 * padding <= kernel, message, padding, kernel)
        return x.with_sizes(*x.sym_sizes[: -self.dims], *(window.count for window in windows))

    def gather(self, x: Array, windows: Sequence[Window], fill: Any) -> tuple[Array, Array]:
        """Each window's taps along a new last axis, and their flat positions: -1 if outside."""
        flat, inside = np.array(0), np.array(True)
        for dim, window in enumerate(windows):
            outputs = self.spread(window.count, dim).reshape(-1, *[1] * (2 * self.dims - dim - 1))
            position, within = window.tap(outputs, self.spread(window.extent, dim))
            flat, inside = flat * window.size + position, inside & within
        area = int(np.prod(flat.shape[self.dims :]))
        flat = np.where(inside, flat, -1).reshape(*flat.shape[: self.dims], area)
        x = x.reshape(*x.shape[: -self.dims], int(np.prod(x.shape[-self.dims :])))
        return np.where(flat < 0, np.array(fill, x.dtype), x[..., flat]), flat

    def spread(self, count: Size, dim: int) -> Array:
        """0 to `count`, along one of the pooled dimensions."""
        return np.arange(int(count)).reshape(-1, *[1] * (self.dims - dim - 1))


class MaxPool(Pool):
    def __init__(self, dims: int, windows: Callable[..., Any], with_indices: bool) -> None:
        super().__init__(dims, windows)
        self.with_indices = with_indices

    def shape(self, cx: Evaluator, x: Shape, *rest: Any) -> Any:
        out = self.pooled(cx, x, rest)
        return (out, out.with_dtype(S64)) if self.with_indices else out

    def value(self, out: Any, x: Array, *rest: Any) -> Any:
        dtype = (out[0] if self.with_indices else out).dtype
        items, flat = self.gather(x, self.windows(x.shape, rest), extreme(dtype, False))
        best = items.max(-1)
        if not self.with_indices:
            return best
        first = np.where((items == best[..., None]) & (flat >= 0), flat, x.size).min(-1)
        last_nan = np.where(items != items, flat, -1).max(-1)
        return best, np.where(last_nan < 0, first, last_nan)


class AveragePool(Pool):
    @staticmethod
    def options(rest: Sequence[Any]) -> tuple[bool, Size | None]:
        """Whether padding counts, and the divisor that overrides the count."""
        with_padding, divisor, *_ = *(rest[4:] or [False]), None
        return with_padding, divisor

    def shape(self, cx: Evaluator, x: Shape, *rest: Any) -> Shape:
        _, divisor = self.options(rest)
        if divisor is not None:
            cx.require(divisor != 0, "the divisor is zero")
        out = self.pooled(cx, x, rest)
        for window in self.windows(x.sym_sizes, rest) if self.dims == 3 else ():
            if isinstance(window, Sliding):  # In three dimensions alone, padding does not help.
                message = "a kernel of {} is larger than a size of {}"
                cx.require(window.extent <= window.size, message, window.extent, window.size)
        return out

    def value(self, out: Shape, x: Array, *rest: Any) -> Array:
        windows, (with_padding, divisor) = self.windows(x.shape, rest), self.options(rest)
        total: Array = self.gather(x, windows, 0)[0].sum(-1)
        count: Any = 1
        for dim, window in enumerate(windows):
            count = count * window.covered(np, self.spread(window.count, dim), with_padding)
        count = count if divisor is None else divisor
        if out.dtype.is_float:
            return total / count
        return (total - np.fmod(total, count)) // count


for _n in (1, 2, 3):
    op(f"aten.max_pool{_n}d", MaxPool(_n, _max_windows, False))
    op(f"aten.max_pool{_n}d_with_indices", MaxPool(_n, _max_windows, True))
    op(f"aten.adaptive_max_pool{_n}d", MaxPool(_n, _adaptive_windows, True))
    op(f"aten.avg_pool{_n}d", AveragePool(_n, _average_windows))
    op(f"aten.adaptive_avg_pool{_n}d", AveragePool(_n, _adaptive_windows))
for _n in (2, 3):
    op(f"aten._adaptive_avg_pool{_n}d", AveragePool(_n, _adaptive_windows))
