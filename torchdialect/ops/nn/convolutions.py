"""Convolutions in any number of dimensions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from torchdialect._numpy import Array, np
from torchdialect.ops.linear_algebra.matmuls import product_dtype
from torchdialect.ops.nn.windows import LastAxes, Sizes, Sliding, per_dimension, sliding, taps
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.checks import of_rank, require_rank, require_same_dtype, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.record import op
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, ShapeError, Size, product


def _padded(x: Array, windows: Sequence[Sliding]) -> Array:
    return np.pad(x, [(0, 0)] * (x.ndim - len(windows)) + [(w.padding,) * 2 for w in windows])


def _scattered(
    parts: Callable[[LastAxes], Array],
    lead: Sequence[int],
    windows: Sequence[Sliding],
    counts: Sequence[int],
    like: Array,
) -> Array:
    """The sum of `parts(tap)` for each tap, each put where that tap of the windows lies."""
    # An output padding may reach beyond the last window, and so beyond a padding that is smaller.
    total = np.zeros([*lead, *(w.size + 2 * w.padding + w.stride for w in windows)], like.dtype)
    for tap, part in taps(windows, counts):
        total[part] += parts(tap)
    inside = [slice(w.padding, w.padding + w.size) for w in windows]
    return total[(*[slice(None)] * len(lead), *inside)]


def _transposed_size(cx: Evaluator, window: Sliding, extra: Size) -> Size:
    """The size in which `window.size` windows fit, with `extra` to spare."""
    window.require_valid(cx)
    fits = (extra >= 0) & ((extra < window.stride) | (extra < window.dilation))
    cx.require(fits, "the output padding {} is not below the stride or the dilation", extra)
    size = (window.size - 1) * window.stride - 2 * window.padding + window.span + extra
    cx.require(size >= 0, "a size of {} would become {}", window.size, size)
    return size


@op("aten.convolution", slides=True)
class Convolution:
    @staticmethod
    def shape(
        cx: Evaluator,
        x: Shape,
        weight: Shape,
        bias: Shape | None,
        stride: Sizes,
        padding: Sizes,
        dilation: Sizes,
        transposed: bool,
        output_padding: Sizes,
        groups: Size,
    ) -> Shape:
        require_rank(weight, 3, 4, 5)
        x = of_rank(x, weight.rank)
        dtype = product_dtype(cx, x, weight)
        require_same_dtype(x.with_dtype(dtype), bias)
        (batch, channels, *sizes), (whole, part, *kernel) = x.sym_sizes, weight.sym_sizes
        cx.require(groups > 0, "the number of groups is {}", groups)
        divides = (whole >= groups) & (whole % groups == 0)
        cx.require(divides, "{} channels do not split into {} groups", whole, groups)
        features, taken = (part * groups, whole) if transposed else (whole, part * groups)
        cx.require(channels == taken, "the input has {} channels, the weight {}", channels, taken)
        require_sizes(cx, "bias", bias, features)
        windows = sliding(sizes, kernel, stride, padding, dilation)
        if transposed:
            extras = per_dimension("output padding", output_padding, len(sizes))
            counts = [_transposed_size(cx, *each) for each in zip(windows, extras, strict=True)]
        else:
            for window in windows:
                window.require_fits(cx)
            counts = [window.count for window in windows]
        for size in sizes:
            cx.require((size > 0) | (batch * channels == 0), "the input {} is empty", x.sym_sizes)
        return Shape(dtype, (batch, features, *counts))

    @staticmethod
    def value(out: Shape, x: Array, weight: Array, bias: Array | None, *rest: Any) -> Array:
        *steps, transposed, _, groups = rest
        x, weight = (cast_array(each, widened(out.dtype)) for each in (x, weight))
        batch, features, *sizes = map(int, out.sym_sizes)
        kernel = weight.shape[2:]
        filters = weight.reshape(groups, len(weight) // groups, *weight.shape[1:])
        x = x.reshape(batch, groups, x.shape[1] // groups, *x.shape[2:])
        lead = batch, groups, features // groups

        def times(matrices: Array, image: Array) -> Array:
            columns = image.reshape(*image.shape[:3], int(product(image.shape[3:])))
            return (matrices @ columns).reshape(*lead, *image.shape[3:])

        if transposed:
            windows = sliding(sizes, kernel, *steps)
            y = _scattered(lambda tap: times(filters[tap].mT, x), lead, windows, x.shape[3:], x)
        else:
            windows = sliding(x.shape[3:], kernel, *steps)
            x, y = _padded(x, windows), np.zeros((*lead, *sizes), x.dtype)
            for tap, part in taps(windows, sizes):
                y += times(filters[tap], x[part])
        y = y.reshape(batch, features, *sizes)
        return y if bias is None else y + bias.reshape(-1, *[1] * len(sizes))


@composite("aten._convolution aten._convolution.deprecated")
def _convolution(cx: Composer, *operands: Value) -> Term:
    """The operands after those of `convolution` only choose a kernel."""
    return cx.delegate("convolution", *operands[:9])


def _convolve(cx: Composer, dims: int, x: Term, *rest: object) -> Term:
    """`convolution` of an input that may lack its batch dimension."""
    require_rank(x, dims + 1, dims + 2)
    if x.rank == dims + 2:
        return cx.call("aten.convolution", x, *rest)
    y = cx.call("aten.convolution", cx.call("aten.unsqueeze", x, 0), *rest)
    return cx.call("aten.squeeze.dim", y, 0)


def _pad_as_named(
    cx: Composer, x: Term, kernel: Sizes, stride: Sizes, name: str, dilation: Sizes
) -> tuple[Term, Sizes]:
    """The input and the padding for "valid" or "same". An odd total has more at the end."""
    if name == "valid":
        return x, [0] * len(kernel)
    if name != "same":
        raise ShapeError("the padding '{}' is neither 'valid' nor 'same'", name)
    totals = []
    for window in sliding(kernel, kernel, stride, [0], dilation):
        cx.require(window.stride == 1, "'same' padding cannot have a stride of {}", window.stride)
        totals.append(window.span - 1)
    if not all(cx.proves(total % 2 == 0) for total in totals):
        widths = [width for total in reversed(totals) for width in (0, total % 2)]
        x = cx.call("aten.constant_pad_nd", x, widths, 0)
    return x, [total // 2 for total in totals]


def _define_convolutions(dims: int) -> None:
    def forward(
        cx: Composer,
        x: Term,
        weight: Term,
        bias: Term | None,
        stride: Sizes,
        padding: Sizes | str,
        dilation: Sizes,
        groups: Size,
    ) -> Term:
        if isinstance(padding, str):
            x, padding = _pad_as_named(cx, x, weight.sym_sizes[2:], stride, padding, dilation)
        steps = stride, padding, dilation, False, [0] * dims
        return _convolve(cx, dims, x, weight, bias, *steps, groups)

    def transposed(cx: Composer, x: Term, *operands: Value) -> Term:
        weight, bias, stride, padding, output_padding, groups, dilation = operands
        return _convolve(
            cx, dims, x, weight, bias, stride, padding, dilation, True, output_padding, groups
        )

    composite(f"aten.conv{dims}d aten.conv{dims}d.padding", forward)
    overload = ".input" if dims > 1 else ""
    composite(f"aten.conv_transpose{dims}d{overload}", transposed)


for _dims in (1, 2, 3):
    _define_convolutions(_dims)


@composite("aten._convolution_mode")
def _named_padding(cx: Composer, x: Term, weight: Term, *rest: Value) -> Term:
    """What a trace records for a padding of "same" or "valid"."""
    require_rank(weight, 3, 4, 5)
    require_rank(x, weight.rank)
    return cx.call(f"aten.conv{weight.rank - 2}d.padding", x, weight, *rest)
