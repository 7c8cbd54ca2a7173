"""Differences, derivatives and integrals of samples along a dimension."""

from __future__ import annotations

from typing import TypeAlias

from torchdialect.semantics.composing import composite
from torchdialect.semantics.sizes import axis, wrap_dims
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Undecided
from torchdialect.symbolic.dtypes import BOOL

Spacing: TypeAlias = "Term | Scalar"
"""The coordinates of the samples, or the distance between any two."""

_MAX_ORDER = 1000


def _neighbours(x: Term, dim: int) -> tuple[Term, Term]:
    """All but the last sample, and all but the first."""
    return x.slice(dim, None, -1), x.slice(dim, 1)


@composite("diff")
def _diff(
    cx: Composer, x: Term, order: int, dim: int, before: Term | None, after: Term | None
) -> Term:
    axis(x, dim)
    cx.require(order >= 0, "there are no differences of order {}", order)
    if order > _MAX_ORDER:
        raise Undecided(f"the order is over {_MAX_ORDER}")
    if order and not (before is None and after is None):
        x = cx.call("cat", [each for each in (before, x, after) if each is not None], dim)
    for _ in range(order):
        earlier, later = _neighbours(x, dim)
        x = later ^ earlier if x.dtype is BOOL else later - earlier
    return x


def _areas(cx: Composer, y: Term, spacing: Spacing, dim: int) -> Term:
    """Twice the area of each trapezoid."""
    at, size = axis(y, dim)
    cx.require(y.dtype is not BOOL, "cannot integrate {}", y)
    if isinstance(spacing, Term):
        if spacing.rank == 1:
            cx.require(spacing.sym_sizes[0] == size, "{} are not {} coordinates", spacing, size)
            spacing = spacing.along(at, y.rank)
        spacing = spacing.view(*[1] * (y.rank - spacing.rank), *spacing.sym_sizes).diff(1, at)
    earlier, later = _neighbours(y, at)
    return (earlier + later) * spacing


@composite("trapezoid.x trapezoid.dx trapz.x trapz.dx", widens=True)
def _trapezoid(cx: Composer, y: Term, spacing: Spacing, dim: int) -> Term:
    return _areas(cx, y, spacing, dim).sum([axis(y, dim)[0]]) / 2


@composite("cumulative_trapezoid.x cumulative_trapezoid.dx", widens=True)
def _cumulative_trapezoid(cx: Composer, y: Term, spacing: Spacing, dim: int) -> Term:
    return _areas(cx, y, spacing, dim).cumsum(axis(y, dim)[0]) / 2


def _derivative(cx: Composer, y: Term, spacing: Spacing, dim: int, edge_order: int) -> Term:
    """The slope of the parabola through each sample and its neighbours."""
    size = y.sym_sizes[dim]
    cx.require(size > edge_order, "{} samples are too few for the order {}", size, edge_order)
    if isinstance(spacing, Term):
        fits = spacing.rank == 1 and spacing.sym_sizes[0] == size
        cx.require(fits, "{} are not {} coordinates", spacing, size)
        steps = spacing.diff().along(dim, y.rank)
    else:
        steps = y.true_divide(1).new_full([size - 1], spacing).along(dim, y.rank)
    slopes = y.diff(1, dim) / steps
    (left, right), (before, after) = _neighbours(slopes, dim), _neighbours(steps, dim - y.rank)
    bends = (right - left) / (before + after)
    first, last = slopes.narrow(dim, 0, 1), slopes.narrow(dim, -1, 1)
    if edge_order == 2:
        first = first - (bends * before).narrow(dim, 0, 1)
        last = last + (bends * after).narrow(dim, -1, 1)
    return cx.call("cat", [first, left + bends * before, last], dim)


@composite(
    "gradient.scalarint gradient.scalararray gradient.scalarrayint gradient.scalarrayarray"
    " gradient.tensorarrayint gradient.tensorarray",
    widens=True,
)
def _gradient(
    cx: Composer,
    y: Term,
    spacing: list[Spacing] | Scalar | None,
    dims: list[int] | int | None,
    edge_order: int,
) -> list[Term]:
    cx.require(edge_order in (1, 2), "the order at the edges is {}, not 1 or 2", edge_order)
    listed = range(y.rank) if dims is None else dims if isinstance(dims, list) else [dims]
    if not isinstance(spacing, list):
        spacing = [1 if spacing is None else spacing] * len(listed)
    cx.require(len(spacing) == len(listed), "each dimension of {} needs one spacing", list(listed))
    pairs = zip(spacing, wrap_dims([axis(y, dim)[0] for dim in listed], y.rank), strict=True)
    return [_derivative(cx, y, *pair, edge_order) for pair in pairs]


composite("gradient.array", lambda cx, y, *rest: cx.call("gradient.scalararray", y, 1, *rest))
