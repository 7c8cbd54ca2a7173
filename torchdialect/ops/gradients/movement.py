"""Gradients of ops that move elements. Each goes back to where it came from, and adds up there."""

from __future__ import annotations

from functools import partial
from typing import Any

from torchdialect.ops.nn.interpolation import (
    UPSAMPLINGS,
    Mode,
    given_factors,
    taps_along,
    weighted_along,
)
from torchdialect.ops.nn.windows import Sizes
from torchdialect.semantics.checks import require_sizes
from torchdialect.semantics.composing import composite
from torchdialect.semantics.sizes import wrap_dim
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import S64


def _added_back(g: Term, dim: int, places: Term, size: Size) -> Term:
    """The gradient of what `places` picked from, along a dimension of this size."""
    zeros = g.new_zeros([*g.sym_sizes[:dim], size, *g.sym_sizes[dim + places.rank :]])
    return zeros.op("index_put", [*[None] * dim, places], g, True)


def _placed(scatter: str, cx: Composer, g: Term, sizes: Sizes, *where: Value) -> Term:
    return g.new_zeros(sizes).op(scatter, g, *where)


for _view in ("select", "slice", "diagonal"):
    composite(f"{_view}_backward", partial(_placed, f"{_view}_scatter"))


@composite("unfold_backward", widens=True)
def _unfold(cx: Composer, g: Term, sizes: Sizes, dim: int, extent: Size, step: Size) -> Term:
    if not sizes:
        return g.sum()
    dim = wrap_dim(dim, len(sizes))
    places = cx.arange(sizes[dim], S64).unfold(0, extent, step)
    return _added_back(g.movedim(-1, dim + 1), dim, places, sizes[dim])


@composite("embedding_dense_backward", widens=True)
def _embedding(
    cx: Composer, g: Term, indices: Term, count: Size, padding: Size, by_frequency: bool
) -> Term:
    require_sizes(cx, "gradient", g, *indices.sym_sizes, g.sym_sizes[-1])
    g, indices = g.view(indices.sym_numel(), g.sym_sizes[-1]), indices.flatten()
    total = _added_back(g.unless(indices.eq(padding)[:, None], 0), 0, indices, count)
    if by_frequency:
        uses = _added_back(g.new_ones([indices.sym_numel(), 1]), 0, indices, count)
        return total / uses.clamp_min(1)
    return total


def _padding(forward: str, cx: Composer, g: Term, x: Term, widths: Sizes) -> Term:
    for last in range(len(widths) // 2):
        dim = x.rank - 1 - last
        size = x.sym_sizes[dim]
        places = cx.arange(size, S64)[None].op(forward, widths[2 * last : 2 * last + 2])[0]
        g = _added_back(g, dim, places, size)
    return g


for _kind in ("reflection", "replication"):
    _names = " ".join(f"{_kind}_pad{dims}d_backward" for dims in (1, 2, 3))
    composite(_names, partial(_padding, f"{_kind}_pad1d"), widens=True)


def _upsampling(
    text: str, dims: int, cx: Composer, g: Term, counts: Sizes, sizes: Sizes, *rest: Any
) -> Term:
    require_sizes(cx, "gradient", g, *sizes[:2], *counts)
    mode = Mode(text, None if text.startswith("nearest") else rest[0])
    for dim, factor in enumerate(given_factors(rest[-dims:]), 2):
        # PyTorch's backward kernels treat every result as its forward one does a small image.
        taps = taps_along(g, sizes[dim], counts[dim - 2], factor, mode, 0)
        parts = cx.call("cat", [weighted_along(g, weight, dim) for _, weight in taps], dim)
        g = _added_back(parts, dim, cx.call("cat", [at for at, _ in taps]), sizes[dim])
    return g


for _kind, _mode, _dims in UPSAMPLINGS:
    composite(f"{_kind}_backward", partial(_upsampling, _mode, _dims), widens=True)
