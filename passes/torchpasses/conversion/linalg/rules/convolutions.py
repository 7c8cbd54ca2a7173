"""Convolutions, each kind in the form that a back end vectorizes best.

In PyTorch's layout only the elements of a row are neighbours, and a stride parts those too. So a
strided convolution either moves the channels last, or copies the windows out and multiplies
matrices. docs/optimizing.md has the measurements.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import mul

from xdsl.ir.affine import AffineDimExpr, AffineExpr

from torchdialect.ops.nn.windows import Sliding, sliding
from torchdialect.semantics.promotion import widened
from torchdialect.symbolic import Shape, Size, maximum, product, same
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    LoweredTensor,
    lowering,
)
from torchpasses.conversion.linalg.rules.common import has_no_elements, transposed_copy

_PLAIN = "linalg.conv_1d_ncw_fcw", "linalg.conv_2d_nchw_fchw", "linalg.conv_3d_ncdhw_fcdhw"
_DEPTHWISE = (
    "linalg.depthwise_conv_1d_ncw_cw",
    "linalg.depthwise_conv_2d_nchw_chw",
    "linalg.depthwise_conv_3d_ncdhw_cdhw",
)
_CHANNELS_LAST = "linalg.conv_1d_nwc_wcf", "linalg.conv_2d_nhwc_hwcf"
_DEPTHWISE_LAST = "linalg.depthwise_conv_1d_nwc_wc", "linalg.depthwise_conv_2d_nhwc_hwc"

_FEW_FEATURES = 8
"""With fewer than this in a group, another form does not pay for its copies."""
_MANY_PRODUCTS = 256
"""With so many for each output, wider rows pay for cropping the result."""
_COLUMNS = 8
"""IREE tiles a row by this or half of it, whatever the vectors' width, and is slow on a rest."""
_CACHE_LINE = 16
"""In `f32` elements. The vectors of every processor divide it."""
_MAX_GROWTH = 16
_MAX_UNFOLDED = 2**25
"""The windows of an image are copied out if they are at most `_MAX_GROWTH` times as large as it is,
or have at most this many elements."""


def steps(windows: Sequence[Sliding]) -> tuple[list[int], list[int]]:
    """The strides and dilations, which linalg needs as constants."""
    return [int(w.stride) for w in windows], [int(w.dilation) for w in windows]


def tap_subscripts(windows: Sequence[Sliding], outputs: int, taps: int) -> list[AffineExpr]:
    """Where the input is read, given the first of the loops over outputs and over taps."""
    return [
        AffineDimExpr(outputs + dim) * stride + AffineDimExpr(taps + dim) * dilation
        for dim, (stride, dilation) in enumerate(zip(*steps(windows), strict=True))
    ]


@lowering("aten.convolution")
def convolution(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    bias: LoweredTensor | None,
    stride: list[Size],
    padding: list[Size],
    dilation: list[Size],
    transposed: bool,
    _output_padding: list[Size],
    groups: Size,
) -> LoweredTensor:
    wide = out.with_dtype(widened(out.dtype))
    x, weight = b.factor(x, wide.dtype), b.factor(weight, wide.dtype)
    windows = sliding(x.sym_sizes[2:], weight.sym_sizes[2:], stride, padding, dilation)
    if has_no_elements(x) or has_no_elements(out):
        y = b.fill(wide, 0)
    elif transposed and all(map(_has_whole_phases, windows)):
        y = _by_phases(b, wide, x, weight, windows, groups)
    elif transposed:
        x = _spread(b, x, out.sym_sizes[2:], windows)
        weight = _reversed(b, weight, groups, [1] * len(windows))
        windows = sliding(x.sym_sizes[2:], weight.sym_sizes[2:], [1], [0], dilation)
        y = _convolve(b, wide, x, weight, windows, groups)
    else:
        y = _convolve(b, wide, x, weight, windows, groups)
    if bias is None:
        return y
    return b.generic([y, bias.at(1)], b.empty(out), lambda v, add, _: v + b.cast(add, v.dtype))


def _convolve(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    windows: Sequence[Sliding],
    groups: Size,
) -> LoweredTensor:
    y = _best_form(out, weight, windows, groups)(b, out, x, weight, windows, groups)
    return b.slice(y, [0] * out.rank, out.sym_sizes)


