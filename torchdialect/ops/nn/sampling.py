"""`grid_sample` in two dimensions: reading an image at points that are given as data."""

from __future__ import annotations

from itertools import product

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
from torchdialect.symbolic import Shape, ShapeError, Size, Undecided, maximum
from torchdialect.symbolic.dtypes import S64

_BILINEAR, _NEAREST, _BICUBIC = range(3)
_ZEROS, _BORDER, _REFLECTION = range(3)


def _shape(cx: Evaluator, x: Shape, grid: Shape, mode: int, padding: int, _: bool) -> Shape:
    if x.rank == 5:
        raise Undecided("there is no rule for sampling a volume")
    require_rank(x, 4)
    require_rank(grid, 4)
    require_same_dtype(require_float(x), grid)
    if mode not in range(3) or padding not in range(3):
        raise ShapeError("{} and {} are not modes of interpolation and padding", mode, padding)
    batch, channels, height, width = x.sym_sizes
    points = grid.sym_sizes[1:3]
    require_sizes(cx, "grid", grid, batch, *points, 2)
    cx.require((height > 0) & (width > 0), "the input {} is empty", x.sym_sizes)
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


@composite("aten.grid_sampler_2d aten.grid_sampler", shape=_shape, widens=True)
def _sample(
    cx: Composer, x: Term, grid: Term, mode: int, padding: int, align_corners: bool
) -> Term:
    modes = mode, padding, align_corners
    batch, channels, height, width = x.sym_sizes
    count = cx.out.sym_sizes[2] * cx.out.sym_sizes[3]
    image, grid = x.view(batch, channels, height * width), grid.view(batch, 1, count, 2)
    columns = _neighbours(grid.op("select.int", 3, 0), width, *modes)
    rows = _neighbours(grid.op("select.int", 3, 1), height, *modes)

    def read(row: Term, column: Term) -> Term:
        inside = (row >= 0) & (row < height) & (column >= 0) & (column < width)
        outside = inside.logical_not()
        row, column = (at.unless(outside, 0).to(S64) for at in (row, column))
        index = (row * width + column).expand(batch, channels, count)
        return image.op("gather", 2, index).unless(outside, 0)

    total, *rest = (read(r, c) * (a * b) for (r, a), (c, b) in product(rows, columns))
    return sum(rest, total)
