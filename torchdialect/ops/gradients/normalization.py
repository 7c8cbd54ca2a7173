"""Gradients of normalizations. A result that `output_mask` does not ask for is None."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from torchdialect.ops.losses.reducing import weighted
from torchdialect.ops.nn.windows import Sizes
from torchdialect.ops.reductions.statistics import mean
from torchdialect.semantics.checks import of_least_rank, require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.promotion import widened
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import ShapeError, Size

Gradients: TypeAlias = tuple[Term | None, ...]


def _wide(x: Term) -> Term:
    return x.to(widened(x.dtype))


def _through(g: Term, standard: Term, scale: Term, dims: list[int]) -> Term:
    """The gradient of an input from that of `standard`, which it became by its own statistics."""
    return (g - mean(g, dims) - standard * mean(g * standard, dims)) * scale


def _results(
    mask: Sequence[bool], x: Term, weight: Term | None, of_input: Term, *of_parameters: Term
) -> Gradients:
    dtype = (x if weight is None else weight).dtype
    each = of_input.to(x.dtype), *(gradient.to(dtype) for gradient in of_parameters)
    return tuple(gradient if asked else None for gradient, asked in zip(each, mask, strict=True))


def _last_dims(g: Term, x: Term, sizes: Sizes, weight: Term | None) -> tuple[list[int], Sizes]:
    """The normalized dimensions, and the sizes of a statistic over them."""
    lead = x.sym_sizes[: x.rank - len(sizes)]
    require_sizes(x.cx, "input", x, *lead, *sizes)
    require_sizes(x.cx, "gradient", g, *x.sym_sizes)
    require_sizes(x.cx, "weight", weight, *sizes)
    return list(range(len(lead), x.rank)), [*lead, *[1] * len(sizes)]


def _sum_before(x: Term, dims: list[int]) -> Term:
    return x.sum(list(range(dims[0]))) if dims[0] else x


@composite("native_layer_norm_backward")
def _layer(
    cx: Composer,
    g: Term,
    x: Term,
    sizes: Sizes,
    center: Term,
    scale: Term,
    weight: Term | None,
    _bias: Term | None,
    mask: list[bool],
) -> Gradients:
    dims, kept = _last_dims(g, x, sizes, weight)
    g, scale = _wide(g), scale.view(*kept)
    standard = (_wide(x) - center.view(*kept)) * scale
    of_input = _through(weighted(g, weight), standard, scale, dims)
    return _results(mask, x, weight, of_input, *(_sum_before(y, dims) for y in (g * standard, g)))


@composite("native_group_norm_backward")
def _group(
    cx: Composer,
    g: Term,
    x: Term,
    center: Term,
    scale: Term,
    weight: Term | None,
    batch: Size,
    channels: Size,
    area: Size,
    groups: Size,
    mask: list[bool],
) -> Gradients:
    require_sizes(cx, "gradient", g, *x.sym_sizes)
    cx.require(groups > 0, "the number of groups is {}", groups)
    sizes = batch, groups, cx.simplify(channels // groups), area
    g, scale = _wide(g).view(*sizes), scale.view(batch, groups, 1, 1)
    standard = (_wide(x).view(*sizes) - center.view(batch, groups, 1, 1)) * scale
    factors = None if weight is None else weight.view(*sizes[1:3], 1)
    of_input = _through(weighted(g, factors), standard, scale, [2, 3]).view(*x.sym_sizes)
    sums = (each.sum([0, 3]).view(channels) for each in (g * standard, g))
    return _results(mask, x, weight, of_input, *sums)


@composite("native_batch_norm_backward")
def _batch(
    cx: Composer,
    g: Term,
    x: Term,
    weight: Term | None,
    running_center: Term | None,
    running_variance: Term | None,
    center: Term | None,
    scale: Term | None,
    training: bool,
    eps: float,
    mask: list[bool],
) -> Gradients:
    if not training:
        center = running_center
        scale = None if running_variance is None else (_wide(running_variance) + eps).rsqrt()
    if center is None or scale is None:
        raise ShapeError("the statistics that the forward op used are not given")
    require_sizes(cx, "gradient", g, *of_least_rank(x, 2).sym_sizes)
    for what, each in (("weight", weight), ("mean", center), ("deviation", scale)):
        require_sizes(cx, what, each, x.sym_sizes[1])
    g, dims = _wide(g), [0, *range(2, x.rank)]
    standard = (_wide(x) - center.along(1, x.rank)) * scale.along(1, x.rank)
    factor = weighted(_wide(scale), weight).along(1, x.rank)
    of_input = _through(g, standard, factor, dims) if training else g * factor
    return _results(mask, x, weight, of_input, (g * standard).sum(dims), g.sum(dims))


@composite("batch_norm_backward")
def _batch_with_reserve(cx: Composer, *operands: Term) -> Gradients:
    return cx.call("native_batch_norm_backward", *operands[:-1])


@composite("_weight_norm_interface_backward")
def _weight(cx: Composer, g: Term, v: Term, gain: Term, norms: Term, dim: int) -> Gradients:
    require_sizes(cx, "gradient", g, *v.sym_sizes)
    unit, others = v / norms, [each for each in range(v.rank) if each != dim]
    along = (g * unit).sum(others, True)
    return _results([True, True], v, gain, (g - unit * along) * (gain / norms), along)