def _best_form(
    out: Shape, weight: Shape, windows: Sequence[Sliding], groups: Size
) -> Callable[..., LoweredTensor]:
    """A function of the operands of `_convolve`. Its result may have spare columns."""
    features, channels, *kernel = weight.sym_sizes
    if not out.dtype.is_float or not _are_static(groups, *weight.sym_sizes):
        return _as_it_lies
    can_turn = len(windows) <= 2 and groups == 1
    if channels == 1 and features == groups:
        return _channels_last if len(windows) <= 2 and features >= _FEW_FEATURES else _as_it_lies
    if _is_pointwise(windows):
        return _unfolded
    if features // groups < _FEW_FEATURES:
        return _as_it_lies
    counts = out.sym_sizes[2:]
    # IREE drops a dimension of size 1, and then no longer knows the op as a convolution.
    is_image = len(windows) == 2 and _are_static(*counts) and min(channels, product(kernel)) > 1
    if can_turn and is_image:
        width = counts[-1] + _spare_as_it_lies(counts[-1], weight)
        if product(steps(windows)[0]) == 1 and width % _COLUMNS == 0:
            return _as_it_lies
        if product(counts) >= features:  # The filters are less to copy than the windows.
            return _channels_last
    if _can_unfold(weight, windows, groups):
        return _unfolded
    return _channels_last if can_turn else _as_it_lies


def _is_pointwise(windows: Sequence[Sliding]) -> bool:
    return all(same(window.extent, 1) and same(window.stride, 1) for window in windows)


def _are_static(*sizes: Size) -> bool:
    return all(isinstance(size, int) for size in sizes)


def _can_unfold(weight: Shape, windows: Sequence[Sliding], groups: Size) -> bool:
    taps, strides = product(weight.sym_sizes[2:]), product(steps(windows)[0])
    elements = product([groups, *weight.sym_sizes[1:], *(window.count for window in windows)])
    is_small = isinstance(elements, int) and elements <= _MAX_UNFOLDED
    return is_small or int(taps) <= _MAX_GROWTH * int(strides)


def _padded(
    b: Builder, x: LoweredTensor, windows: Sequence[Sliding], spare: Size, first: int = 2
) -> LoweredTensor:
    """With room for `spare` more windows in each row. The first spatial dimension is `first`."""
    low = [0] * first + [window.padding for window in windows]
    high = [*low[:-1], low[-1] + spare * windows[-1].stride]
    rest = [0] * (x.rank - len(low))
    counts = [window.count for window in windows]
    counts[-1] += spare
    return without_tails(b, b.pad(x, low + rest, high + rest, 0), windows, counts, first)


def without_tails(
    b: Builder, x: LoweredTensor, windows: Sequence[Sliding], counts: Sequence[Size], first: int
) -> LoweredTensor:
    """A padded input, cut to the window in each dimension that has only one.

    IREE drops that loop over outputs, and then wants the input to be as long as the kernel.
    """
    sizes = list(x.sym_sizes)
    for dim, (window, count) in enumerate(zip(windows, counts, strict=True), first):
        if same(count, 1):
            sizes[dim] = window.span
    return b.slice(x, [0] * x.rank, sizes)


