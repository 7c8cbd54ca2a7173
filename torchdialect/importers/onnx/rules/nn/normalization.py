"""Normalizations. Whatever their `stash_type`, PyTorch's compute in f32 or wider."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size


def _trailing(x: Term, axis: int) -> list[Size]:
    return list(x.sym_sizes[wrap_dim(axis, x.rank) :])


def _fits(node: Node, parameter: Term | None, sizes: Sequence[Size]) -> bool:
    """Whether PyTorch's op can take it. ONNX's may broadcast."""
    return parameter is None or (
        parameter.rank == len(sizes)
        and all(node.proves(a == b) for a, b in zip(parameter.sym_sizes, sizes, strict=True))
    )


@rule("LayerNormalization")
def layer_norm(
    node: Node,
    x: Term,
    scale: Term,
    bias: Term | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> tuple[Term, ...]:
    sizes = _trailing(x, axis)
    is_whole = _fits(node, scale, sizes) and _fits(node, bias, sizes)
    if is_whole and not (node.wants(1) or node.wants(2)):
        return (x.op("layer_norm", sizes, scale, bias, epsilon),)
    y, *statistics = x.to(widened(x.dtype)).op("native_layer_norm", sizes, None, None, epsilon)
    y = y * scale if bias is None else y * scale + bias
    return y.to(x.dtype), *(each.to(element_dtype(stash_type)) for each in statistics)


@rule("RMSNormalization SimplifiedLayerNormalization")
def rms_norm(
    node: Node, x: Term, scale: Term, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> Term:
    sizes = _trailing(x, axis)
    if scale.dtype is x.dtype and _fits(node, scale, sizes):
        return x.op("rms_norm", sizes, scale, epsilon)
    return x.op("rms_norm", sizes, None, epsilon).to(scale.dtype) * scale


@rule("GroupNormalization")
def group_norm(
    node: Node,
    x: Term,
    scale: Term,
    bias: Term,
    *,
    num_groups: int,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> Term:
    if node.opset < 21:  # It had one scale and bias for each group.
        sizes = num_groups, x.sym_sizes[1] // num_groups
        scale, bias = (each[:, None].expand(*sizes).flatten() for each in (scale, bias))
    return x.op("group_norm", num_groups, scale, bias, epsilon)


@rule("InstanceNormalization")
def instance_norm(node: Node, x: Term, scale: Term, bias: Term, *, epsilon: float = 1e-5) -> Term:
    return x.op("instance_norm", scale, bias, None, None, True, 0.0, epsilon, False)


@rule("BatchNormalization")
def batch_norm(
    node: Node,
    x: Term,
    *parameters: Term,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    training_mode: int = 0,
    spatial: int = 1,
) -> tuple[Term, ...]:
    image = x[:, None] if x.rank == 1 else x if spatial else x.flatten(1)
    dtype = x.dtype if all(each.dtype is x.dtype for each in parameters) else widened(x.dtype)
    scale, bias, *running = (each.to(dtype).view(each.sym_numel()) for each in parameters)
    trains = bool(training_mode)
    given = (None, None) if trains else running
    y = image.op("batch_norm", scale, bias, *given, trains, 0.0, epsilon, False).view(*x.sym_sizes)
    if not trains:
        return (y,)
    # Unlike PyTorch's, the running variance is the biased one.
    variance, center = image.to(widened(x.dtype)).var_mean([0, *range(2, image.rank)], False)
    pairs = zip(parameters[2:], (center, variance), strict=True)
    return y, *((old * momentum + new * (1 - momentum)).to(old.dtype) for old, new in pairs)


@rule("LpNormalization")
def lp_norm(node: Node, x: Term, *, axis: int = -1, p: int = 2) -> Term:
    """The elements are first brought near 1, so that their squares neither overflow nor vanish."""
    if node.proves(x.sym_numel() == 0):
        return x
    peak = abs(x).amax([axis], True).to(widened(x.dtype))
    unit = x / peak
    return (unit / unit.op("linalg_vector_norm", p, [axis], True)).unless(peak.eq(0), 0).to(x.dtype)


@rule("LRN")
def local_response_norm(
    node: Node, x: Term, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0
) -> Term:
    wide = x.to(widened(x.dtype))
    squares = (wide * wide).flatten(2).op("constant_pad_nd", [0, 0, (size - 1) // 2, size // 2], 0)
    means = squares[:, None].op("avg_pool2d", [size, 1], [1, 1]).view(*x.sym_sizes)
    return (wide / (means * alpha + bias) ** beta).to(x.dtype)
