"""Pooling. PyTorch's own padding serves where it can, and otherwise the input is padded first."""

from __future__ import annotations

from math import inf
from typing import Any

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.importers.onnx.rules.nn.windows import Windows, padded
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import product
from torchdialect.symbolic.dtypes import F32, S64


def _pads_natively(node: Node, w: Windows) -> bool:
    pairs = zip(w.begins, w.kernel, strict=True)
    return w.is_symmetric and all(node.proves(2 * pad <= extent) for pad, extent in pairs)


@rule("MaxPool")
def max_pool(
    node: Node, x: Term, *, kernel_shape: list[int], storage_order: int = 0, **window: Any
) -> Term | tuple[Term, Term]:
    w = Windows(node, x.sym_sizes[2:], kernel_shape, **window)
    kind, is_native = f"max_pool{w.dims}d", _pads_natively(node, w)
    image = x if x.dtype.is_float else x.to(F32)  # It holds all of the 8-bit integers.
    image = image if is_native else w.padded(image, -inf)
    pads = w.begins if is_native else [0] * w.dims
    steps = w.kernel, w.strides, pads, w.dilations, w.ceil_mode and is_native
    if not node.wants(1):
        return image.op(kind, *steps).to(x.dtype)
    y, flat = image.op(f"{kind}_with_indices", *steps)
    # ONNX counts through the whole tensor, and maybe through each plane by columns.
    lead, sizes = x.sym_sizes[:2], image.sym_sizes[2:]
    indices = node.arange(product(lead), S64).view(*lead, *[1] * w.dims)
    for dim in reversed(range(w.dims)) if storage_order else range(w.dims):
        at = flat // product(sizes[dim + 1 :]) % sizes[dim]
        indices = indices * w.sizes[dim] + (at if is_native else at - w.begins[dim])
    return y.to(x.dtype), indices


def _sums(w: Windows, x: Term) -> Term:
    """Of the windows of a padded tensor. Only a convolution can dilate them."""
    channels, zeros = x.sym_sizes[1], [0] * w.dims
    ones = x.new_ones([channels, 1, *w.kernel])
    return x.op("convolution", ones, None, w.strides, zeros, w.dilations, False, zeros, channels)


@rule("AveragePool")
def average_pool(
    node: Node, x: Term, *, kernel_shape: list[int], count_include_pad: int = 0, **window: Any
) -> Term:
    w = Windows(node, x.sym_sizes[2:], kernel_shape, **window)
    # In three dimensions, PyTorch's kernel must fit without the padding.
    if _pads_natively(node, w) and set(w.dilations) == {1} and (w.dims < 3 or not any(w.begins)):
        steps = w.kernel, w.strides, w.begins, w.ceil_mode
        return x.op(f"avg_pool{w.dims}d", *steps, bool(count_include_pad))
    wide = x.to(widened(x.dtype))
    counted = padded(wide.new_ones([1, 1, *w.sizes]), w.begins, w.ends, count_include_pad)
    overhang = [w.reach(dim) - end for dim, end in enumerate(w.ends)]
    counts = _sums(w, padded(counted, [0] * w.dims, overhang))
    return (_sums(w, w.padded(wide)) / counts).to(x.dtype)


@rule("LpPool")
def lp_pool(node: Node, x: Term, *, kernel_shape: list[int], p: float = 2, **window: Any) -> Term:
    w = Windows(node, x.sym_sizes[2:], kernel_shape, **window)
    return (_sums(w, w.padded(abs(x.to(widened(x.dtype))) ** p)) ** (1 / p)).to(x.dtype)


def _spatial(x: Term) -> list[int]:
    if x.rank < 3:
        raise ValueError(f"{x} has no dimensions to pool")
    return list(range(2, x.rank))


rule("GlobalAveragePool", lambda node, x: x.op("mean.dim", _spatial(x), True))
rule("GlobalMaxPool", lambda node, x: x.amax(_spatial(x), True))
rule("GlobalLpPool", lambda node, x, *, p=2: x.op("linalg_vector_norm", p, _spatial(x), True))


@rule("MaxUnpool")
def max_unpool(
    node: Node,
    x: Term,
    indices: Term,
    shape: Term | None = None,
    *,
    kernel_shape: list[int],
    **window: Any,
) -> Term:
    w = Windows(node, x.sym_sizes[2:], kernel_shape, **window)
    axes = zip(w.sizes, w.strides, w.kernel, w.begins, w.ends, strict=True)
    own = [(size - 1) * stride + extent - a - b for size, stride, extent, a, b in axes]
    sizes = [*x.sym_sizes[:2], *own] if shape is None else node.sizes(shape)
    flat = x.new_zeros([product(sizes)]).op("scatter.src", 0, indices.flatten(), x.flatten())
    return flat.view(*sizes)
