"""Convolutions, and laying patches back into an image."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.importers.onnx.rules.nn.windows import Windows, padded
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, product


def with_bias(y: Term, bias: Term | None) -> Term:
    return y if bias is None else y + bias.along(1, y.rank)


def _windows(
    node: Node, x: Term, weight: Term, kernel_shape: object = None, **rest: Any
) -> Windows:
    return Windows(node, x.sym_sizes[2:], weight.sym_sizes[2:], **rest)


@rule("Conv")
def convolution(
    node: Node, x: Term, weight: Term, bias: Term | None = None, *, group: int = 1, **window: Any
) -> Term:
    w = _windows(node, x, weight, **window)
    zeros = [0] * w.dims
    x, pads = (x, w.begins) if w.is_symmetric else (w.padded(x), zeros)
    return x.op("convolution", weight, bias, w.strides, pads, w.dilations, False, zeros, group)


@rule("ConvTranspose")
def transposed_convolution(
    node: Node,
    x: Term,
    weight: Term,
    bias: Term | None = None,
    *,
    group: int = 1,
    auto_pad: str = "NOTSET",
    output_padding: Sequence[int] = (),
    output_shape: Sequence[Size] = (),
    **window: Any,
) -> Term:
    w = _windows(node, x, weight, auto_pad=auto_pad, **window)
    zeros = [0] * w.dims
    extras = list(output_padding or zeros)
    axes = list(zip(w.sizes, w.strides, w.spans, extras, strict=True))
    whole = [(size - 1) * stride + span + extra for size, stride, span, extra in axes]
    if output_shape:
        wanted = list(output_shape[-w.dims :])
        w.share([a - b for a, b in zip(whole, wanted, strict=True)], auto_pad)
        w.ends = [a - b - begin for a, b, begin in zip(whole, wanted, w.begins, strict=True)]
    elif auto_pad.startswith("SAME"):
        w.share([span + extra - stride for _, stride, span, extra in axes], auto_pad)
    if w.is_symmetric:
        steps = w.strides, w.begins, w.dilations
        return x.op("convolution", weight, bias, *steps, True, extras, group)
    y = x.op("convolution", weight, None, w.strides, zeros, w.dilations, True, extras, group)
    return with_bias(padded(y, [-pad for pad in w.begins], [-pad for pad in w.ends]), bias)


@rule("DeformConv")
def deformable_convolution(
    node: Node,
    x: Term,
    weight: Term,
    offset: Term,
    bias: Term | None = None,
    mask: Term | None = None,
    *,
    group: int = 1,
    offset_group: int = 1,
    **window: Any,
) -> Term:
    """The taps are sampled into columns, which the weight multiplies."""
    w, (batch, channels, *sizes) = _windows(node, x, weight, **window), x.sym_sizes
    counts, images, taps = (
        list(map(w.count, range(w.dims))),
        batch * offset_group,
        product(w.kernel),
    )
    wide, features = widened(x.dtype), weight.sym_sizes[0]
    offset = offset.to(wide).view(images, taps, w.dims, *counts)
    coordinates = [
        ((offset[:, :, dim] + (w.taps(dim) - w.begins[dim])) * 2 + 1) / sizes[dim] - 1
        for dim in reversed(range(w.dims))
    ]
    points = taps * counts[0], *counts[1:]
    grid = node.call("stack", coordinates, -1).view(images, *points, w.dims)
    planes = x.to(wide).view(images, channels // offset_group, *sizes)
    columns = planes.op("grid_sampler", grid, 0, 0, False)
    if mask is not None:
        columns = columns * mask.view(images, 1, *points)
    depth = channels // group * taps
    columns = columns.to(x.dtype).view(batch, group, depth, product(counts))
    y = weight.view(group, features // group, depth) @ columns
    return with_bias(y.view(batch, features, *counts), bias)


@rule("Col2Im")
def columns_to_image(node: Node, x: Term, image: Term, block: Term, **window: Any) -> Term:
    area, kernel = node.sizes(image), node.constants(block, "block shape")
    for size in area:  # They may be data, whose arithmetic could wrap around.
        node.require((size > 0) & (size < 2**24), "{} is not a size", size)
    w = Windows(node, area, kernel, **window)
    sizes = [a + size + b for a, size, b in zip(w.begins, w.sizes, w.ends, strict=True)]
    places = w.taps(0)
    for dim in range(1, w.dims):
        places = places * sizes[dim] + w.taps(dim)
    parts = x.view(x.sym_sizes[0], -1, places.sym_numel())
    lead = parts.sym_sizes[:2]
    y = x.new_zeros([*lead, product(sizes)]).index_add(2, places.flatten(), parts)
    return padded(y.view(*lead, *sizes), [-pad for pad in w.begins], [-pad for pad in w.ends])
