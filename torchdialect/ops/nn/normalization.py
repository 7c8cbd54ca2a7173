"""Layer, RMS, group, instance and batch normalization."""

from __future__ import annotations

from typing import Any, TypeAlias

from torchdialect.ops.nn.windows import Sizes
from torchdialect.ops.reductions.basic import reduced
from torchdialect.ops.reductions.statistics import mean, moments, norm
from torchdialect.semantics.checks import require_float, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, ShapeError, Size, Undecided, product, select
from torchdialect.symbolic.dtypes import F64, U8

Statistics: TypeAlias = tuple[Term, Term, Term]
"""A normalized tensor, its mean before, and the inverse of its standard deviation."""


def _standardized(x: Term, dims: list[int], eps: float) -> Statistics:
    """To mean 0 and variance 1."""
    variance, center = moments(x, dims)
    scale = (variance + eps).rsqrt()
    return (x - center) * scale, center, scale


def _affine(x: Term, weight: Term | None, bias: Term | None = None) -> Term:
    x = x if weight is None else x * weight
    return x if bias is None else x + bias


def _by_channel(x: Term, *vectors: Term | None) -> list[Term | None]:
    return [None if each is None else each.along(1, x.rank) for each in vectors]


def _statistic(x: Shape, sizes: Sizes, *parameters: Shape | None) -> Shape:
    """A mean that is given back. Beside f32 parameters, that of a half tensor stays f32."""
    mixed = any(each is not None and each.dtype is not x.dtype for each in parameters)
    return Shape(widened(x.dtype) if mixed else x.dtype, sizes)


def _last(sizes: Sizes) -> list[int]:
    return list(range(-len(sizes), 0))


def _layer_shape(cx: Evaluator, x: Shape, sizes: Sizes, *rest: Value) -> Shape:
    if not sizes:
        raise ShapeError("there are no dimensions to normalize")
    if not x.is_ranked:
        return require_float(x)
    if len(sizes) <= x.rank:  # torch-mlir's ONNX conversion writes -1 for a dynamic size.
        pairs = zip(sizes, x.sym_sizes[-len(sizes) :], strict=True)
        sizes = [select(cx.simplify(size == -1), own, size) for size, own in pairs]
    require_sizes(cx, "input", x, *x.sym_sizes[: -len(sizes)], *sizes)
    for what, parameter in zip(("weight", "bias"), rest, strict=False):
        require_sizes(cx, what, parameter if isinstance(parameter, Shape) else None, *sizes)
    return require_float(x)


def _native_layer_shape(
    cx: Evaluator, x: Shape, sizes: Sizes, weight: Shape | None, bias: Shape | None, _eps: float
) -> tuple[Shape, ...]:
    out = _layer_shape(cx, x, sizes, weight, bias)
    each = _statistic(x, reduced(x, _last(sizes), True).sym_sizes, weight, bias)
    return out, each, each


@composite("aten.native_layer_norm", shape=_native_layer_shape, widens=True)
def _native_layer_norm(
    cx: Composer, x: Term, sizes: Sizes, weight: Term | None, bias: Term | None, eps: float
) -> Statistics:
    y, center, scale = _standardized(x, _last(sizes), eps)
    return _affine(y, weight, bias), center, scale


@composite("aten.layer_norm", shape=_layer_shape, widens=True)
def _layer_norm(
    cx: Composer,
    x: Term,
    sizes: Sizes,
    weight: Term | None,
    bias: Term | None,
    eps: float,
    _cudnn: bool,
) -> Term:
    return _native_layer_norm(cx, x, sizes, weight, bias, eps)[0]


def _fused_rms_shape(cx: Evaluator, x: Shape, sizes: Sizes, *rest: Value) -> tuple[Shape, Shape]:
    out = _layer_shape(cx, x, sizes, *rest)
    return out, reduced(x, _last(sizes), True).with_dtype(widened(x.dtype))


@composite("aten._fused_rms_norm", shape=_fused_rms_shape, widens=True)
def _fused_rms_norm(
    cx: Composer, x: Term, sizes: Sizes, weight: Term | None, eps: float | None
) -> tuple[Term, Term]:
    if eps is None:
        eps = 2.0 ** (-52 if x.dtype is F64 else -23)
    scale = (mean(x * x, _last(sizes)) + eps).rsqrt()
    return _affine(x * scale, weight), scale


