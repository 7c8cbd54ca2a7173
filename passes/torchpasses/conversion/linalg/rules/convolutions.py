"""Convolutions: a named op where linalg has one, and else the `linalg.generic` that it would be."""

from __future__ import annotations

from collections.abc import Sequence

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
from torchpasses.conversion.linalg.rules.common import has_no_elements

_PLAIN = "linalg.conv_1d_ncw_fcw", "linalg.conv_2d_nchw_fchw", "linalg.conv_3d_ncdhw_fcdhw"
_DEPTHWISE = (
    "linalg.depthwise_conv_1d_ncw_cw",
    "linalg.depthwise_conv_2d_nchw_chw",
    "linalg.depthwise_conv_3d_ncdhw_cdhw",
)
_LANES = 8
_MANY_PRODUCTS = 256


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
    elif transposed:
        x, weight = _spread(b, x, out.sym_sizes[2:], windows), _reversed(b, weight, groups)
        windows = sliding(x.sym_sizes[2:], weight.sym_sizes[2:], [1], [0], dilation)
        y = _convolve(b, wide, x, weight, windows, groups)
    else:
        *lead, width = out.sym_sizes
        spare = _spare_columns(width, weight)
        low = [0, 0, *(window.padding for window in windows)]
        x = b.pad(x, low, [*low[:-1], low[-1] + spare * windows[-1].stride], 0)
        y = _convolve(b, wide.with_sizes(*lead, width + spare), x, weight, windows, groups)
        y = b.slice(y, [0] * y.rank, out.sym_sizes)
    if bias is None:
        return y
    return b.generic([y, bias.at(1)], b.empty(out), lambda v, add, _: v + b.cast(add, v.dtype))


def _spare_columns(width: Size, weight: LoweredTensor) -> int:
    """How many outputs to compute in vain at the end of each row, so that it fills whole vectors.

    IREE vectorizes a convolution along its rows, and is several times slower on a row of 14 than
    on one of 16. That pays for cropping the result only where each output takes many products.
    """
    products = product(weight.sym_sizes[1:])
    if not (isinstance(width, int) and isinstance(products, int)) or products < _MANY_PRODUCTS:
        return 0
    spare = -width % _LANES
    return spare if 3 * spare <= width else 0


def _convolve(
    b: Builder,
    out: Shape,
    x: LoweredTensor,
    weight: LoweredTensor,
    windows: Sequence[Sliding],
    groups: Size,
) -> LoweredTensor:
    """Of an input that is already padded."""
    dims = len(windows)
    (batch, features, *counts), (_, channels, *kernel) = out.sym_sizes, weight.sym_sizes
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
        y = b.generic([image, filters], zeros, lambda a, w, total: total + total.like(a) * w)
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


def _reversed(b: Builder, weight: LoweredTensor, groups: Size) -> LoweredTensor:
    """The kernel mirrored, and with the inputs and outputs of each group exchanged."""
    whole, features, *kernel = weight.sym_sizes
    channels = b.facts.simplify(whole // groups)

    def element(feature: Element, channel: Element, *taps: Element) -> Element:
        mirrored = (b.size(size - 1) - tap for size, tap in zip(kernel, taps, strict=True))
        if same(groups, 1):
            return b.extract(weight, channel, feature, *mirrored)
        channel += feature // features * channels
        return b.extract(weight, channel, feature % features, *mirrored)

    return b.generate(weight.with_sizes(groups * features, channels, *kernel), element)
