"""`grid_sample`: reading an image or a volume at points that are given as data."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from functools import reduce
from operator import add, and_, mul

from torchdialect.ops.nn.interpolation import cubic_weights
from torchdialect.semantics.checks import (
    require_float,
    require_rank,
    require_same_dtype,
    require_sizes,
)
from torchdialect.semantics.composing import composite
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.terms import Composer, Term
from torchdialect.symbolic import Shape, ShapeError, Size, maximum, product
from torchdialect.symbolic.dtypes import S64

_BILINEAR, _NEAREST, _BICUBIC = range(3)
_ZEROS, _BORDER, _REFLECTION = range(3)


def _shape(cx: Evaluator, x: Shape, grid: Shape, mode: int, padding: int, _: bool) -> Shape:
    require_rank(x, 4, 5)
    require_rank(grid, x.rank)
    require_same_dtype(require_float(x), grid)
    if mode not in range(3) or padding not in range(3):
        raise ShapeError("{} and {} are not modes of interpolation and padding", mode, padding)
    if mode == _BICUBIC and x.rank == 5:
        raise ShapeError("a volume cannot be sampled bicubically")
    batch, channels, *sizes = x.sym_sizes
    points = grid.sym_sizes[1:-1]
    require_sizes(cx, "grid", grid, batch, *points, len(sizes))
    for size in sizes:
        cx.require(size > 0, "the input {} is empty", x.sym_sizes)
    return x.with_sizes(batch, channels, *points)


def _folded(at: Term, size: Size, padding: int, align_corners: bool) -> Term:
    """A position brought into the image, unless what lies outside is zeros."""
    if padding == _REFLECTION:
        edge, span = (0, maximum(size - 1, 1)) if align_corners else (0.5, size)
        beyond = (at + edge).abs().op("remainder.Scalar", 2 * span) - span
        at = beyond.abs().op("rsub.Scalar", span) - edge
    return at if padding == _ZEROS else at.op("clamp", 0, size - 1)


def _neighbours(
    coordinate: Term, size: Size, mode: int, padding: int, align_corners: bool
) -> list[tuple[Term, Term | int]]:
    """Along one dimension: the positions to read, each with its weight."""
    half = (coordinate + 1) / 2
    at = half * (size - 1) if align_corners else half * size - 0.5
    if mode == _BICUBIC:
        first = at.floor()
        weights = enumerate(cubic_weights(at - first), -1)
        return [(_folded(first + i, size, padding, align_corners), each) for i, each in weights]
    at = _folded(at, size, padding, align_corners)
    if mode == _NEAREST:
        return [(at.round(), 1)]
    first = at.floor()
    return [(first, 1 - (at - first)), (first + 1, at - first)]


@composite("aten.grid_sampler_2d aten.grid_sampler_3d aten.grid_sampler", shape=_shape, widens=True)
def _sample(
    cx: Composer, x: Term, grid: Term, mode: int, padding: int, align_corners: bool
) -> Term:
    batch, channels, *sizes = x.sym_sizes
    count = product(cx.out.sym_sizes[2:])
    image, grid = x.view(batch, channels, product(sizes)), grid.view(batch, 1, count, len(sizes))
    neighbours = [  # The grid has the last dimension's coordinate first.
        _neighbours(grid[..., -1 - dim], size, mode, padding, align_corners)
        for dim, size in enumerate(sizes)
    ]

    def read(corner: Sequence[tuple[Term, Term | int]]) -> Term:
        places = [(at, size) for (at, _), size in zip(corner, sizes, strict=True)]
        outside = ~reduce(and_, ((at >= 0) & (at < size) for at, size in places))
        index, *rest = (at.unless(outside, 0).to(S64) for at, _ in places)
        for at, size in zip(rest, sizes[1:], strict=True):
            index = index * size + at
        found = image.gather(2, index.expand(batch, channels, count)).unless(outside, 0)
        return found * reduce(mul, (weight for _, weight in corner))

    return reduce(add, map(read, itertools.product(*neighbours)))


@composite("aten.affine_grid_generator", widens=True)
def _affine_grid(cx: Composer, theta: Term, size: list[Size], align_corners: bool) -> Term:
    if len(size) not in (4, 5):
        raise ShapeError("{} are not the sizes of images or volumes", size)
    batch, _, *sizes = size
    dims = len(sizes)
    require_sizes(cx, "matrix", theta, batch, dims, dims + 1)
    theta = theta.view(batch, *[1] * dims, dims, dims + 1)
    grid = theta[..., dims]
    for dim, count in enumerate(sizes):
        span = maximum(count - 1, 1) if align_corners else count
        at = (cx.arange(count, theta.dtype) * 2 - (count - 1)) / span
        grid = grid + at.along(dim + 1, dims + 2) * theta[..., dims - 1 - dim]
    return grid
