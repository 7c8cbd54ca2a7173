"""Resizing, one dimension after the other, and sampling at given points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.sizes import wrap_dims
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Size, maximum
from torchdialect.symbolic.dtypes import F32, F64, S64

_ROUNDINGS: dict[str, Callable[[Term], Term]] = {
    "round_prefer_floor": lambda at: (at - 0.5).ceil(),
    "round_prefer_ceil": lambda at: (at + 0.5).floor(),
    "floor": lambda at: at.floor(),
    "ceil": lambda at: at.ceil(),
}
_RADII = {"linear": 1, "bilinear": 1, "cubic": 2}
_SIMPLE_DENOMINATOR = 64


class _Axis(NamedTuple):
    """The arithmetic on `scale` is in f32, as onnxruntime's is."""

    dim: int
    size: Size
    new_size: Size
    scale: Term


def _scaled_axis(node: Node, x: Term, dim: int, scale: Term) -> _Axis:
    size = x.sym_sizes[dim]
    if known := node.known(scale):
        top, bottom = known[0].as_integer_ratio()
        if bottom <= _SIMPLE_DENOMINATOR:  # The product is exact, so the size can stay symbolic.
            return _Axis(dim, size, size * top // bottom, scale)
    return _Axis(dim, size, node.size((scale * size).to(S64)), scale)


def _sized_axes(
    node: Node, x: Term, dims: list[int], counts: list[Size], policy: str
) -> list[_Axis]:
    sizes = [x.sym_sizes[dim] for dim in dims]
    scales = [node.tensor(n, F32) / size for n, size in zip(counts, sizes, strict=True)]
    if policy != "stretch":
        kind = {"not_larger": "minimum", "not_smaller": "maximum"}[policy]
        scale = reduce(lambda a, b: a.op(kind, b), scales)
        scales = [scale] * len(dims)
        counts = [node.size((scale * size + 0.5).to(S64)) for size in sizes]
    return list(map(_Axis, dims, sizes, counts, scales))


def _sources(node: Node, axis: _Axis, mode: str, region: Term | None) -> Term:
    """Where in the input each element of the result lies."""
    _, size, count, scale = axis
    at, is_single = node.arange(count, F32), scale.scalar(count).eq(1)
    match mode:
        case "asymmetric":
            return at / scale
        case "tf_half_pixel_for_nn":
            return (at + 0.5) / scale
        case "half_pixel":
            return (at + 0.5) / scale - 0.5
        case "pytorch_half_pixel":
            return ((at + 0.5) / scale - 0.5).unless(is_single, 0)
        case "half_pixel_symmetric":
            return (size - scale.scalar(count) / scale) / 2 + (at + 0.5) / scale - 0.5
        case "align_corners":
            return at * (size - 1) / maximum(count - 1, 1)
        case "tf_crop_and_resize" if region is not None:
            along = at.unless(is_single, 0.5) * (region[1] - region[0])
            return region[0] * (size - 1) + along * (size - 1) / maximum(count - 1, 1)
    raise ValueError(f"cannot map coordinates by '{mode}'")


def _filter(distance: Term, radius: int, a: float) -> Term:
    """A triangle, or Keys' cubic."""
    d = abs(distance)
    if radius == 1:
        return (1 - d).relu()
    far = ((((d - 5) * d + 8) * d - 4) * a).unless(d >= 2, 0)
    return (d <= 1).op("where.self", (d * (a + 2) - (a + 3)) * d * d + 1, far)


def _blended(
    node: Node, x: Term, axis: _Axis, at: Term, radius: int, a: float, antialias: int, exclude: int
) -> Term:
    """With `antialias`, the filter is stretched so that shrinking skips no element."""
    dim, size, _, scale = axis
    stretch = scale.clamp_max(1) if antialias else 1
    reach = node.size((radius / scale.clamp_max(1)).ceil().to(S64)) if antialias else radius
    taps = at.floor()[:, None] + (node.arange(2 * reach, F32) + (1 - reach))
    weights = _filter((taps - at[:, None]) * stretch, radius, a)
    if exclude:
        weights = weights.unless((taps < 0) | (taps >= size), 0)
    if exclude or antialias:
        weights = weights / weights.sum(1, True)
    places = taps.to(S64).op("clamp", 0, size - 1)
    if antialias:
        found = x.op("index.Tensor", [*[None] * dim, places])
        return (found * weights.along(dim + 1, found.rank)).sum(dim + 1)
    parts = (
        x.index_select(dim, places[:, tap]) * weights[:, tap].along(dim, x.rank)
        for tap in range(2 * radius)
    )
    return reduce(Term.__add__, parts)


@rule("Resize")
def resize(
    node: Node,
    x: Term,
    roi: Term | None = None,
    scales: Term | None = None,
    sizes: Term | None = None,
    *,
    mode: str = "nearest",
    coordinate_transformation_mode: str = "half_pixel",
    nearest_mode: str = "round_prefer_floor",
    axes: Sequence[int] = (),
    keep_aspect_ratio_policy: str = "stretch",
    antialias: int = 0,
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
) -> Term:
    coordinates, dims = coordinate_transformation_mode, wrap_dims(axes or range(x.rank), x.rank)
    if node.opset < 11:  # It is Upsample by another name, whose second input is the scales.
        roi, scales, coordinates, nearest_mode = None, roi, "asymmetric", "floor"
    if sizes is not None and not node.proves(sizes.sym_numel() == 0):
        resized = _sized_axes(node, x, dims, node.sizes(sizes), keep_aspect_ratio_policy)
    elif scales is not None:
        scales = scales.view(len(dims))
        resized = [_scaled_axis(node, x, dim, scales[at]) for at, dim in enumerate(dims)]
    else:
        raise ValueError("it has neither scales nor sizes")
    regions: Sequence[Term | None] = [None] * len(dims)
    if coordinates == "tf_crop_and_resize" and roi is not None:
        regions = [roi.to(F32).view(2, len(dims))[:, at] for at in range(len(dims))]
    is_exact = sizes is not None and keep_aspect_ratio_policy == "stretch"
    y = x if mode == "nearest" else x.to(widened(x.dtype) if x.dtype.is_float else F32)
    for axis, region in zip(resized, regions, strict=True):
        keeps = node.proves(axis.size == axis.new_size) and (
            is_exact or node.known(axis.scale) == [1]
        )
        if keeps and (region is None or node.known(region) == [0, 1]):
            continue
        at = _sources(node, axis, coordinates, region)
        if mode == "nearest":
            places = _ROUNDINGS[nearest_mode](at).to(S64)
            y = y.index_select(axis.dim, places.op("clamp", 0, axis.size - 1))
        else:
            y = _blended(node, y, axis, at, _RADII[mode], cubic_coeff_a, antialias, exclude_outside)
        if region is not None:
            is_outside = (at < 0) | (at > axis.size - 1)
            y = y.unless(is_outside.along(axis.dim, y.rank), extrapolation_value)
    if y.dtype.is_float and x.dtype.is_integral:
        y = y.round().op("clamp", *x.dtype.range)
    return y.to(x.dtype)


@rule("Upsample")
def upsample(node: Node, x: Term, scales: Term | list[float], *, mode: str = "nearest") -> Term:
    return resize(node, x, scales if isinstance(scales, Term) else node.tensor(scales), mode=mode)


@rule("GridSample com.microsoft.GridSample")
def grid_sample(
    node: Node,
    x: Term,
    grid: Term,
    *,
    mode: str = "linear",
    padding_mode: str = "zeros",
    align_corners: int = 0,
) -> Term:
    kind = ("linear", "nearest", "cubic").index(mode.removeprefix("bi"))
    padding = ("zeros", "border", "reflection").index(padding_mode)
    wide = F64 if F64 in (x.dtype, grid.dtype) else F32
    y = x.to(wide).op("grid_sampler", grid.to(wide), kind, padding, bool(align_corners))
    return y.to(x.dtype)


@rule("AffineGrid")
def affine_grid(node: Node, theta: Term, size: Term, *, align_corners: int = 0) -> Term:
    return theta.op("affine_grid_generator", node.sizes(size), bool(align_corners))