def _spare_columns(width: Size) -> int:
    """How many outputs to compute in vain at the end of each row, so that tiles divide it."""
    spares = (-width % _COLUMNS, -width % (_COLUMNS // 2)) if isinstance(width, int) else ()
    return next((spare for spare in spares if 3 * spare <= width), 0)


def _spare_as_it_lies(width: Size, weight: Shape) -> int:
    products = product(weight.sym_sizes[1:])
    return _spare_columns(width) if _are_static(products) and products >= _MANY_PRODUCTS else 0


def _spare_features(features: int) -> int:
    """How many to compute in vain, so that they fill cache lines.

    Filters whose rows lie a large power of two apart would all compete for a few sets of the cache.
    """
    spare = -features % _CACHE_LINE
    return spare if (features + spare) % (16 * _CACHE_LINE) else spare + 2 * _CACHE_LINE


def _channels_last(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    windows: Sequence[Sliding],
    groups: Size,
) -> LoweredTensor:
    """A vector holds several features of one position, whatever the stride and the width."""
    dims, (batch, features, *counts, width) = len(windows), out.sym_sizes
    spatial, spare = range(2, 2 + dims), _spare_columns(width)
    x = b.resized(x, (batch, groups * weight.sym_sizes[1], *x.sym_sizes[2:]))
    x = _padded(b, transposed_copy(b, x, [0, *spatial, 1]), windows, spare, first=1)
    weight = transposed_copy(b, weight, [*spatial, 1, 0])
    if same(groups, 1):
        name, more = _CHANNELS_LAST[dims - 1], _spare_features(int(weight.sym_sizes[-1]))
        weight = b.pad(weight, [0] * weight.rank, [*[0] * (dims + 1), more], 0)
    else:
        name = _DEPTHWISE_LAST[dims - 1]
        weight = b.reshape(weight, (*weight.sym_sizes[:dims], features))
    zeros = b.fill(out.with_sizes(batch, *counts, width + spare, weight.sym_sizes[-1]), 0)
    y = b.named(name, [x, weight], zeros, *steps(windows))
    y = b.slice(y, [0] * y.rank, [batch, *counts, width, features])
    return b.permute(y, [0, dims + 1, *range(1, dims + 1)])


def _unfolded(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    windows: Sequence[Sliding],
    groups: Size,
) -> LoweredTensor:
    """The product of the filters and a matrix that has a column for each window."""
    (batch, features, *counts), (_, channels, *kernel) = out.sym_sizes, weight.sym_sizes
    if _is_pointwise(windows):
        x = _padded(b, x, windows, 0)
    elif len(windows) == 1 and min(channels, kernel[0]) == 1:
        x = _windows_in_tiles(b, x, windows[0])
        counts = [x.sym_sizes[-2] * _COLUMNS]
    else:
        spare = _spare_columns(counts[-1])
        counts[-1] += spare
        image = _padded(b, x, windows, spare).at(0, 1, *tap_subscripts(windows, x.rank, 2))
        columns = b.empty(x.with_sizes(*x.sym_sizes[:2], *kernel, *counts))
        x = b.generic([image], columns, lambda value, _: value)
    each, inner, positions = features // groups, product([channels, *kernel]), product(counts)
    x = b.reshape(x, (batch, groups, inner, positions))
    weight = b.reshape(weight, (groups, each, inner))
    zeros = b.fill(out.with_sizes(batch, groups, each, positions), 0)
    y = b.generic([weight.at(1, 2, 4), x.at(0, 1, 4, 3)], zeros, _add_product)
    return b.reshape(y, (batch, features, *counts))


def _windows_in_tiles(b: Builder, x: LoweredTensor, window: Sliding) -> LoweredTensor:
    """The windows of a line, with their positions as two dimensions.

    With no reshape after it, IREE would fuse the copy into the product and use no vectors for that.
    """
    tiles = b.facts.simplify((window.count + _COLUMNS - 1) // _COLUMNS)
    x = _padded(b, x, [window], tiles * _COLUMNS - window.count)
    tap, tile, column = map(AffineDimExpr, (2, 3, 4))
    at = (tile * _COLUMNS + column) * int(window.stride) + tap * int(window.dilation)
    columns = b.empty(x.with_sizes(*x.sym_sizes[:2], window.extent, tiles, _COLUMNS))
    return b.generic([x.at(0, 1, at)], columns, lambda value, _: value)


def _add_product(x: Element, y: Element, total: Element) -> Element:
    return total + total.like(x) * y


def _as_it_lies(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    windows: Sequence[Sliding],
    groups: Size,
) -> LoweredTensor:
    """In PyTorch's layout: a named op if linalg has one, and else the generic that it would be."""
    dims = len(windows)
    (batch, features, *counts), (_, channels, *kernel) = out.sym_sizes, weight.sym_sizes
    spare = _spare_as_it_lies(counts[-1], weight)
    counts[-1] += spare
    x, out = _padded(b, x, windows, spare), out.with_sizes(batch, features, *counts)
    if b.same(groups, 1):
        return b.named(_PLAIN[dims - 1], [x, weight], b.fill(out, 0), *steps(windows))
    if b.same(channels, 1) and b.same(features, groups):
        x = b.resized(x, (batch, features, *x.sym_sizes[2:]))
        weight = b.reshape(weight, (features, *kernel))
        return b.named(_DEPTHWISE[dims - 1], [x, weight], b.fill(out, 0), *steps(windows))
    each = b.facts.simplify(features // groups)
    x = b.reshape(x, (batch, groups, channels, *x.sym_sizes[2:]))
    weight = b.reshape(weight, (groups, each, channels, *kernel))
    zeros = b.fill(out.with_sizes(batch, groups, each, *counts), 0)
    if dims == 2:
        y = b.named("linalg.conv_2d_ngchw_gfchw", [x, weight], zeros, *steps(windows))
    else:
        channel = zeros.rank
        image = x.at(0, 1, channel, *tap_subscripts(windows, 3, channel + 1))
        filters = weight.at(1, 2, *range(channel, channel + dims + 1))
        y = b.generic([image, filters], zeros, _add_product)
    return b.reshape(y, out.sym_sizes)


def _spread(
    b: Builder, x: LoweredTensor, counts: Sequence[Size], windows: Sequence[Sliding]
) -> LoweredTensor:
    """The input of a transposed convolution as that of a plain one: zeros between and around."""
    lead = x.sym_sizes[:2]
    borders = [w.span - 1 - w.padding for w in windows]
    starts = [b.facts.simplify(maximum(border, 0)) for border in borders]
    crops = [start - border for start, border in zip(starts, borders, strict=True)]
    sizes = [count + w.span - 1 for count, w in zip(counts, windows, strict=True)]
    whole = x.with_sizes(*lead, *(size + 2 * crop for size, crop in zip(sizes, crops, strict=True)))
    strides = [1, 1, *(w.stride for w in windows)]
    spread = b.insert_slice(x, b.fill(whole, 0), [0, 0, *starts], strides)
    return b.slice(spread, [0, 0, *crops], [*lead, *sizes])


def _has_whole_phases(window: Sliding) -> bool:
    """Whether each output of a transposed convolution takes equally many taps."""
    is_static = _are_static(window.extent, window.stride, window.padding)
    return is_static and same(window.dilation, 1) and same(window.extent % window.stride, 0)


def _by_phases(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    windows: Sequence[Sliding],
    groups: Size,
) -> LoweredTensor:
    """A transposed convolution that multiplies no zeros between the elements.

    The outputs at one offset within a stride are a plain convolution with every stride-th tap. One
    convolution computes all offsets as features, which are then interleaved.
    """
    (batch, features, *sizes), dims = out.sym_sizes, len(windows)
    strides = steps(windows)[0]
    weight = _reversed(b, weight, groups, strides)
    taps = weight.sym_sizes[2:]
    # An output padding may reach past the last output that any input adds to.
    beyond = [
        int(not b.facts.proves(w.padding + size <= (w.size - 1) * w.stride + w.extent))
        for w, size in zip(windows, sizes, strict=True)
    ]
    x = b.pad(x, [0] * x.rank, [0, 0, *beyond], 0)
    plain = sliding(x.sym_sizes[2:], taps, [1], [n - 1 for n in taps], [1])
    counts = [window.count for window in plain]
    y = _convolve(b, out.with_sizes(batch, weight.sym_sizes[0], *counts), x, weight, plain, groups)
    y = b.reshape(y, (batch, features, *strides, *counts))
    y = b.permute(y, [0, 1, *(2 + at for dim in range(dims) for at in (dims + dim, dim))])
    y = b.reshape(y, (batch, features, *map(mul, counts, strides)))
    return b.slice(y, [0, 0, *(window.padding for window in windows)], out.sym_sizes)


def _reversed(
    b: Builder, weight: LoweredTensor, groups: Size, strides: Sequence[int]
) -> LoweredTensor:
    """The kernel mirrored, and with the inputs and outputs of each group exchanged.

    Each feature becomes one for each offset within the strides, with that offset's taps.
    """
    whole, features, *kernel = weight.sym_sizes
    channels, dims = b.facts.simplify(whole // groups), len(kernel)
    kernel = [size // stride for size, stride in zip(kernel, strides, strict=True)]

    def element(feature: Element, *rest: Element) -> Element:
        offsets, channel, taps = rest[:dims], rest[dims], rest[dims + 1 :]
        mirrored = (
            (b.size(size - 1) - tap) * stride + offset
            for size, tap, stride, offset in zip(kernel, taps, strides, offsets, strict=True)
        )
        if same(groups, 1):
            return b.extract(weight, channel, feature, *mirrored)
        channel += feature // features * channels
        return b.extract(weight, channel, feature % features, *mirrored)

    y = b.generate(weight.with_sizes(groups * features, *strides, channels, *kernel), element)
    return b.reshape(y, (groups * features * product(strides), channels, *kernel))