@composite("aten.rms_norm", shape=_layer_shape, widens=True)
def _rms_norm(cx: Composer, x: Term, sizes: Sizes, weight: Term | None, eps: float | None) -> Term:
    return _fused_rms_norm(cx, x, sizes, weight, eps)[0]


def _channels_shape(cx: Evaluator, x: Shape, *parameters: Shape | None) -> Shape:
    """For an op that has one of each parameter for each channel."""
    if x.is_ranked:
        if x.rank < 2:
            raise ShapeError("{} has no dimension of channels", x)
        for what, each in zip(("weight", "bias", "mean", "variance"), parameters, strict=False):
            require_sizes(cx, what, each, x.sym_sizes[1])
    return require_float(x)


def _group_shape(
    cx: Evaluator, x: Shape, groups: Size, weight: Shape | None, bias: Shape | None, *_: object
) -> Shape:
    out = _channels_shape(cx, x, weight, bias)
    cx.require(groups > 0, "the number of groups is {}", groups)
    if x.is_ranked:
        channels = x.sym_sizes[1]
        cx.require(
            channels % groups == 0, "{} channels do not split into {} groups", channels, groups
        )
    return out


def _by_group(
    x: Term, groups: Size, weight: Term | None, bias: Term | None, eps: float
) -> Statistics:
    batch, channels, *sizes = x.sym_sizes
    grouped = x.view(batch, groups, x.cx.simplify(channels // groups), *sizes)
    y, center, scale = _standardized(grouped, list(range(2, grouped.rank)), eps)
    return _affine(y.view(*x.sym_sizes), *_by_channel(x, weight, bias)), center, scale


@composite("aten.group_norm", shape=_group_shape, widens=True)
def _group_norm(
    cx: Composer,
    x: Term,
    groups: Size,
    weight: Term | None,
    bias: Term | None,
    eps: float,
    _cudnn: bool,
) -> Term:
    return _by_group(x, groups, weight, bias, eps)[0]


def _native_group_shape(
    cx: Evaluator, x: Shape, weight: Shape | None, bias: Shape | None, *numbers: Size
) -> tuple[Shape, ...]:
    batch, channels, area, groups, _eps = numbers
    out = _group_shape(cx, x, groups, weight, bias)
    given = x.with_sizes(*x.sym_sizes[:2], product(x.sym_sizes[2:]))
    require_sizes(cx, "flattened input", given, batch, channels, area)
    each = _statistic(x, (x.sym_sizes[0], groups), weight, bias)
    return out, each, each


@composite("aten.native_group_norm", shape=_native_group_shape, widens=True)
def _native_group_norm(
    cx: Composer,
    x: Term,
    weight: Term | None,
    bias: Term | None,
    _batch: Size,
    _channels: Size,
    _area: Size,
    groups: Size,
    eps: float,
) -> Statistics:
    return _by_group(x, groups, weight, bias, eps)


def _running_shape(
    cx: Evaluator,
    x: Shape,
    weight: Shape | None,
    bias: Shape | None,
    center: Shape | None,
    variance: Shape | None,
    measures: bool,
    *_: object,
) -> Shape:
    """For `batch_norm` and `instance_norm`, which measure the input or use running statistics."""
    if center is None or variance is None:
        message = "there is neither a running mean and variance nor leave to measure them"
        cx.require(measures, message)
    return _channels_shape(cx, x, weight, bias, center, variance)


def _by_statistics(x: Term, dims: list[int], *operands: Any) -> tuple[Term, ...]:
    """The result, and then the statistics if they were measured over `dims`.

    `operands` are those of `batch_norm` after its first.
    """
    weight, bias, center, variance, measures, _momentum, eps, *_ = operands
    weight, bias, center, variance = _by_channel(x, weight, bias, center, variance)
    if not measures:
        assert center is not None and variance is not None, "the shape rule requires them"
        return (_affine((x - center) * (variance + eps).rsqrt(), weight, bias),)
    if center is not None or variance is not None:
        raise Undecided("in training mode it updates its running statistics; export after .eval()")
    y, center, scale = _standardized(x, dims, eps)
    return _affine(y, weight, bias), center, scale


@composite("aten.instance_norm", shape=_running_shape, widens=True)
def _instance_norm(cx: Composer, x: Term, *rest: Value) -> Term:
    x = x if x.rank > 2 else x.op("unsqueeze", 2)
    return _by_statistics(x, list(range(2, x.rank)), *rest)[0]


@composite("aten.batch_norm", shape=_running_shape, widens=True)
def _batch_norm(cx: Composer, x: Term, *rest: Value) -> Term:
    return _by_statistics(x, [0, *range(2, x.rank)], *rest)[0]


def _native_batch_shape(cx: Evaluator, x: Shape, *rest: Any) -> tuple[Shape, ...]:
    *parameters, training, _momentum, _eps = rest
    out = _running_shape(cx, x, *rest)
    each = _statistic(x, [x.sym_sizes[1] if training else 0], *parameters)
    return out, each, each


@composite(
    "aten.native_batch_norm aten._native_batch_norm_legit", shape=_native_batch_shape, widens=True
)
def _native_batch_norm(cx: Composer, x: Term, *rest: Value) -> tuple[Term, ...]:
    y, *measured = _by_statistics(x, [0, *range(2, x.rank)], *rest)
    return y, *(measured or [x.cx.call("zeros", [0])] * 2)


@composite("aten._native_batch_norm_legit_no_training")
def _batch_norm_in_inference(cx: Composer, *operands: Value) -> tuple[Term, ...]:
    *tensors, momentum, eps = operands
    return cx.delegate("native_batch_norm", *tensors, training=False, momentum=momentum, eps=eps)


@composite("aten._native_batch_norm_legit.no_stats")
def _batch_norm_without_statistics(
    cx: Composer, x: Term, weight: Term | None, bias: Term | None, *rest: Value
) -> tuple[Term, ...]:
    return cx.delegate("native_batch_norm", x, weight, bias, None, None, *rest)


@composite("aten._native_batch_norm_legit_functional")
def _batch_norm_with_new_statistics(
    cx: Composer,
    x: Term,
    weight: Term | None,
    bias: Term | None,
    center: Term,
    variance: Term,
    training: bool,
    momentum: float,
    eps: float,
) -> tuple[Term, ...]:
    """The results of `native_batch_norm`, and the running mean and variance after it."""
    _channels_shape(cx, x, weight, bias, center, variance)
    given = (None, None) if training else (center, variance)
    y, *measured = cx.call("native_batch_norm", x, weight, bias, *given, training, momentum, eps)
    if training:
        wide = x.to(widened(x.dtype))
        new_variance, new_center = moments(wide, _others(x, 1), 1)
        share = wide.scalar(momentum)
        center, variance = (
            (new.view(*old.sym_sizes) * share + old.to(wide.dtype) * (1 - share)).to(old.dtype)
            for old, new in ((center, new_center), (variance, new_variance))
        )
    return y, *(each.to(center.dtype) for each in measured), center, variance


def _no_reserve(cx: Composer) -> Term:
    """What only a GPU's kernel keeps for its backward pass."""
    return cx.call("zeros", [0], dtype=U8)


@composite("aten._batch_norm_with_update_functional")
def _batch_norm_with_update(cx: Composer, *operands: Value) -> tuple[Term, ...]:
    *tensors, momentum, eps = operands
    results = cx.call("_native_batch_norm_legit_functional", *tensors, True, momentum, eps)
    return *results[:3], _no_reserve(cx), *results[3:]


@composite("aten._batch_norm_no_update")
def _batch_norm_without_update(cx: Composer, *operands: Value) -> tuple[Term, ...]:
    return *_batch_norm_in_inference(cx, *operands), _no_reserve(cx)


def _others(x: Shape, dim: int) -> list[int]:
    return [each for each in range(x.rank) if each != dim]


def _weight_norm_shape(cx: Evaluator, v: Shape, g: Shape, dim: int) -> tuple[Shape, Shape]:
    if v.rank < 2 or dim not in (0, v.rank - 1):
        raise Undecided("there is a rule only for the first or the last of several dimensions")
    require_sizes(cx, "magnitude", g, *reduced(v, _others(v, dim), True).sym_sizes)
    return require_float(v), g.with_dtype(widened(g.dtype))


@composite("aten._weight_norm_interface", shape=_weight_norm_shape, widens=True)
def _weight_norm(cx: Composer, v: Term, g: Term, dim: int) -> tuple[Term, Term]:
    lengths = norm(v, 2, _others(v, dim))
    return v * (g / lengths), lengths


composite("aten._weight_norm", lambda cx, *each: cx.delegate("_weight_norm_interface", *each)[0])
